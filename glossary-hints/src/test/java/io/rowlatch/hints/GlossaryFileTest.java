package io.rowlatch.hints;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.policy.Source;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A glossary as people save it. */
class GlossaryFileTest {
  private static final Fixture SHOP =
      Fixture.of(
          "{sale: {}, заказ: {}}",
          "CREATE TABLE sale (cents INTEGER, tax INTEGER); CREATE TABLE заказ (цена INTEGER, 金额 INTEGER)");
  private static final String CLEAN =
      """
      version: 1
      tables:
        sale:
          description: |
            One row
            for each receipt
          columns:
            cents: {unit: euro cents}
            tax: {unit: euro cents}
        заказ:
          columns:
            цена: {description: Цена за штуку}
            金额: {aliases: [总价]}
      """;

  @TempDir Path folder;

  static Stream<Named<String>> sameMeaning() {
    String anchored = CLEAN.replace("cents: {", "cents: &money {");
    return Stream.of(
        Named.of("clean", CLEAN),
        Named.of("byte order mark", "\uFEFF" + CLEAN),
        Named.of("CRLF", CLEAN.replace("\n", "\r\n")),
        Named.of("document markers", "---\n" + CLEAN + "...\n"),
        Named.of("alias", anchored.replace("tax: {unit: euro cents}", "tax: *money")),
        Named.of("merge", anchored.replace("tax: {unit: euro cents}", "tax: {<<: *money}")),
        Named.of(
            "other letter case",
            CLEAN
                .replace("sale:", "SALE:")
                .replace("tax:", "Tax:")
                .replace("заказ:", "Заказ:")
                .replace("цена:", "ЦЕНА:")));
  }

  @ParameterizedTest
  @MethodSource("sameMeaning")
  void everyFormGivesTheSameHints(String text) throws IOException {
    Hints hints = SHOP.hints(load(text, StandardCharsets.UTF_8));
    VisibleSchema schema = hints.visibleTo(Set.of("clerk"));
    VisibleTable sale = Fixture.table(schema, "sale");
    VisibleTable order = Fixture.table(schema, "заказ");

    assertThat(hints.mismatches()).isEmpty();
    assertThat(sale.meaning().description())
        .isEqualToNormalizingWhitespace("One row for each receipt")
        .doesNotContain("\r");
    assertThat(sale.meaningOf("tax").unit()).isEqualTo("euro cents");
    assertThat(order.meaningOf("цена").description()).isEqualTo("Цена за штуку");
    assertThat(order.meaningOf("金额").aliases()).containsExactly("总价");
  }

  @ParameterizedTest
  @CsvSource({
    "tax:, cents:, glossary.yaml:9, line 8",
    "aliases:, alias:, glossary.yaml:13, aliases"
  })
  void aRepeatedOrUnknownKeyNamesItsLineInAWindowsFile(
      String old, String typed, String place, String help) {
    String text = "\uFEFF" + CLEAN.replace(old, typed).replace("\n", "\r\n");

    assertThatThrownBy(() -> load(text, StandardCharsets.UTF_8))
        .hasMessageContainingAll(place, help);
  }

  @Test
  void oneTableInTwoLetterCasesIsReported() throws IOException {
    Glossary glossary = load(CLEAN + "  Sale: {description: Again}\n", StandardCharsets.UTF_8);

    assertThat(SHOP.hints(glossary).mismatches())
        .singleElement()
        .asString()
        .contains("glossary.yaml:14");
  }

  @Test
  void anotherEncodingIsNamedAsTheCause() {
    assertThatThrownBy(() -> load(CLEAN, StandardCharsets.UTF_16))
        .hasMessageContaining("not saved as UTF-8");
  }

  private Glossary load(String text, Charset encoding) throws IOException {
    Path file = Files.writeString(folder.resolve("glossary.yaml"), text, encoding);
    return Glossary.load(Source.of(file.toString()), variable -> null);
  }
}
