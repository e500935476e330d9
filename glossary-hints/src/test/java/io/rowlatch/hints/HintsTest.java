package io.rowlatch.hints;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.Rewriter;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Dialects;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HintsTest {
  private static final LocalDate TODAY = LocalDate.of(2021, 5, 6);
  private static final String POLICY =
      """
      version: 1
      identity: {anonymous_role: clerk}
      roles:
        clerk:
          tables:
            customer: {hide: [pin, credit_score]}
        owner:
          tables:
            "*": {}
      """;

  private static Hints hints(String glossary) throws SQLException {
    try (TestDatabase database = Engine.SQLITE.createDatabase();
        Connection connection = database.connect()) {
      database.execute(
          "CREATE TABLE payroll (id INTEGER PRIMARY KEY, salary INTEGER, paid_on DATE)",
          """
          CREATE TABLE customer (id INTEGER, pin INTEGER, credit_score INTEGER, joined DATETIME,
            seller INTEGER REFERENCES payroll (id), PRIMARY KEY (id, pin))""");
      Dialect dialect = Dialects.forUrl(database.url());
      Catalog catalog = dialect.readCatalog(connection, schema -> true);
      Policy policy = Policy.load(Source.ofText("policy.yaml", POLICY), variable -> null);
      return new Hints(
          Glossary.load(
              Source.ofText("glossary.yaml", "version: 1\n" + glossary), variable -> null),
          policy,
          catalog,
          "main",
          Rewriter.of(policy, catalog, "main", dialect.readSyntax(connection)),
          dialect.readSyntax(connection));
    }
  }

  private static VisibleTable customer(Hints hints, String role) {
    return hints.visibleTo(Set.of(role)).tables().get(new RelationName("main", "customer"));
  }

  @Test
  void namesThatTheCatalogLacksAreReportedAndLeftOut() throws SQLException {
    Hints hints =
        hints(
            """
            time_anchor: {sql: SELECT max(day) FROM calendar}
            tables:
              custmer: {description: Lost}
              MAIN.Customer:
                description: Kept
                columns: {joned: {unit: days}}
            terms:
              - {term: rich, definition: Lost, table: customer, sql: wealth > 1}
            """);

    assertThat(hints.mismatches())
        .extracting(problem -> problem.location().line() + " " + problem.location().key())
        .containsExactly(
            "4 tables.custmer",
            "7 tables.MAIN.Customer.columns.joned",
            "9 terms[0].sql",
            "2 time_anchor.sql");
    assertThat(hints.mismatches().get(0).message()).contains("customer");
    assertThat(customer(hints, "owner").remarks(TODAY)).isEqualTo("Kept");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"pin > 0", "seller IN (SELECT id FROM payroll) -- paid", "max(\"credit_score\")"})
  void aTermIsHiddenFromThoseWhoCannotRunIt(String fragment) throws SQLException {
    Hints hints =
        hints(
            "terms: [{term: special, definition: So., table: customer, sql: '" + fragment + "'}]");

    assertThat(customer(hints, "owner").remarks(null)).contains("special", fragment);
    assertThat(customer(hints, "clerk").remarks(null)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Check the PIN first, false",
    "先核对pin再说, false",
    "Sorted by credit_score, false",
    "Joins to payroll.id, false",
    "See `payroll`, false",
    "See the payroll table, false",
    "Not on the payroll. Shopping only, true"
  })
  void proseThatNamesSomethingHiddenIsHidden(String description, boolean shown)
      throws SQLException {
    Hints hints = hints("tables: {customer: {description: '" + description + "'}}");

    assertThat(customer(hints, "owner").remarks(null)).isEqualTo(description);
    assertThat(customer(hints, "clerk").remarks(null)).isEqualTo(shown ? description : "");
  }

  @Test
  void theAnchorNeedsTheTablesThatItReads() throws SQLException {
    Hints hints = hints("time_anchor: {sql: SELECT max(paid_on) FROM payroll}");

    assertThat(customer(hints, "owner").remarks(TODAY)).startsWith("Treat 2021-05-06 as today");
    assertThat(customer(hints, "clerk").remarks(TODAY)).isEmpty();
  }

  @Test
  void aKeyShowsWholeOrNotAtAll() throws SQLException {
    Hints hints = hints("");

    assertThat(customer(hints, "owner").primaryKey()).containsExactly("id", "pin");
    assertThat(customer(hints, "owner").foreignKeys()).hasSize(1);
    assertThat(customer(hints, "clerk").primaryKey()).isEmpty();
    assertThat(customer(hints, "clerk").foreignKeys()).isEmpty();
  }
}
