package io.rowlatch.policy.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.rowlatch.policy.Location;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.SqlText;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class NodeTest {
  private static Node parse(String text) {
    return Node.parse(Source.ofText("f.yaml", text), Map.of("A", "$1\\${B}", "KEY", "k")::get);
  }

  @Test
  void aByteOrderMarkAndCarriageReturnsChangeNothing() {
    Node root = parse("\uFEFF---\r\na: 1\r\n\r\n名: |\r\n  x\r\n  y\r\n---\r\n");
    assertThat(root.entries()).containsOnlyKeys("a", "名");
    assertThat(root.require("名").sql())
        .isEqualTo(new SqlText("x\ny", new Location("f.yaml", 4, "名")));
  }

  @Test
  void scalarsKeepTheirText() {
    Node root = parse("010: [no, 1.10, 0x1F, 2020-01-01, 'null', 1_000]\nnull: x");
    assertThat(root.entries()).containsOnlyKeys("010", "null");
    assertThat(root.require("010").texts())
        .containsExactly("no", "1.10", "0x1F", "2020-01-01", "null", "1_000");
  }

  @Test
  void aSingleValueIsAList() {
    assertThat(parse("a: b").require("a").texts()).containsExactly("b");
  }

  @Test
  void followsAliasesAndMergeKeys() {
    Node root =
        parse(
            """
        one: &one {a: &text hello, b: &list [x, y]}
        two: &two {a: second, c: third}
        merged: {<<: [*one, *two], b: own}
        text: *text
        list: *list
        """);
    assertThat(root.require("text").text()).isEqualTo("hello");
    assertThat(root.require("list").texts()).containsExactly("x", "y");
    Node merged = root.require("merged");
    assertThat(Stream.of("a", "b", "c").map(key -> merged.require(key).text()))
        .containsExactly("hello", "own", "third");
    assertThat(merged.require("c").location()).isEqualTo(new Location("f.yaml", 2, "merged.c"));
  }

  @Test
  void aVariableIsExpandedOnceAndCanBeEscaped() {
    assertThat(parse("a: $5 ${A} $${A}").require("a").text()).isEqualTo("$5 $1\\${B} ${A}");
  }

  @Test
  void keysThatExpandAlikeAreDuplicates() {
    assertThatThrownBy(() -> parse("k: 1\n${KEY}: 2").entries())
        .hasMessageContainingAll("f.yaml:2", "line 1");
  }

  @Test
  void anExpansionBombIsRefused() {
    StringBuilder bomb = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 80; i++) {
      bomb.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
    }
    assertThatThrownBy(() -> parse(bomb.toString()))
        .hasMessageContaining("more than 1000000 values");
  }

  static Stream<Arguments> broken() {
    return Stream.of(
        arguments("a:\n  b: 1\n  b: 2", "f.yaml:3: a.b", "already on line 2"),
        arguments("a: 1\n---\nb: 2", "f.yaml:3", "second YAML document"),
        arguments("a: 1\nhide: [*email*]", "f.yaml:2", "needs quotes"),
        arguments("a: 1\nhide: *_token", "f.yaml:2", "needs quotes"),
        arguments("mask:\n  *email*: email", "f.yaml:2", "needs quotes"),
        arguments("mask:\n  *_email: email", "f.yaml:2", "needs quotes"),
        arguments("tables:\n  *: {}", "f.yaml:2", "needs quotes"),
        arguments("a: &a [*a]", "f.yaml:1", "No anchor &a"),
        arguments("filter: ! deleted", "f.yaml:1: filter", "starts with ! needs quotes"),
        arguments("a: !!binary eA==", "f.yaml:1", "tags are not supported"),
        arguments("a: {b: ${A}}", "f.yaml:1", "needs quotes"),
        arguments("a:\n\tb: 1", "f.yaml:2", "not tabs"),
        arguments("a:\n    b: 1\n  c: 2", "f.yaml:3", "indentation"),
        arguments("a: 'b\n\nc: d", "f.yaml:3", "from line 1"),
        arguments("a: 1\nb: \0", "f.yaml:2", "U+0000"),
        arguments("```yaml\na: 1", "f.yaml:1", "Markdown fence"),
        arguments("a:\u00a01\nb: 2", "f.yaml:2", "no-break spaces"),
        arguments("a: {<<: b}", "f.yaml:1", "<< takes a mapping"),
        arguments("[a]: b", "f.yaml:1", "A key must be"),
        arguments("a: \"\\UFFFFFFFF\"", "f.yaml:1", "Not valid YAML"),
        arguments("[".repeat(10_000), "f.yaml:1", "nested more than 50 deep"));
  }

  @ParameterizedTest
  @MethodSource("broken")
  void brokenYamlNamesItsLineAndCause(String text, String place, String cause) {
    assertThatThrownBy(() -> parse(text))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll(place, cause);
  }
}
