package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Statements about the session, and what a bare table name means. */
class SetUpTest extends ShopTest {
  private static final String LABELS = "SELECT label FROM item WHERE id = 1";

  private String annex = "";

  @AfterEach
  void dropAnnex() throws SQLException {
    if (!annex.isEmpty() && engine != Engine.POSTGRES) {
      database.execute("DROP SCHEMA " + annex, "DROP SCHEMA " + annex + "_hidden");
    }
  }

  @Test
  void whatChangesNothingNeedsNoIdentityAndIsRecordedButNotSent() throws Exception {
    List<String> accepted =
        new ArrayList<>(
            List.of(
                "SET TRANSACTION READ ONLY",
                "/* pool */ set session transaction read only; -- done",
                "\tSET SESSION CHARACTERISTICS AS TRANSACTION READ ONLY;;"));
    accepted.addAll(
        switch (engine) {
          case POSTGRES ->
              List.of(
                  "SET client_encoding TO 'UTF8'",
                  "SET application_name = 'my agent'",
                  "SET default_transaction_read_only = on");
          case MYSQL, MARIADB -> List.of("SET NAMES utf8mb4", "# pool\nSET NAMES 'utf8'");
          case SQLITE -> List.of("PRAGMA foreign_keys = ON", "PRAGMA query_only(1)");
        });
    Connection connection = connect(url(), Map.of());
    Statement statement = connection.createStatement();

    for (String sql : accepted) {
      assertThat(statement.execute(sql)).as(sql).isFalse();
      assertThat(statement.getResultSet()).isNull();
      assertThat(statement.getUpdateCount()).isZero();
      assertThat(statement.getMoreResults()).isFalse();
      assertThat(statement.getUpdateCount()).isEqualTo(-1);
      assertThat(statement.executeUpdate(sql, Statement.NO_GENERATED_KEYS)).isZero();
      assertThat(connection.prepareStatement(sql).execute()).isFalse();
      assertThat(connection.prepareStatement(sql).executeLargeUpdate()).isZero();
    }

    assertThat(trail("statement", "decision", "executed_sql"))
        .hasSize(4 * accepted.size())
        .containsOnly("allow|");
    assertThat(trail("statement", "sql")).containsAll(accepted);
  }

  @Test
  void whatWouldChangeSomethingIsRefused() throws SQLException {
    Statement statement = manager().createStatement();

    for (String sql :
        List.of(
            "SET TRANSACTION READ WRITE",
            "SET GLOBAL TRANSACTION READ ONLY",
            "SET TRANSACTION READ ONLY; DELETE FROM item",
            "SET 'transaction read only'",
            "SET NAMES gbk",
            "SET NAMES utf8mb4 COLLATE utf8mb4_bin",
            "SET default_transaction_read_only = off",
            "SET search_path TO a; DELETE FROM item",
            "SET search_path TO a,",
            "SET search_path TO",
            "USE a; DELETE FROM item",
            "USE",
            "PRAGMA query_only = OFF")) {
      assertRefused("not-read-only", () -> statement.executeUpdate(sql));
    }
    assertRefused(
        "identity", () -> connect("bad").createStatement().execute("SET TRANSACTION READ ONLY"));
  }

  @Test
  void aNewSchemaChangesBareNamesAndWhatIsReported() throws Exception {
    Connection connection = withAnnex();
    String ownTables =
        engine == Engine.POSTGRES
            ? "SELECT table_name FROM information_schema.tables WHERE table_schema = current_schema"
            : "SHOW TABLES";

    use(connection, annex);
    assertThat(lines(connection, LABELS)).containsExactly("annex");
    assertThat(reported(connection)).containsOnly(annex);
    assertThat(lines(connection, ownTables)).containsExactly("item");
    assertRefused("unknown-relation", () -> lines(connection, COUNT));
    assertThat(lines(connection, "SELECT count(*) FROM " + database.schema() + ".customer"))
        .containsExactly("2");

    connection.setSchema(database.schema());
    connection.setCatalog(database.schema());
    assertThat(lines(connection, LABELS)).containsExactly("item 1");
    assertThat(reported(connection)).containsOnly(database.schema());
  }

  @Test
  void theReportKeepsTheServersLabelsAndRows() throws Exception {
    Connection connection = withAnnex();
    String sql =
        engine == Engine.POSTGRES
            ? """
            SELECT current_schema, pg_catalog.current_schema(), current_schemas(true),
              upper(current_schema()), 1 AS current_schema, (SELECT current_schema())
            WHERE current_schema() = ANY (current_schemas(false))"""
            : """
            SELECT database(), SCHEMA(), DATABASE() 'a', concat(1, DATABASE(), 2) b
            FROM item GROUP BY id, DATABASE() ORDER BY 1, DATABASE() LIMIT 1""";

    try (Connection plain = database.connect()) {
      use(plain, annex);
      use(connection, annex);
      assertThat(Rows.of(connection, sql)).isEqualTo(Rows.of(plain, sql));
    }
  }

  @Test
  void aHiddenSchemaActsAsAMissingOne() throws Exception {
    Connection connection = withAnnex();
    Set<String> messages = new HashSet<>();

    for (String schema : List.of(annex + "_hidden", annex + "_missing")) {
      use(connection, schema);
      assertThat(reported(connection)).containsOnly(schema);
      messages.add(assertRefused("unknown-relation", () -> lines(connection, LABELS)).getMessage());
    }

    assertThat(messages).hasSize(1);
  }

  @Test
  void aFilterKeepsTheServersSchema() throws Exception {
    withAnnex();
    editPolicy("item*: {}", "item: {filter: \"%s = '%s'\"}".formatted(currentSchema(), annex));
    Connection connection = manager();

    use(connection, annex);

    assertThat(lines(connection, "SELECT count(*) FROM " + database.schema() + ".item"))
        .containsExactly("0");
  }

  @Test
  void thePolicysSchemaFollowsTheServersUntilTheCallerNamesOne() throws Exception {
    withAnnex();
    editPolicy("version: 1", "version: 1\ndefault_schema: " + database.schema());
    String url =
        engine == Engine.POSTGRES
            ? url("currentSchema=" + annex)
            : url().replace(database.schema(), annex);
    Connection connection = connect(url, Map.of("rowlatch.token", managerOf(1)));

    assertThat(lines(connection, LABELS)).containsExactly("annex");
    assertThat(lines(connection, COUNT)).containsExactly("2");
    assertThat(reported(connection)).containsOnly(annex);
    use(connection, annex);
    assertRefused("unknown-relation", () -> lines(connection, COUNT));
  }

  @Test
  void everyFormOfSearchPathMeansWhatItDoesToTheServer() throws Exception {
    assumeTrue(engine == Engine.POSTGRES);
    Connection connection = withAnnex();

    try (Connection plain = database.connect()) {
      for (String sql :
          List.of(
              "set search_path = '%s';",
              "SET search_path TO DEFAULT",
              "SET SESSION search_path TO \"$user\", %S, public",
              "RESET search_path",
              "SET SCHEMA '%s'",
              "SET search_path = \"public\", $$%s$$",
              "SET search_path /* again */ TO '$user', \"%s\"")) {
        plain.createStatement().execute(sql.formatted(annex));
        connection.createStatement().execute(sql.formatted(annex));
        assertThat(lines(connection, LABELS)).as(sql).isEqualTo(lines(plain, LABELS));
        assertThat(reported(connection)).as(sql).isEqualTo(reported(plain));
      }
    }
    connection.createStatement().execute("SET search_path = ''");
    assertThat(connection.getSchema()).isNull();
  }

  /** Adds a granted schema and a hidden one, each with a table named item. */
  private Connection withAnnex() throws SQLException, IOException {
    assumeTrue(engine != Engine.SQLITE);
    annex = database.schema() + "_annex";
    for (String schema : List.of(annex, annex + "_hidden")) {
      database.execute(
          "CREATE SCHEMA " + schema,
          "CREATE TABLE " + schema + ".item AS SELECT 1 AS id, 'annex' AS label");
    }
    editPolicy("item*: {}", "item*: {}\n      " + annex + ".item: {}");
    return manager();
  }

  private void use(Connection connection, String schema) throws SQLException {
    connection
        .createStatement()
        .execute(
            (engine == Engine.POSTGRES ? "SET search_path TO %s" : "use `%s`;").formatted(schema));
  }

  private String currentSchema() {
    return engine == Engine.POSTGRES ? "current_schema()" : "DATABASE()";
  }

  private List<String> reported(Connection connection) throws SQLException {
    return List.of(
        engine == Engine.POSTGRES ? connection.getSchema() : connection.getCatalog(),
        lines(connection, "SELECT " + currentSchema()).get(0));
  }
}
