package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.Guard;
import io.rowlatch.rewriter.Request;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.testkit.Rows;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class NamesTest extends OnEachEngine {
  private static final List<String> ODD =
      List.of(
          "a b", "a.b", "a\"b", "a`b", "a'b", "Select", "顧客", "a?b", "{d}", "a\\", "%s", "--",
          ":tenant");

  @Override
  String script() {
    return """
        CREATE TABLE card (id INTEGER, tenant INTEGER, pin INTEGER)
        INSERT INTO card VALUES (1, 1, 7), (2, 2, 8)
        CREATE TABLE wage (id INTEGER)
        [pg] CREATE SCHEMA @other
        [my,ma] CREATE DATABASE @other
        [pg,my,ma] CREATE TABLE @other.card (id INTEGER, tenant INTEGER)
        [pg,my,ma] INSERT INTO @other.card VALUES (3, 1), (4, 2)
        [pg] CREATE TABLE "Card" (id INTEGER, "ID" INTEGER)
        [pg] INSERT INTO "Card" VALUES (5, 6)
        """;
  }

  @Test
  void oddNamesTakeEveryKindOfRule() throws SQLException {
    SqlWriter writer = granting("card: {}").syntax().writer();
    for (String name : ODD) {
      String sql = writer.name(name);
      String key = writer.name(name + "k");
      try (Statement statement = connection.createStatement()) {
        statement.setEscapeProcessing(false);
        statement.execute("CREATE TABLE %s (%s VARCHAR(20), %s INTEGER)".formatted(sql, sql, key));
        statement.execute("INSERT INTO %s VALUES ('ann@x', 1), ('bob@x', 2)".formatted(sql));
      }
    }
    assertEach(
        String.join("\n", ODD),
        name -> {
          String sql = writer.name(name);
          String inPolicy = yaml('"' + name.replace("\"", "\"\"") + '"');
          Guard guard =
              granting(
                  "%s: {filter: %s, mask: {%s: email}}"
                      .formatted(inPolicy, yaml(writer.name(name + "k") + " = :tenant"), inPolicy));
          Rows rows = guard.rows("SELECT * FROM " + sql);
          assertThat(rows.labels()).containsExactly(name, name + "k");
          assertThat(rows.lines()).containsExactly("a***@x|1");
          String prepared = "SELECT %1$s.%1$s FROM %1$s WHERE %1$s <> ?".formatted(sql);
          // Connector/J would misread the backslash, so the guard refuses it.
          if (!(on("my,ma") && name.contains("\\"))) {
            assertThat(guard.prepared(prepared, 9, "it's").lines()).containsExactly("a***@x");
          }
        });
  }

  private static String yaml(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  @Test
  void tablesOfOneNameKeepTheirOwnRules() throws SQLException {
    Guard guard =
        granting(
            """
            card: {filter: tenant = 1}
            [pg,my,ma] @other.card: {filter: tenant = 2}
            """);
    assertRows(
        guard,
        """
        SELECT @schema.card.id FROM card => 1
        [pg,my,ma] SELECT card.id FROM @other.card => 4
        [pg,my,ma] SELECT @schema.card.id, @other.card.id FROM card, @other.card => 1|4
        [pg,my,ma] SELECT (SELECT @other.card.id + @schema.card.id FROM card) FROM @other.card => 5
        [lite] SELECT Card.ID FROM MAIN."CARD" => 1
        [pg] SELECT CARD.ID FROM CARD => 1
        """);
    if (!on("lite")) {
      Request moved =
          new Request(
              "SELECT id FROM card", Set.of("seller"), name -> List.of(), each("@other"), null, 9);
      assertThat(plain(guard.rewriter().rewrite(moved).sql()).lines()).containsExactly("4");
      assertRows(guard, "SELECT id FROM card => 1");
    }
  }

  @Test
  void aGrantCoversNoNamesake() throws SQLException {
    assertRefused(
        granting("card: {}"),
        RefusalCode.UNKNOWN_RELATION,
        "SELECT * FROM @other.card\n[pg] SELECT * FROM \"Card\"\n[lite] SELECT * FROM temp.card");
  }

  @Test
  void aDeniedNameAndAMissingOneGetTheSameWords() throws SQLException {
    Guard denied = granting("card: {hide: [pin]}");
    run("ALTER TABLE wage RENAME TO kept\nALTER TABLE card RENAME COLUMN pin TO kept");
    Guard missing = granting("card: {hide: [kept]}");
    List<String> before = new ArrayList<>();
    List<String> queries =
        each(
            """
            SELECT * FROM wage
            SELECT * FROM wagee
            SELECT 1 FROM @schema.wage
            SELECT pin FROM card
            SELECT pinn FROM card
            SELECT c.pin FROM card c
            SELECT id FROM card ORDER BY pin
            SELECT 1 FROM card a JOIN card b USING (pin)
            SELECT id + 1 FROM card ORDER BY pin
            SELECT t.pin FROM (SELECT id + 1, card.* FROM card) t
            SELECT wage(1)
            SELECT * FROM wage(1)
            [pg] SELECT NULL::wage
            [pg] SELECT (c).pin FROM card c
            [pg] SELECT (c).wage FROM card c
            [pg] SELECT (c)._wage FROM card c
            [lite] SELECT 1 IN wage
            """);
    queries.forEach(sql -> before.add(failure(missing, sql)));
    run("ALTER TABLE kept RENAME TO wage\nALTER TABLE card RENAME COLUMN kept TO pin");
    assertThat(queries.stream().map(sql -> failure(denied, sql))).isEqualTo(before);
    assertThat(before.get(1)).doesNotContain("wage?");
  }
}
