package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rowlatch.testkit.Engine;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ConnectingTest extends ShopTest {
  @Test
  void settingsInTheUrlWinAndNeverShow() throws SQLException {
    String token = managerOf(2);
    String policy = URLEncoder.encode(policy().toString(), StandardCharsets.UTF_8);
    Connection connection =
        connect(
            url("rowlatch.policy=" + policy, "rowlatch.token=" + token),
            Map.of("rowlatch.policy", "missing.yaml", "rowlatch.token", managerOf(1)));

    assertThat(lines(connection, "SELECT name FROM customer")).containsExactly("Cy");
    assertThat(connection.getMetaData().getURL()).isEqualTo(url().replaceFirst("\\?.*", ""));
    assertThat(connection + real(connection).getMetaData().getURL())
        .doesNotContain(token, "rowlatch.policy");
  }

  @Test
  void aWrongSettingIsNamed() {
    assertRefused("policy", () -> DriverManager.getConnection(url()));
    assertThat(
            assertRefused("connection", () -> connect(url("rowlatch.tokn=x"), Map.of()))
                .getMessage())
        .contains("rowlatch.token?");
    assertRefused("connection", () -> connect(url("rowlatch.catalogTtl=soon"), Map.of()));
    assertRefused("connection", () -> connect(url() + ";rowlatch.token=abc", Map.of()));
  }

  @Test
  void theBuiltInPolicyNeedsNoFile() throws SQLException {
    Connection connection =
        connect(
            url(),
            Map.of("rowlatch.policy", "builtin:read-only", "rowlatch.auditDir", folder.toString()));

    assertThat(lines(connection, COUNT)).containsExactly("3");
    assertRefused("not-read-only", () -> lines(connection, "DELETE FROM customer"));
  }

  @Test
  void theServerItselfAllowsNoWrite() throws SQLException {
    String[] loosening =
        switch (engine) {
          case POSTGRES ->
              new String[] {
                "readOnlyMode=always", "options=-c%20default_transaction_read_only=off"
              };
          case MYSQL, MARIADB -> new String[] {"readOnlyPropagatesToServer=false"};
          case SQLITE -> new String[] {"open_mode=6", "journal_mode=WAL", "user_version=7"};
        };
    Connection connection = connect(url(loosening), Map.of());
    connection.setReadOnly(false);

    for (boolean autoCommit : List.of(true, false, true)) {
      connection.setAutoCommit(autoCommit);
      try (Statement behindTheGuard = real(connection).createStatement()) {
        assertThatThrownBy(() -> behindTheGuard.execute("DELETE FROM item"))
            .hasMessageFindingMatch("(?i)read.?only");
      }
    }
    assertThat(connection.isReadOnly()).isTrue();
  }

  @Test
  void theServerKeepsTheLongestTimeout() throws SQLException {
    assumeTrue(engine != Engine.SQLITE, "there is no server");

    assertThat(serverTimeoutMillis(engine, manager())).containsExactly("30000");
  }

  static List<String> serverTimeoutMillis(Engine engine, Connection guarded) throws SQLException {
    String inMillis =
        switch (engine) {
          case POSTGRES -> "SELECT setting FROM pg_settings WHERE name = 'statement_timeout'";
          case MYSQL -> "SELECT @@max_execution_time";
          default -> "SELECT CAST(@@max_statement_time * 1000 AS SIGNED)";
        };

    return lines(real(guarded), inMillis);
  }

  @Test
  void aMissingFileIsNotCreated() {
    assumeTrue(engine == Engine.SQLITE);
    Path missing = folder.resolve("missing.db");

    for (String target : List.of(missing.toString(), "file:" + missing + "?mode=rwc")) {
      assertThatThrownBy(() -> connect("jdbc:rowlatch:sqlite:" + target, Map.of()))
          .hasMessageContaining("SQLITE_CANTOPEN");
    }
    assertThat(missing).doesNotExist();
  }

  @Test
  void aConnectionOpenedAfterAnEditObeysIt() throws Exception {
    Connection before = manager();
    editPolicy("store_id = :store_id", "store_id > :store_id");

    assertThat(lines(manager(), "SELECT name FROM customer")).containsExactly("Cy");
    assertThat(lines(before, COUNT)).containsExactly("1");
    assertThat(trail("policy", "hash")).hasSize(2).doesNotHaveDuplicates();
  }

  @Test
  void aBrokenFileMeansNoConnection() throws IOException {
    editPolicy("store_id = :store_id", "store_id = :no_such_attribute");
    assertThat(assertRefused("policy", this::manager).getMessage()).contains("policy.yaml:13");

    Files.writeString(folder.resolve("glossary.yaml"), "version: 1\ntabels: {}");
    assertThat(assertRefused("policy", this::manager).getMessage()).contains("glossary.yaml:2");
    assertThat(ownThreads()).isEmpty();
  }

  @Test
  void nothingIsHeldAfterTheLastConnection() throws Exception {
    Connection first = manager();
    Connection second = manager();
    assertThat(ownThreads()).containsOnlyOnce("rowlatch-watchdog");

    first.close();
    first.close();
    assertThat(lines(second, COUNT)).containsExactly("2");
    second.abort(Runnable::run);

    assertThat(ownThreads()).isEmpty();
    assertThat(real(second).isClosed()).isTrue();
    assertThatThrownBy(second::createStatement).hasMessageContaining("closed");
  }

  @Test
  void transactionsOutliveARefusal() throws SQLException {
    Connection connection = manager();
    connection.setAutoCommit(false);
    assertThat(lines(connection, COUNT)).containsExactly("2");
    Savepoint savepoint = connection.setSavepoint("it's `odd\"");

    assertRefused("unknown-relation", () -> lines(connection, "SELECT * FROM payroll"));
    assertRefused("not-read-only", () -> lines(connection, "DELETE FROM item"));

    connection.rollback(savepoint);
    assertThat(lines(connection, COUNT)).containsExactly("2");
    connection.commit();
    connection.rollback();
  }

  @Test
  void anotherSchemaChangesNamesAndWidensNothing() throws Exception {
    assumeTrue(engine != Engine.SQLITE, "there is one schema");
    String other = "other_" + UUID.randomUUID().toString().substring(0, 8);
    database.execute(
        "CREATE SCHEMA " + other,
        "CREATE TABLE " + other + ".item AS SELECT 7 AS id",
        "CREATE TABLE " + other + ".supplier AS SELECT 8 AS id");
    try {
      editPolicy("item*: {}", "item*: {}\n      " + other + ".item: {}");
      Connection connection = manager();
      connection.setSchema(other);
      connection.setCatalog(other);

      assertThat(engine == Engine.POSTGRES ? connection.getSchema() : connection.getCatalog())
          .isEqualTo(other);
      assertThat(lines(connection, "SELECT id FROM item")).containsExactly("7");
      assertRefused("unknown-relation", () -> lines(connection, "SELECT id FROM supplier"));
      assertThat(lines(connection, "SELECT count(*) FROM " + database.schema() + ".customer"))
          .containsExactly("2");
    } finally {
      database.execute("DROP SCHEMA " + other + (engine == Engine.POSTGRES ? " CASCADE" : ""));
    }
  }

  private static Connection real(Connection guarded) throws SQLException {
    return guarded.unwrap(GuardedConnection.class).session.real();
  }

  private static List<String> ownThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .map(Thread::getName)
        .filter(name -> name.startsWith("rowlatch-"))
        .toList();
  }
}
