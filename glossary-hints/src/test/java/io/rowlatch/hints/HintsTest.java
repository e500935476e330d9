package io.rowlatch.hints;

import static io.rowlatch.hints.Fixture.TODAY;
import static io.rowlatch.hints.Fixture.table;
import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.Problem;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.catalog.Index;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HintsTest {
  private static final RelationName CUSTOMER = new RelationName("main", "customer");
  private static final Fixture SHOP =
      Fixture.of(
          "{customer: {hide: [pin, credit_score, 密码], mask: {tier: redact}}, sale: {hide: [joined]}}",
          """
          CREATE TABLE payroll (id INTEGER PRIMARY KEY, salary INTEGER, paid_on DATE);
          CREATE TABLE 奖金 (id INTEGER);
          CREATE TABLE customer (id INTEGER, pin INTEGER, credit_score INTEGER, joined DATETIME,
            tier TEXT NOT NULL DEFAULT 'gold', 密码 TEXT, city TEXT DEFAULT 'shipping',
            origin TEXT DEFAULT 'payroll_import', seller INTEGER REFERENCES payroll (id),
            PRIMARY KEY (id, pin));
          CREATE UNIQUE INDEX one_each ON customer (tier);
          CREATE INDEX by_tier ON customer (tier, city);
          CREATE INDEX shipping ON customer (city);
          CREATE INDEX beside_pin ON customer (joined);
          CREATE TABLE sale (id INTEGER PRIMARY KEY, cents INTEGER, price REAL, joined DATE)""");

  private static VisibleTable customer(String role, String glossary) {
    return table(SHOP.seenBy(role, glossary), "customer");
  }

  @Test
  void namesThatTheCatalogLacksAreReportedAndLeftOut() {
    Hints hints =
        SHOP.hints(
            Fixture.glossary(
                """
                time_anchor: {sql: SELECT max(day) FROM calendar}
                tables:
                  custmer: {description: Lost}
                  MAIN.Customer:
                    description: Kept
                    date_column: id
                    columns: {joned: {unit: days}, city: {replaced_by: sale.cent}}
                terms:
                  - {term: rich, definition: Lost, table: customer, sql: wealth > 1}
                  - {term: town, definition: Lost, table: customer, column: citi}
                  - {term: mine, definition: Lost, table: customer, sql: "id = :subject"}
                rules: [{rule: Lost, table: sales}]
                joins:
                  - {from: sale, from_columns: id, to: customer}
                  - {from: sale, from_columns: cnets, to: payroll}
                examples: [{question: Lost, sql: DELETE FROM sale}]
                """));

    assertThat(hints.mismatches())
        .map(Problem::toString)
        .zipSatisfy(
            List.of(
                "4: tables.custmer|Did you mean 'customer'",
                "8: tables.MAIN.Customer.columns.joned|Did you mean 'joined'",
                "8: tables.MAIN.Customer.columns.city.replaced_by|Did you mean 'cents'",
                "7: tables.MAIN.Customer.date_column|INTEGER",
                "15: joins[0].to|pair up",
                "16: joins[1].from_columns|Did you mean 'cents'",
                "10: terms[0].sql|wealth",
                "11: terms[1].column|Did you mean 'city'",
                "12: terms[2].sql|:anchor",
                "13: rules[0].table|Did you mean 'sale'",
                "17: examples[0].sql|DELETE",
                "2: time_anchor.sql|calendar"),
            (problem, expected) -> assertThat(problem).contains(expected.split("\\|", -1)));
    assertThat(table(hints.visibleTo(Set.of("owner")), "customer").remarks(TODAY))
        .startsWith("Kept")
        .doesNotContain("Lost", "2021");
    assertThat(hints.statements(TODAY)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          pin > 0                                          | false
          seller IN (SELECT id FROM payroll) -- paid       | false
          max("credit_score")                              | false
          tier = 'gold'                                    | false
          id IN (SELECT id FROM sale WHERE joined IS NULL) | false
          tier IS NULL                                     | true
          id > 0 -- as in payroll.id                       | true
          EXISTS (SELECT * FROM sale)                      | true
          """)
  void sqlIsShownOnlyToThoseForWhomItMeansTheSame(String sql, boolean shown) {
    String glossary =
        """
        terms:
          - term: special
            definition: So.
            table: customer
            sql: &sql %s
        rules: [{rule: Be special, table: customer, sql: *sql}]
        examples:
          - question: Who is special?
            sql: SELECT %s FROM customer LIMIT 5
        """
            .formatted(sql, sql.replaceAll("--.*", ""));
    VisibleSchema clerk = SHOP.seenBy("clerk", glossary);
    int count = shown ? 1 : 0;

    assertThat(customer("owner", glossary).remarks(null))
        .contains("Term: special", "Rule: Be special", "Example: Who is special?");
    assertThat(List.of(clerk.terms(TODAY), clerk.rules(TODAY), clerk.examples(TODAY)))
        .allSatisfy(hints -> assertThat(hints).hasSize(count));
    assertThat(clerk.term("special", TODAY).isPresent()).isEqualTo(shown);
    assertThat(table(clerk, "customer").remarks(TODAY).contains("special")).isEqualTo(shown);
    assertThat(table(clerk, "customer").remarks(TODAY)).doesNotContain("payroll");
  }

  @ParameterizedTest
  @CsvSource({
    "Check the PIN first, false",
    "先核对pin再说, false",
    "先核对密码再说, false",
    "Sorted by credit_score, false",
    "Joins to payroll.id, false",
    "See `payroll`, false",
    "See the payroll table, false",
    "详见奖金表, false",
    "详见payroll表, false",
    "Differs from sale.joined, false",
    "不含奖金, true",
    "Not on the payroll. Shopping only, true"
  })
  void proseThatNamesSomethingHiddenIsHidden(String text, boolean shown) {
    String glossary =
        "tables: {customer: {description: '%s'}}\nrules: ['%s']".formatted(text, text);

    assertThat(customer("owner", glossary).remarks(null))
        .startsWith(text)
        .contains("General rule: " + text);
    assertThat(customer("clerk", glossary).meaning().description()).isEqualTo(shown ? text : null);
    assertThat(customer("clerk", glossary).remarks(null).contains(text)).isEqualTo(shown);
  }

  @Test
  void valuesAndExamplesDoNotUndoAMask() {
    String glossary =
        "tables: {customer: {columns: {tier: {description: Rank, values: {g: gold}, examples: [g, s]}}}}";

    assertThat(customer("owner", glossary).remarksOf("tier"))
        .isEqualTo("Rank. Values: g = gold. Examples: g; s");
    assertThat(customer("clerk", glossary).remarksOf("tier"))
        .isEqualTo(
            "Rank. Masked: queries see a stand-in for the real value, also in WHERE and JOIN.");
    assertThat(customer("clerk", glossary).meaningOf("tier").values()).isEmpty();
  }

  @Test
  void aReplacementIsNamedOnlyIfVisible() {
    String glossary =
        """
        tables:
          customer:
            columns:
              city: {replaced_by: ORIGIN}
              origin: {replaced_by: payroll.id}
        """;

    assertThat(customer("clerk", glossary).remarksOf("city")).isEqualTo("Deprecated: use origin.");
    assertThat(customer("owner", glossary).remarksOf("origin"))
        .isEqualTo("Deprecated: use payroll.id.");
    assertThat(customer("clerk", glossary).remarksOf("origin"))
        .isEqualTo("Deprecated: do not use.");
  }

  @Test
  void theAnchorAndAllThatHoldsItNeedTheTablesThatItReads() {
    String glossary =
        """
        time_anchor: {sql: SELECT max(paid_on) FROM payroll}
        terms:
          - term: fresh
            definition: New.
            table: customer
            sql: |
              joined >= :anchor -- or :anchor
                AND city <> ':anchor' /* :anchor */
        """;
    VisibleSchema clerk = SHOP.seenBy("clerk", glossary);

    assertThat(customer("owner", glossary).remarks(TODAY))
        .startsWith("Treat 2021-05-06 as today")
        .contains("[joined >= '2021-05-06' AND city <> ':anchor']");
    assertThat(customer("owner", glossary).remarks(null)).doesNotContain("fresh", "202");
    assertThat(table(clerk, "customer").remarks(TODAY)).doesNotContain("fresh", "202");
    assertThat(clerk.periods(TODAY)).isEmpty();
    assertThat(clerk.terms(TODAY)).isEmpty();
  }

  @Test
  void aCallerWithNoRoleLearnsNothing() {
    VisibleSchema nobody =
        SHOP.hints(Fixture.glossary("rules: [Be brief]\nterms: [{term: a, definition: b}]"))
            .visibleTo(Set.of());

    assertThat(nobody.rules(TODAY)).isEmpty();
    assertThat(nobody.terms(TODAY)).isEmpty();
  }

  @Test
  void aDefinitionIsCutDownToWhatTheRolesMayKnow() {
    Relation whole = SHOP.seenBy("owner", "").relations(TODAY).get(0);
    Relation cut = SHOP.seenBy("clerk", "").relations(TODAY).get(0);

    assertThat(whole.primaryKey()).containsExactly("id", "pin");
    assertThat(whole.foreignKeys()).hasSize(1);
    assertThat(whole.indexes()).hasSize(5);
    assertThat(cut.primaryKey()).isEmpty();
    assertThat(cut.foreignKeys()).isEmpty();
    assertThat(cut.indexes()).map(Index::name).containsExactly("by_tier", "shipping");
    assertThat(cut.columns())
        .map(column -> column.name() + " " + column.details().defaultValue())
        .containsExactly(
            "id null", "joined null", "tier null", "city 'shipping'", "origin null", "seller null");
    assertThat(cut.columns()).allMatch(column -> column.details().nullable());
    assertThat(cut.comment()).startsWith("Today is 2021-05-06");
  }

  @Test
  void wordsAreFoundExactlyInAnyCaseOrWidth() {
    VisibleSchema schema =
        SHOP.seenBy(
            "clerk",
            """
            tables:
              customer:
                aliases: [客户, Client]
                columns: {city: {aliases: [城市]}, pin: {aliases: [口令]}}
            terms:
              - {term: Big spender, synonyms: [VIP客户, Große Kundin], definition: Pays much.}
              - {term: takings, definition: Money in., table: sale, column: CENTS}
            """);

    for (String word : List.of("big  SPENDER", "ｂｉｇ　ｓｐｅｎｄｅｒ", "vip 客户", "ＶＩＰ客户", "GROẞE KUNDIN")) {
      assertThat(schema.term(word, null)).map(Term::term).contains("Big spender");
    }
    for (String word : List.of("big spenders", "bigspender", "spender", "VIP", "客户", "")) {
      assertThat(schema.term(word, null)).isEmpty();
    }
    assertThat(schema.term("takings", null)).map(Term::column).contains("cents");
    assertThat(schema.places("ＣＬＩＥＮＴ")).containsExactly(new Place(CUSTOMER, null));
    assertThat(schema.places("城市")).containsExactly(new Place(CUSTOMER, "city"));
    assertThat(schema.places("口令")).isEmpty();
    assertThat(schema.period("最近 ３ 个月", TODAY)).map(Period::name).contains("last 3 months");
  }

  @Test
  void whatBelongsToNoTableIsInEveryTablesRemarks() {
    VisibleSchema schema =
        SHOP.seenBy("clerk", "rules: [Round to cents]\nterms: [{term: EMEA, definition: Europe}]");

    assertThat(schema.relations(TODAY))
        .map(Relation::comment)
        .hasSize(2)
        .allMatch(
            text -> text.endsWith("General rule: Round to cents. General term: EMEA = Europe"));
  }

  @Test
  void tooManyGeneralRulesAreDealtOutAmongTheTables() {
    List<String> rules =
        IntStream.range(10, 40).mapToObj(number -> "Rule " + number + " is so".repeat(9)).toList();

    List<String> remarks =
        SHOP.seenBy("owner", "rules: " + rules).relations(TODAY).stream()
            .map(Relation::comment)
            .toList();

    assertThat(String.join("\n", remarks)).contains(rules);
    assertThat(remarks)
        .allMatch(text -> text.length() <= 2000)
        .allMatch(text -> text.endsWith("For more, SELECT from rowlatch.rules."));
  }

  @ParameterizedTest
  @ValueSource(ints = {600, 601, 777, 1000, 2000})
  void remarksKeepToTheirLengthAndNeverCutAFragment(int limit) {
    StringBuilder glossary =
        new StringBuilder(
            """
            remarks: {table_chars: %d, column_chars: 200}
            tables:
              customer:
                description: %s
                columns: {city: {unit: towns, values: {%s}}}
            terms:
            """
                .formatted(
                    limit,
                    "每位顾客😀一行 and more ".repeat(300),
                    IntStream.range(0, 99)
                        .mapToObj(code -> code + ": town " + code)
                        .collect(Collectors.joining(", "))));
    for (int number = 0; number < 50; number++) {
      glossary.append(
          "  - {term: t%d, definition: So., table: customer, sql: city <> 'x' OR id = %d}\n"
              .formatted(number, number));
    }
    VisibleTable customer = customer("owner", glossary.toString());
    String remarks = customer.remarks(TODAY);

    assertThat(remarks)
        .hasSizeLessThanOrEqualTo(limit)
        .startsWith("每位顾客😀")
        .contains("… Today is 2021-05-06", "Last month is [", "Row cap")
        .containsPattern("For more, SELECT from rowlatch.glossary, .*rowlatch.notes.$");
    assertThat(remarks.replaceAll("Term: t\\d+ = So. SQL: \\[city <> 'x' OR id = \\d+]", ""))
        .doesNotContain("Term", "city");
    assertThat(remarks.codePoints())
        .noneMatch(point -> Character.getType(point) == Character.SURROGATE);
    assertThat(customer.remarksOf("city"))
        .hasSizeBetween(170, 200)
        .matches(
            "Unit: towns. Values: ((\\d+) = town \\2; )+… For more, SELECT from rowlatch.notes.");
  }

  @Test
  void aFileSavedOnWindowsReadsAsACleanOne(@TempDir Path folder) throws IOException {
    String clean =
        """
        tables:
          customer:
            description: |
              每位顾客一行,
              one each
            columns:
              city: &place {unit: Ort, aliases: [город]}
              origin: *place
        terms:
          - term: local
            definition: Near.
            table: customer
            sql: |
              city = 'Köln' -- or near
              OR id = 1
        """;
    Path file = folder.resolve("术语.yaml");
    Files.writeString(file, "\uFEFF" + ("version: 1\n" + clean).replace("\n", "\r\n"));

    VisibleSchema saved =
        SHOP.hints(Glossary.load(Source.of(file.toString()), variable -> null))
            .visibleTo(Set.of("owner"));

    assertThat(saved.relations(TODAY)).isEqualTo(SHOP.seenBy("owner", clean).relations(TODAY));
    assertThat(table(saved, "customer").remarks(null))
        .startsWith("每位顾客一行, one each.")
        .contains("[city = 'Köln' OR id = 1]");
    assertThat(table(saved, "customer").remarksOf("origin"))
        .isEqualTo("Unit: Ort. Also called: город");
  }
}
