package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.zaxxer.hikari.HikariDataSource;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Guarding a DataSource that the application also writes through. */
class DataSourceTest extends ShopTest {
  private final Deque<AutoCloseable> opened = new ArrayDeque<>();

  @AfterEach
  void closeAll() throws Exception {
    for (AutoCloseable resource : opened) {
      resource.close();
    }
  }

  @Test
  void onePoolServesTheAgentAndTheApplication() throws Exception {
    HikariDataSource pool = new HikariDataSource();
    opened.push(pool);
    pool.setJdbcUrl(database.url());
    pool.setMaximumPoolSize(1);
    RowlatchDataSource guarded = guard(pool);

    for (int round = 0; round < 3; round++) {
      try (var scope = Rowlatch.as(managerOf(2));
          Connection connection = guarded.getConnection()) {
        assertThat(lines(connection, COUNT)).containsExactly(String.valueOf(1 + round));
        assertRefused("not-read-only", () -> lines(connection, "DELETE FROM item"));
      }
      try (Connection connection = pool.getConnection()) {
        connection
            .createStatement()
            .execute(
                "INSERT INTO customer (id, store_id, email) VALUES (1%d, 2, '')".formatted(round));
      }
    }

    assertThat(trailFiles()).hasSize(1);
    assertThat(records("policy")).hasSize(1);
    assertRefused("unsupported-call", () -> guarded.unwrap(HikariDataSource.class));
    guarded.close();
    assertThatThrownBy(guarded::getConnection).hasMessageContaining("closed");
    assertThat(pool.isClosed()).isFalse();
  }

  @Test
  void neitherAnOpenResultNorATypeMapGoesBackWithAConnection() throws Exception {
    Connection plain = plain();
    try (var scope = Rowlatch.as(managerOf(1))) {
      Connection connection = guard(lending(plain)).getConnection();
      var rows = connection.createStatement().executeQuery("SELECT id FROM item");
      assertThat(rows.next()).isTrue();
      var types = connection.getTypeMap();
      types.put("point", String.class);
      connection.setTypeMap(types);
      connection.close();

      database.execute("DELETE FROM sale");
      assertThatThrownBy(rows::next).hasMessageContaining("closed");
      assertThat(plain.getTypeMap()).isEmpty();
    }
  }

  @Test
  void aSecondConnectionThatIsRefusedLeavesTheLastReadingInUse() throws Exception {
    try (var scope = Rowlatch.as(managerOf(1));
        Connection connection = guard(lending(plain())).getConnection()) {
      connection.setAutoCommit(false);
      assertThat(lines(connection, COUNT)).containsExactly("2");

      assertRefused("unknown-relation", () -> lines(connection, "SELECT * FROM absent"));
      assertThat(lines(connection, COUNT)).containsExactly("2");
    }
  }

  @Test
  void theCatalogIsKeptBetweenBorrows() throws Exception {
    RowlatchDataSource guarded = guard(lending(plain()));
    guarded.getConnection().close();
    database.execute("ALTER TABLE item ADD COLUMN colour INTEGER");

    try (var scope = Rowlatch.as(managerOf(1));
        Connection connection = guarded.getConnection()) {
      assertThat(connection.getMetaData().getColumns(null, null, "item", "colour").next())
          .isFalse();
      Rowlatch.refreshCatalog(connection);
      assertThat(connection.getMetaData().getColumns(null, null, "item", "colour").next()).isTrue();
    }
  }

  @Test
  void aConnectionIsReadOnlyWhileLentAndGoesBackAsItCame() throws Exception {
    for (boolean autoCommit : List.of(true, false)) {
      Connection plain = engine == Engine.POSTGRES ? plain("readOnlyMode=always") : plain();
      switch (engine) {
        case POSTGRES -> plain.createStatement().execute("SET statement_timeout = '7min'");
        case MYSQL -> plain.createStatement().execute("SET max_execution_time = 77000");
        case MARIADB -> plain.createStatement().execute("SET max_statement_time = 77.5");
        case SQLITE -> {}
      }
      plain.setAutoCommit(autoCommit);
      List<Object> before = state(plain);

      Connection connection = guard(lending(plain)).getConnection();
      assertThat(connection.getAutoCommit()).isEqualTo(autoCommit);
      connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
      connection.setNetworkTimeout(Runnable::run, 60_000);
      connection.setSchema("other");
      connection.setCatalog("other");
      connection.setAutoCommit(false);
      connection.rollback();
      assertThatThrownBy(() -> plain.createStatement().execute("DELETE FROM sale"))
          .hasMessageFindingMatch("(?i)read.?only");
      connection.close();

      assertThat(state(plain)).isEqualTo(before);
      assertThat(plain.createStatement().executeUpdate("UPDATE sale SET cents = 1")).isEqualTo(2);
      assertThatThrownBy(connection::commit).hasMessageContaining("closed");
      assertThat(connection.isClosed()).isTrue();
      plain.close();
    }
  }

  @Test
  void theApplicationsOpenTransactionIsLeftAlone() throws Exception {
    Connection plain = plain();
    plain.setAutoCommit(false);
    plain.createStatement().execute("DELETE FROM sale");

    assertThat((Throwable) assertRefused("connection", guard(lending(plain))::getConnection))
        .hasMessageContaining("transaction");

    assertThat(lines(plain, "SELECT count(*) FROM sale")).containsExactly("0");
    plain.rollback();
    assertThat(lines(plain, "SELECT count(*) FROM sale")).containsExactly("2");
  }

  @Test
  void aDriverThatWouldSendOtherTextIsRefused() throws Exception {
    assumeTrue(engine != Engine.SQLITE);
    List<Connection> unfit = new ArrayList<>();
    if (engine == Engine.POSTGRES) {
      unfit.add(plain("preferQueryMode=simple"));
    } else {
      unfit.add(plain("characterEncoding=GBK"));
      unfit.add(after(plain("characterEncoding=GBK"), "SET NAMES utf8mb4"));
      unfit.add(plain("maxRows=3"));
      unfit.add(after(plain(), "SET sql_select_limit = 3"));
    }

    for (Connection plain : unfit) {
      assertRefused("connection", guard(lending(plain))::getConnection);
      assertThat(plain.createStatement().executeUpdate("UPDATE sale SET cents = 1")).isEqualTo(2);
    }
  }

  @Test
  void aChangedRuleForBackslashesIsFollowedOrRefused() throws Exception {
    assumeTrue(engine != Engine.SQLITE);
    if (engine == Engine.POSTGRES) {
      Connection plain = after(plain(), "SET standard_conforming_strings = off");
      try (Connection connection = guard(lending(plain)).getConnection()) {
        assertThat(lines(connection, "SELECT 'a\\'; DELETE FROM item; --'"))
            .containsExactly("a'; DELETE FROM item; --");
      }
      return;
    }
    String mode = "sessionVariables=sql_mode='NO_BACKSLASH_ESCAPES'";

    assertRefused(
        "connection",
        guard(lending(after(plain(), "SET sql_mode = 'NO_BACKSLASH_ESCAPES'")))::getConnection);
    assertRefused(
        "connection", guard(lending(after(plain(mode), "SET sql_mode = ''")))::getConnection);
    try (Connection connection = guard(lending(plain(mode))).getConnection()) {
      assertThat(lines(connection, "SELECT 'a\\'")).containsExactly("a\\");
    }
  }

  @Test
  void escapesAndSeveralStatementsLeadNowhere() throws Exception {
    assumeTrue(engine == Engine.MYSQL || engine == Engine.MARIADB);
    String braces = "SELECT 1 AS `{d '2020-01-01'}`";

    try (Connection connection = guard(lending(plain("allowMultiQueries=true"))).getConnection()) {
      assertThatThrownBy(() -> lines(connection, "SELECT 1; SELECT * FROM payroll"))
          .hasMessageStartingWith("[rowlatch:");
      assertThat(Rows.of(connection, braces).labels()).containsExactly("{d '2020-01-01'}");
      assertRefused("unsupported-sql", connection.prepareStatement(braces)::executeQuery);
      assertThat(Rows.of(connection.prepareStatement("SELECT '{\"a\": 1}'").executeQuery()).lines())
          .containsExactly("{\"a\": 1}");
    }
  }

  /** What the application could notice, read without leaving a transaction open. */
  private List<Object> state(Connection plain) throws SQLException {
    String sql =
        switch (engine) {
          case POSTGRES ->
              """
              SELECT current_setting('default_transaction_read_only'),
                current_setting('statement_timeout'), current_schema()""";
          case MYSQL -> "SELECT @@transaction_read_only, @@max_execution_time, DATABASE()";
          case MARIADB -> "SELECT @@tx_read_only, @@max_statement_time, DATABASE()";
          case SQLITE -> "PRAGMA query_only";
        };
    List<Object> state =
        List.of(
            lines(plain, sql),
            plain.isReadOnly(),
            plain.getAutoCommit(),
            plain.getTransactionIsolation(),
            plain.getNetworkTimeout());
    if (!plain.getAutoCommit()) {
      plain.rollback();
    }
    return state;
  }

  private RowlatchDataSource guard(DataSource real) {
    RowlatchDataSource guarded = new RowlatchDataSource(real, policy().toString());
    opened.push(guarded);
    return guarded;
  }

  private Connection plain(String... parameters) throws SQLException {
    Connection plain = DriverManager.getConnection(url(parameters).replace("rowlatch:", ""));
    opened.push(plain);
    return plain;
  }

  private static Connection after(Connection connection, String sql) throws SQLException {
    connection.createStatement().execute(sql);
    return connection;
  }

  /** A pool of one that resets nothing, so that whatever is left behind shows. */
  private static DataSource lending(Connection plain) {
    Connection lent =
        proxy(
            Connection.class,
            (self, method, arguments) ->
                method.getName().equals("close") ? null : forward(plain, method, arguments));
    Object identity = new Object();
    return proxy(
        DataSource.class,
        (self, method, arguments) ->
            method.getName().equals("getConnection") ? lent : forward(identity, method, arguments));
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static Object forward(Object target, Method method, Object[] arguments) throws Throwable {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException failure) {
      throw failure.getCause();
    }
  }
}
