package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rowlatch.testkit.Engine;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

/** A statement or result tells of its own execution alone, whatever the real driver shares. */
class SeparationTest extends ShopTest {
  private static final String ITEMS = "SELECT id FROM item";

  @Test
  void aStatementNeverGetsAnotherCallersWarnings() throws SQLException {
    assumeTrue(engine == Engine.MYSQL || engine == Engine.MARIADB);
    Connection connection = manager();
    Statement earlier = connection.createStatement();
    Statement later = connection.createStatement();
    try (var scope = Rowlatch.as(managerOf(2))) {
      earlier.executeQuery(COUNT);
    }
    later.executeQuery("SELECT name + 0 FROM customer");

    assertThat((Throwable) earlier.getWarnings()).isNull();
    assertThat((Throwable) later.getWarnings()).hasMessageContaining("Ann");
  }

  @Test
  void aClosedResultNeitherEndsWellNorTouchesTheNextOne() throws SQLException {
    Connection connection = manager();
    Statement statement = connection.createStatement();
    for (int mode : List.of(Statement.CLOSE_CURRENT_RESULT, Statement.KEEP_CURRENT_RESULT)) {
      ResultSet old = statement.executeQuery(ITEMS);
      assertThat(old.next()).isTrue();
      statement.getMoreResults(mode);
      ResultSet current = statement.executeQuery("SELECT name FROM customer ORDER BY id");
      assertThat(current.next()).isTrue();

      assertThat(old.isClosed()).isTrue();
      assertThatThrownBy(old::next).hasMessageContaining("closed");
      assertThatThrownBy(() -> old.getString(1)).hasMessageContaining("closed");
      old.close();
      assertThat(current.next()).isTrue();
      assertThat(current.getString(1)).isEqualTo("Bob");
    }

    ResultSet open = statement.executeQuery(ITEMS);
    connection.close();
    assertThat(open.isClosed()).isTrue();
    assertThatThrownBy(open::next).hasMessageContaining("closed");
  }

  @Test
  void aResultDoesNotNameTheTableBehindAViewOrAMask() throws Exception {
    database.execute("CREATE VIEW pay AS SELECT id, salary AS amount FROM payroll");
    editPolicy("item*: {}", "item*: {}\n      pay: {unfiltered: true}");
    editPolicy("email: redact", "id: {sql: (SELECT salary FROM payroll LIMIT 1)}");
    editPolicy("follows: {table: customer, via: customer_id}", "hide: [cents]");
    Statement statement = manager().createStatement();

    for (String sql :
        List.of(
            "SELECT amount FROM pay",
            "SELECT DISTINCT amount FROM pay",
            "SELECT * FROM (SELECT amount FROM pay) p",
            "SELECT id FROM customer",
            "SELECT DISTINCT id FROM customer")) {
      ResultSetMetaData columns = statement.executeQuery(sql).getMetaData();
      assertThat(columns.getCatalogName(1) + columns.getTableName(1) + columns.getColumnName(1))
          .as(sql)
          .doesNotContain("payroll", "salary");
    }
    assertThat(statement.executeQuery("SELECT label FROM item, pay").getMetaData().getTableName(1))
        .isEqualTo("item");
  }

  @Test
  void cancellingAnIdleStatementSparesTheOneThatRuns() throws Exception {
    assumeTrue(engine == Engine.POSTGRES);
    Connection connection = manager();
    Statement idle = connection.createStatement();
    idle.executeQuery(ITEMS);
    FutureTask<List<String>> waiting = new FutureTask<>(() -> lines(connection, COUNT));
    try (Connection locker = database.connect()) {
      locker.setAutoCommit(false);
      locker.createStatement().execute("LOCK TABLE customer");
      new Thread(waiting).start();
      String waiters =
          "SELECT 1 FROM pg_locks WHERE relation = 'customer'::regclass AND NOT granted";
      Eventually.holds(() -> !lines(locker, waiters).isEmpty());
      idle.cancel();
    }

    assertThat(waiting.get()).containsExactly("2");
  }
}
