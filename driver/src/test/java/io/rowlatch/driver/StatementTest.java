package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import java.io.StringReader;
import java.sql.Connection;
import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import javax.sql.rowset.serial.SerialBlob;
import javax.sql.rowset.serial.SerialClob;
import org.junit.jupiter.api.Test;

class StatementTest extends ShopTest {
  @Test
  void parametersKeepTheirPlaces() throws SQLException {
    PreparedStatement statement =
        manager()
            .prepareStatement(
                "SELECT c.name, i.id FROM customer c, item i WHERE c.name = ? AND i.id > ?"
                    + " ORDER BY i.id LIMIT ? OFFSET ?");
    statement.setCharacterStream(1, new StringReader("Bobby"), 3);
    statement.setObject(2, 10L);
    statement.setInt(3, 2);
    statement.setInt(4, 1);
    assertThat(Rows.of(statement.executeQuery()).lines()).containsExactly("Bob|12", "Bob|13");

    statement.setInt(3, 1);
    assertThat(Rows.of(statement.executeQuery()).lines()).containsExactly("Bob|12");

    statement.clearParameters();
    assertRefused("unsupported-call", statement::executeQuery);
    assertThatThrownBy(() -> statement.setInt(5, 0)).hasMessageContaining("no parameter 5");
  }

  @Test
  void aValueIsTakenWhenItIsSet() throws SQLException {
    PreparedStatement statement = manager().prepareStatement("SELECT ?");
    Date day = Date.valueOf("2020-01-02");
    statement.setDate(1, day);
    day.setTime(0);

    ResultSet result = statement.executeQuery();

    assertThat(result.next()).isTrue();
    assertThat(result.getDate(1)).hasToString("2020-01-02");
  }

  @Test
  void aStatementIsDescribedBeforeItRuns() throws SQLException {
    PreparedStatement statement =
        manager().prepareStatement("SELECT * FROM customer WHERE id > ? LIMIT ?");

    assertThat(statement.getParameterMetaData().getParameterCount()).isEqualTo(2);
    assertThat(statement.getMetaData().getColumnCount()).isEqualTo(5);
    assertThat(statement.getMetaData().getColumnLabel(2)).isEqualTo("store_id");
    if (engine == Engine.POSTGRES) {
      assertThat(statement.getParameterMetaData().getParameterType(1)).isEqualTo(Types.INTEGER);
    }
  }

  @Test
  void largeValuesTravelInsideTheStatement() throws SQLException {
    PreparedStatement statement = manager().prepareStatement("SELECT ?, ?");
    statement.setBlob(1, new SerialBlob(new byte[] {1, 2}));
    statement.setObject(2, new SerialClob("long text".toCharArray()), Types.CLOB);

    ResultSet result = statement.executeQuery();

    assertThat(result.next()).isTrue();
    assertThat(result.getBlob(1).getBytes(1, 2)).containsExactly(1, 2);
    assertThat(result.getClob(2).getSubString(1, 100)).isEqualTo("long text");
  }

  @Test
  void resultsEndAsJdbcSays() throws SQLException {
    Statement statement = manager().createStatement();
    assertThat(statement.execute(COUNT, Statement.RETURN_GENERATED_KEYS)).isTrue();
    ResultSet first = statement.getResultSet();
    assertThat(statement.getGeneratedKeys().next()).isFalse();

    assertThat(statement.getMoreResults()).isFalse();
    assertThat(first.isClosed()).isTrue();
    assertThat(statement.getResultSet()).isNull();
    assertThat(statement.getUpdateCount()).isEqualTo(-1);

    statement.closeOnCompletion();
    statement.executeQuery(COUNT);
    statement.executeQuery(COUNT).close();
    assertThat(statement.isClosed()).isTrue();
  }

  @Test
  void theHostCanSeeWhatWasSent() throws Exception {
    Statement statement = manager().createStatement();
    RowlatchStatement sent = statement.unwrap(RowlatchStatement.class);

    statement.executeQuery(COUNT);
    assertThat(sent.executedSql()).contains(trail("statement", "executed_sql").get(0));

    assertRefused("not-read-only", () -> statement.executeQuery("DELETE FROM item"));
    assertThat(sent.executedSql()).isEmpty();
  }

  @Test
  void aDatabaseErrorKeepsItsStateAndCodeAndNothingElse() throws SQLException {
    String failing =
        switch (engine) {
          case POSTGRES -> "SELECT 1 / (store_id - 1) FROM customer";
          case MYSQL, MARIADB -> "SELECT 9223372036854775807 + store_id FROM customer";
          case SQLITE -> "SELECT abs(-9223372036854775807 - store_id) FROM customer";
        };
    SQLException plain;
    try (Connection owner = database.connect()) {
      plain = catchThrowableOfType(SQLException.class, () -> lines(owner, failing));
    }

    SQLException guarded =
        catchThrowableOfType(SQLException.class, () -> lines(manager(), failing));

    assertThat(guarded.getSQLState()).isEqualTo(plain.getSQLState());
    assertThat(guarded.getErrorCode()).isEqualTo(plain.getErrorCode());
    assertThat(guarded.getClass().getPackageName()).isEqualTo("java.sql");
    assertThat((Throwable) guarded).hasNoCause().hasMessageNotContaining("[rowlatch:");
  }

  @Test
  void warningsPassThroughToTheirOwnStatement() throws SQLException {
    assumeTrue(engine == Engine.MYSQL || engine == Engine.MARIADB);
    Statement statement = manager().createStatement();

    Rows.of(statement.executeQuery("SELECT id FROM customer WHERE name = 5"));
    assertThat(statement.getWarnings().getMessage()).contains("Ann");
    assertThat(statement.getWarnings().getErrorCode()).isEqualTo(1292);

    Rows.of(statement.executeQuery("SELECT 1"));
    assertThat((Throwable) statement.getWarnings()).isNull();
  }
}
