package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestTokens;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class LimitsTest extends ShopTest {
  private static final String ALL = "SELECT id FROM item ORDER BY id";
  private static final String ENDLESS =
      "SELECT max(a.id * b.id % (c.id + d.id + e.id + f.id))"
          + " FROM item a, item b, item c, item d, item e, item f";

  @Test
  void readingPastTheCapThrowsEveryTime() throws Exception {
    ResultSet result = connect(TestTokens.of("capped")).createStatement().executeQuery(ALL);

    for (int row = 1; row <= 5; row++) {
      assertThat(result.next()).isTrue();
      assertThat(result.getInt(1)).isEqualTo(row);
    }
    assertThat(assertRefused("row-cap", result::next).getMessage()).contains("more than 5 rows");
    assertRefused("row-cap", result::next);
    assertThat(trail("result", "rows", "truncated")).containsExactly("5|true");
  }

  @Test
  void truncatingWarnsUntilTheNextExecution() throws SQLException {
    Statement statement = connect(TestTokens.of("clipped")).createStatement();

    assertThat(Rows.of(statement.executeQuery(ALL)).lines()).hasSize(5);
    assertThat(statement.getWarnings().getMessage()).startsWith("[rowlatch:truncated]");

    assertThat(Rows.of(statement.executeQuery(ALL + " LIMIT 5")).lines()).hasSize(5);
    assertThat((Throwable) statement.getWarnings()).isNull();
  }

  @Test
  void setMaxRowsLowersTheCapAndCannotRaiseIt() throws SQLException {
    Statement statement = connect(TestTokens.of("capped")).createStatement();

    for (int rows : List.of(2, 5)) {
      statement.setMaxRows(rows);
      assertThat(Rows.of(statement.executeQuery(ALL)).lines()).hasSize(rows);
    }
    statement.setMaxRows(6);
    assertRefused("row-cap", () -> Rows.of(statement.executeQuery(ALL)));
  }

  @Test
  void theCapHoldsWhereNoLimitFits() throws SQLException {
    assumeTrue(engine != Engine.MYSQL, "a LIMIT always fits");
    String sql =
        engine == Engine.SQLITE
            ? "VALUES (1), (2), (3), (4), (5), (6), (7), (8), (9)"
            : "SELECT a.id FROM item a, item b ORDER BY a.id FETCH FIRST 1 ROWS WITH TIES";

    assertRefused("row-cap", () -> lines(connect(TestTokens.of("capped")), sql));
    assertThat(lines(connect(TestTokens.of("clipped")), sql)).hasSize(5);
  }

  @Test
  void scrollingCannotPassTheCapOrHideIt() throws SQLException {
    assumeTrue(engine != Engine.SQLITE, "its results do not scroll");
    ResultSet capped = scrolling("capped").executeQuery(ALL);
    assertThat(capped.absolute(5)).isTrue();
    assertThat(capped.isLast()).isFalse();
    assertRefused("row-cap", capped::next);
    assertRefused("row-cap", capped::last);
    assertRefused("row-cap", capped::afterLast);
    assertRefused("row-cap", () -> capped.absolute(6));
    assertRefused("row-cap", () -> capped.absolute(-1));
    assertThat(capped.previous()).isTrue();
    assertThat(capped.getInt(1)).isEqualTo(4);

    Statement statement = scrolling("clipped");
    ResultSet clipped = statement.executeQuery(ALL);
    assertThat(clipped.absolute(6)).isFalse();
    assertThat(clipped.previous()).isTrue();
    assertThat(clipped.getInt(1)).isEqualTo(5);
    assertThat(clipped.last()).isTrue();
    assertThat(clipped.getRow()).isEqualTo(5);
    assertThat(statement.getWarnings().getMessage()).startsWith("[rowlatch:truncated]");
  }

  @Test
  void theRolesTimeoutStopsAQueryAndTheConnectionLives() throws Exception {
    Connection connection = connect(TestTokens.of("capped"));
    Statement statement = connection.createStatement();
    statement.setQueryTimeout(3600);

    SQLException timeout = assertRefused("timeout", () -> Rows.of(statement.executeQuery(ENDLESS)));

    assertThat((Throwable) timeout)
        .isInstanceOf(SQLTimeoutException.class)
        .hasMessageContaining("0.7 s");
    assertThat(lines(connection, "SELECT count(*) FROM item")).containsExactly("100");
    assertThat(trail("result", "error").get(0)).contains("timeout");
  }

  @Test
  void theConnectionOutlivesATimeoutBesideAnOpenResult() throws SQLException {
    Connection connection = connect(TestTokens.of("capped"));
    ResultSet other = connection.createStatement().executeQuery(ALL);
    assertThat(other.next()).isTrue();
    Statement statement = connection.createStatement();

    assertRefused("timeout", () -> Rows.of(statement.executeQuery(ENDLESS)));

    assertThat(Rows.of(statement.executeQuery(ALL + " LIMIT 1")).lines()).containsExactly("1");
    if (engine == Engine.SQLITE) {
      assertRefused("timeout", other::next);
    } else {
      assertThat(other.next()).isTrue();
    }
  }

  @Test
  void theTimeoutHoldsWhileRowsAreRead() throws SQLException {
    Connection connection = connect(TestTokens.of("capped"));
    connection.setAutoCommit(false);
    Statement statement = connection.createStatement();
    statement.setFetchSize(1);

    assertRefused(
        "timeout", () -> Rows.of(statement.executeQuery("SELECT 1 UNION ALL " + ENDLESS)));

    connection.rollback();
    assertThat(lines(connection, "SELECT 1")).containsExactly("1");
  }

  @Test
  void theCallersShorterTimeoutHolds() throws SQLException {
    Statement statement = manager().createStatement();
    statement.setQueryTimeout(1);

    assertThat(
            assertRefused("timeout", () -> Rows.of(statement.executeQuery(ENDLESS))).getMessage())
        .contains("of 1 s");
  }

  @Test
  void closingTheConnectionStopsAQueryThatIsRunning() throws Exception {
    editPolicy("{max_rows: 500}", "{max_rows: 500, timeout: 1h}");
    Connection connection = manager();
    FutureTask<List<String>> query = new FutureTask<>(() -> lines(connection, ENDLESS));
    new Thread(query).start();
    while (records("statement").isEmpty()) {
      Thread.sleep(10);
    }
    Thread.sleep(200);

    connection.close();

    assertThatThrownBy(() -> query.get(1, TimeUnit.MINUTES)).hasCauseInstanceOf(SQLException.class);
    assertThat(records("result")).hasSize(1);
  }

  @Test
  void aSlowReaderIsNotTimedOut() throws Exception {
    ResultSet result = connect(TestTokens.of("capped")).createStatement().executeQuery(ALL);
    assertThat(result.next()).isTrue();

    Thread.sleep(900);

    assertThat(result.next()).isTrue();
  }

  private Statement scrolling(String role) throws SQLException {
    return connect(TestTokens.of(role))
        .createStatement(ResultSet.TYPE_SCROLL_SENSITIVE, ResultSet.CONCUR_UPDATABLE);
  }
}
