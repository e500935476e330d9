package io.rowlatch.tools.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackMarkdownTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "<img src=x onerror=alert(1)>",
        "![x](http://example.org/x)",
        "[x]: http://example.org",
        "*a* __b__ a_b",
        "`a` ``b",
        "```",
        "# Table",
        "&lt; \\",
        "1. a | b",
        "<!-- a",
        "---"
      })
  void textReadsBackAsItWasWritten(String text) {
    Node page = parse(packWith(text, text));
    assertThat(structure(page)).isEqualTo(structure(parse(packWith("x", "x"))));
    assertThat(literals(page)).isEqualTo(literals(parse(packWith("§", "§"))).replace("§", text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a\n\n# b", "a\r- b", "a\n```\n<b>", "a\n\u001b[2J\u202e\n===", "a\n\n\n    b"})
  void aLineBreakStartsNothing(String text) {
    KnowledgePack pack = packWith(text, text);
    assertThat(structure(parse(pack))).isEqualTo(structure(parse(packWith("x", "x\ny"))));
    assertThat(pack.toMarkdown()).doesNotContain("\u001b", "\u202e", "\r");
    assertThat(pack.changesSince(pack.toJson())).isEmpty();
    assertThat(pack.changesSince(pack.toMarkdown())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "[]",
        "{}",
        "{\"version\": 1",
        "name,age",
        "{\"version\": 2, \"fingerprint\": \"\", \"permissions\": {}}",
        "{\"version\": 1, \"fingerprint\": \"\", \"permissions\": null}",
        "{\"version\": 1, \"fingerprint\": \"\", \"permissions\": {}, \"tables\": [null]}"
      })
  void whatIsNoPackIsNotCompared(String saved) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> packWith("x", "x").changesSince(saved))
        .withMessageStartingWith("It is not a knowledge pack");
  }

  private static KnowledgePack packWith(String text, String sql) {
    return Packs.of(
        List.of(Packs.table(text, text, List.of(text), "id:" + text)),
        List.of(new KnowledgePack.Join(text, text, text, "", "", "", text)),
        List.of(new KnowledgePack.Term(text, List.of(text), text, text, text, sql)));
  }

  private static Node parse(KnowledgePack pack) {
    return Parser.builder().build().parse(pack.toMarkdown());
  }

  private static List<String> structure(Node page) {
    return all(page)
        .filter(node -> !(node instanceof Text))
        .map(node -> node.getClass().getSimpleName())
        .toList();
  }

  private static String literals(Node page) {
    return all(page)
        .map(
            node ->
                node instanceof Text text
                    ? text.getLiteral()
                    : node instanceof Code code ? code.getLiteral() : "")
        .collect(Collectors.joining());
  }

  private static Stream<Node> all(Node node) {
    return Stream.concat(
        Stream.of(node),
        Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext)
            .flatMap(PackMarkdownTest::all));
  }
}
