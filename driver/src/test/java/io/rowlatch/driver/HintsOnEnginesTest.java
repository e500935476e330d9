package io.rowlatch.driver;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestTokens;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The SQL in hints runs as it is shown, and gives the right rows. */
class HintsOnEnginesTest extends ShopTest {
  private static final String TODAY =
      "SELECT starts_at, today FROM rowlatch.periods, rowlatch.whoami WHERE name = 'today'";
  private static final Pattern IN_BRACKETS = Pattern.compile("\\[(.*?)]");

  private static final class SetClock extends Clock {
    private Instant now = Instant.EPOCH;

    @Override
    public Instant instant() {
      return now;
    }

    @Override
    public ZoneId getZone() {
      return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
      throw new UnsupportedOperationException();
    }
  }

  @Test
  void theReadyPredicateTakesTheLastInstantOfTheMonthAndNoLater() throws Exception {
    String moment = engine == Engine.POSTGRES ? "TIMESTAMP(3)" : "DATETIME(3)";
    database.execute(
        quoted("CREATE TABLE item_day (id INTEGER, updated DATE, \"when\" DATE)"),
        """
        INSERT INTO item_day VALUES (1, '2021-04-09', '2021-03-31'), (2, NULL, '2021-04-01'),
          (3, NULL, '2021-04-30'), (4, NULL, '2021-05-01')""",
        "CREATE TABLE item_moment (id INTEGER, seen " + moment + ")",
        """
        INSERT INTO item_moment VALUES (1, '2021-03-31 23:59:59.999'), (2, '2021-04-01 00:00:00'),
          (3, '2021-04-30 23:59:59.999'), (4, '2021-05-01 00:00:00')""",
        "CREATE TABLE item_text (id INTEGER, due DATE, seen VARCHAR(30))",
        """
        INSERT INTO item_text (id, seen) VALUES (1, '2021-03-31T23:59:59'), (2, '2021-04-01'),
          (3, '2021-04-30T23:59:59'), (4, '2021-05-01T00:00:00')""");
    writeGlossary(
        """
        time_anchor: {sql: SELECT max(sold_on) FROM sale, time_zone: Pacific/Auckland}
        tables: {item_text: {date_column: seen}}
        """);
    Connection connection = manager();

    for (String table : List.of("item_day", "item_moment", "item_text")) {
      assertThat(idsWhere(connection, table, sqlInRemarks(connection, table).get(0)))
          .as(table)
          .containsExactly("2", "3");
    }
  }

  @Test
  void theReadyPredicateCutsInstantsAtMidnightInTheAnchorsZone() throws Exception {
    // Auckland put its clocks back on 4 April 2021, so the month's two ends differ in offset.
    List<String> instants =
        List.of(
            "2021-03-31T10:59:59Z", "2021-03-31T11:00:00Z",
            "2021-04-30T11:59:59Z", "2021-04-30T12:00:00Z");
    String type = engine == Engine.POSTGRES ? "TIMESTAMPTZ" : "TIMESTAMP";
    database.execute("CREATE TABLE item_seen (id INTEGER, seen " + type + " NULL)");
    for (String text : instants) {
      Instant instant = Instant.parse(text);
      String value =
          switch (engine) {
            case POSTGRES -> "'" + text + "'";
            case MYSQL, MARIADB -> "from_unixtime(" + instant.getEpochSecond() + ")";
            case SQLITE ->
                "'" + instant.atZone(ZoneId.of("Pacific/Auckland")).toLocalDateTime() + "'";
          };
      database.execute(
          "INSERT INTO item_seen VALUES (%d, %s)".formatted(instants.indexOf(text) + 1, value));
    }
    writeGlossary("time_anchor: {sql: SELECT max(sold_on) FROM sale, time_zone: Pacific/Auckland}");
    Connection connection = manager();

    assertThat(idsWhere(connection, "item_seen", sqlInRemarks(connection, "item_seen").get(0)))
        .containsExactly("2", "3");
  }

  @Test
  void fragmentsAndExamplesRunWithTheAnchorInPlace() throws Exception {
    String earlier =
        switch (engine) {
          case POSTGRES -> ":anchor::timestamp - interval '63 days' /* :x */";
          case MYSQL, MARIADB -> ":anchor - INTERVAL 63 DAY /* :x */";
          case SQLITE -> "date(:anchor, '-63 days') /* :x */";
        };
    database.execute("INSERT INTO sale VALUES (3, 1, NULL, 70, '2021-03-03')");
    writeGlossary(
        """
        time_anchor: {sql: SELECT max(sold_on) FROM sale}
        rules: [{rule: Nothing later., table: sale, sql: "sold_on<=:anchor -- :y"}]
        terms:
          - {term: recent, definition: Lately., table: sale, sql: "sold_on >= %s"}
          - {term: odd, definition: Never., table: item, sql: "label = ':anchor' OR id = 7"}
        examples:
          - question: What came in?
            sql: |
              SELECT sum(cents) AS total -- all of it
              FROM sale WHERE sold_on < :anchor;
            columns: {total: US cents}
        """
            .formatted(earlier));
    Connection connection = manager();
    List<String> sql = sqlInRemarks(connection, "sale");

    assertThat(idsWhere(connection, "sale", sql.get(1) + " AND id > 1")).containsExactly("3");
    assertThat(idsWhere(connection, "sale", sql.get(2))).containsExactly("1");
    assertThat(lines(connection, sql.get(4))).containsExactly("320");
    assertThat(remarks(connection, "sale")).endsWith("Gives: total = US cents");
    assertThat(sqlInRemarks(connection, "item")).containsExactly("label = ':anchor' OR id = 7");
  }

  @Test
  void joinConditionsRunWhateverTheNames() throws Exception {
    database.execute(
        quoted("CREATE TABLE \"order\" (id INTEGER PRIMARY KEY, \"from\" INTEGER)"),
        quoted(
            """
            CREATE TABLE "Line" (id INTEGER PRIMARY KEY, "orderId" INTEGER, above INTEGER,
              "key" INTEGER, FOREIGN KEY (above) REFERENCES "Line" (id))"""),
        quoted("INSERT INTO \"order\" VALUES (1, 7), (2, 8)"),
        quoted("INSERT INTO \"Line\" VALUES (1, 1, NULL, 7), (2, 1, 1, 8), (3, 9, 2, 8)"));
    editPolicy("      item*: {}", "      item*: {}\n      order: {}\n      Line: {}");
    writeGlossary(
        "joins: [{from: line, from_columns: [key, orderid], to: order, to_columns: [from, id]}]");
    Connection connection = manager();
    List<String> written = sqlInRemarks(connection, "Line");
    writeGlossary("");
    List<String> inferred = sqlInRemarks(manager(), "Line");
    String select = quoted("SELECT \"Line\".id FROM \"Line\" JOIN ");

    assertThat(lines(connection, select + quoted("\"order\" ON ") + written.get(0)))
        .containsExactly("1");
    assertThat(lines(connection, select + quoted("\"order\" ON ") + inferred.get(0)))
        .containsExactlyInAnyOrder("1", "2");
    assertThat(lines(connection, select + quoted("\"Line\" AS parent ON ") + inferred.get(1)))
        .containsExactlyInAnyOrder("2", "3");
    assertThat(remarks(connection, "Line")).endsWith("Join Line AS parent");
  }

  @Test
  void aClockAnchorMovesOnAtMidnight() throws Exception {
    writeGlossary("time_anchor: {time_zone: Asia/Shanghai}");
    SetClock clock = new SetClock();
    Properties properties = new Properties();
    properties.putAll(
        Map.of("rowlatch.policy", policy().toString(), "rowlatch.token", managerOf(1)));

    try (Connection connection = new RowlatchDriver(clock).connect(url(), properties)) {
      clock.now = Instant.parse("2024-02-29T15:59:59Z");
      assertThat(remarks(connection, "sale")).contains("Today is 2024-02-29", ">= '2024-01-01'");
      assertThat(lines(connection, TODAY)).containsExactly("2024-02-29|2024-02-29");
      assertThat(lines(connection, catalogRemarks()).get(0)).contains("Today is 2024-02-29");

      clock.now = clock.now.plusSeconds(1);
      assertThat(remarks(connection, "sale")).contains("Today is 2024-03-01", ">= '2024-02-01'");
      assertThat(lines(connection, TODAY)).containsExactly("2024-03-01|2024-03-01");
      assertThat(lines(connection, catalogRemarks()).get(0)).contains("Today is 2024-03-01");
    }
  }

  @Test
  void eachPeriodSelectsItsDays() throws Exception {
    LocalDate today = LocalDate.of(2024, 2, 29);
    database.execute(
        "CREATE TABLE item_day (id INTEGER, seen DATE)",
        today
            .minusYears(3)
            .datesUntil(today.plusYears(1))
            .map(day -> "(0, '" + day + "')")
            .collect(joining(", ", "INSERT INTO item_day VALUES ", "")));
    writeGlossary("time_anchor: {sql: SELECT '2024-02-29', fiscal_year_starts: July}");
    Connection connection = manager();
    Rows periods = Rows.of(connection, "SELECT starts_at, ends_before FROM rowlatch.periods");

    assertThat(periods.rows()).hasSize(23);
    for (List<String> period : periods.rows()) {
      LocalDate start = LocalDate.parse(period.get(0));
      LocalDate end = LocalDate.parse(period.get(1));
      String sql = "SELECT min(seen), count(*) FROM item_day WHERE seen >= '%s' AND seen < '%s'";
      assertThat(lines(connection, sql.formatted(start, end)))
          .containsExactly(start + "|" + ChronoUnit.DAYS.between(start, end));
    }
    assertThat(
            lines(
                connection,
                "SELECT starts_at, ends_before FROM rowlatch.periods WHERE synonyms LIKE '%上财年%'"))
        .containsExactly("2022-07-01|2023-07-01");
  }

  @Test
  void theRelationsHoldWhatTheCallerMayKnow() throws Exception {
    writeGlossary(
        """
        time_anchor: {sql: SELECT max(sold_on) FROM sale}
        tables: {customer: {columns: {store_id: {values: {1: north}}, email: {examples: [a@b.c]}}}}
        terms:
          - {term: takings, synonyms: [营收, income], definition: In., table: sale, column: cents}
          - {term: EMEA, definition: It's Europe.}
          - {term: wage bill, definition: All., table: payroll, sql: sum(salary)}
        rules:
          - {rule: No blanks., table: [sale, payroll], sql: id IS NOT NULL}
        examples:
          - {question: "Today?", sql: "SELECT cents FROM sale WHERE sold_on < :anchor", columns: {cents: paid}}
          - {question: "Pay?", sql: SELECT salary FROM payroll}
        """);
    Connection manager = manager();
    Connection clerk = connect(TestTokens.of("clerk"));

    assertThat(
            lines(
                manager,
                "SELECT term, synonyms, definition, table_name, column_name FROM rowlatch.glossary"))
        .containsExactlyInAnyOrder(
            "takings|营收, income|In.|sale|cents", "EMEA||It's Europe.|NULL|NULL");
    assertThat(lines(manager, "SELECT * FROM rowlatch.rules"))
        .containsExactly("No blanks.|sale|id IS NOT NULL");
    Rows examples = Rows.of(manager, "SELECT * FROM rowlatch.examples ORDER BY question");
    assertThat(examples.column("result_columns")).containsExactly("cents = paid");
    assertThat(lines(manager, examples.column("query").get(0))).containsExactly("250");
    assertThat(lines(manager, "SELECT * FROM rowlatch.relationships"))
        .containsExactly(
            quoted(
                "sale|customer_id|customer|id|\"sale\".\"customer_id\" = \"customer\".\"id\"|declared|certain|many-to-one|NULL"));
    assertThat(lines(manager, "SELECT column_name, note FROM rowlatch.notes"))
        .containsExactlyInAnyOrder(
            "store_id|Values: 1 = north",
            "email|Masked: queries see a stand-in for the real value, also in WHERE and JOIN.");
    assertThat(lines(manager, "SELECT * FROM rowlatch.whoami"))
        .containsExactly("user-1|manager|store_id = 1|500|2021-05-06");

    assertThat(lines(clerk, "SELECT term FROM rowlatch.glossary")).containsExactly("EMEA");
    assertThat(lines(clerk, "SELECT * FROM rowlatch.whoami"))
        .containsExactly("user-1|clerk||500|NULL");
    for (String topic : List.of("periods", "rules", "relationships", "notes")) {
      assertThat(lines(clerk, "SELECT * FROM rowlatch." + topic)).as(topic).isEmpty();
    }
  }

  @Test
  void theMetadataRoleLendsItsHintsAndNotItsIdentity() throws Exception {
    editPolicy("  attributes:", "  metadata_role: manager\n  attributes:");
    Connection connection = connect(url(), Map.of());

    assertThat(lines(connection, "SELECT term FROM rowlatch.glossary")).containsExactly("regular");
    assertThat(lines(connection, "SELECT subject, roles FROM rowlatch.whoami"))
        .containsExactly("NULL|");
    assertThat(lines(connect(TestTokens.of("nobody")), "SELECT term FROM rowlatch.glossary"))
        .isEmpty();
  }

  private String catalogRemarks() {
    return switch (engine) {
      case POSTGRES ->
          "SELECT obj_description(oid, 'pg_class') FROM pg_class WHERE relname = 'sale'";
      case MYSQL, MARIADB -> "SHOW CREATE TABLE sale";
      case SQLITE -> "SELECT sql FROM sqlite_master WHERE name = 'sale'";
    };
  }

  private void writeGlossary(String text) throws IOException {
    Files.writeString(folder.resolve("glossary.yaml"), "version: 1\n" + text);
  }

  private String quoted(String sql) {
    return engine == Engine.MYSQL || engine == Engine.MARIADB ? sql.replace('"', '`') : sql;
  }

  private static List<String> idsWhere(Connection connection, String table, String condition)
      throws SQLException {
    return lines(connection, "SELECT id FROM " + table + " WHERE " + condition + " ORDER BY id");
  }

  private static List<String> sqlInRemarks(Connection connection, String table)
      throws SQLException {
    return IN_BRACKETS
        .matcher(remarks(connection, table))
        .results()
        .map(sql -> sql.group(1))
        .toList();
  }
}
