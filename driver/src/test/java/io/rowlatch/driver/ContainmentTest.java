package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** No JDBC call leads to an object of the real driver's, or to SQL that was not checked. */
class ContainmentTest extends ShopTest {
  private static final String DELETE = "DELETE FROM item";
  private static final Set<String> ENDS_THE_TEST = Set.of("close", "abort", "free");

  /** These have no way back to a connection. */
  private static final Set<Class<?>> PLAIN_VALUES =
      Set.of(Savepoint.class, java.sql.SQLXML.class, java.sql.RowId.class);

  /** Defaults that do nothing, refuse, or only look at their argument. */
  private static final Set<String> HARMLESS_DEFAULTS =
      Set.of(
          "beginRequest",
          "endRequest",
          "setShardingKey",
          "setShardingKeyIfValid",
          "isSimpleIdentifier");

  private interface Maker {
    Object make() throws SQLException;
  }

  @Test
  void everyMethodIsDecidedAndReturnsNothingOfTheVendors() throws Exception {
    Connection connection = manager();
    String values = engine == Engine.POSTGRES ? "SELECT ARRAY[1, 2]" : "SELECT name FROM customer";
    Maker row = () -> onFirstRow(connection.createStatement().executeQuery(values));
    Map<Maker, Class<?>> subjects = new LinkedHashMap<>();
    subjects.put(() -> connection, Connection.class);
    subjects.put(connection::createStatement, Statement.class);
    subjects.put(() -> connection.prepareStatement(values), PreparedStatement.class);
    subjects.put(connection::getMetaData, DatabaseMetaData.class);
    subjects.put(row, ResultSet.class);
    subjects.put(() -> onFirstRow(connection.getMetaData().getTypeInfo()), ResultSet.class);
    subjects.put(() -> ((ResultSet) row.make()).getMetaData(), ResultSetMetaData.class);
    subjects.put(
        () -> connection.prepareStatement("SELECT ?").getParameterMetaData(),
        ParameterMetaData.class);
    if (engine == Engine.POSTGRES) {
      Maker array = () -> ((ResultSet) row.make()).getArray(1);
      subjects.put(array, Array.class);
      subjects.put(() -> onFirstRow(((Array) array.make()).getResultSet()), ResultSet.class);
    }

    int jdbcObjects = 0;
    for (Map.Entry<Maker, Class<?>> subject : subjects.entrySet()) {
      for (Method method : subject.getValue().getMethods()) {
        if (!Modifier.isStatic(method.getModifiers())
            && !ENDS_THE_TEST.contains(method.getName())) {
          jdbcObjects += check(subject.getKey(), method, connection) ? 1 : 0;
        }
      }
    }
    assertThat(jdbcObjects).isGreaterThan(50);
  }

  /** Returns whether the method gave a JDBC object. */
  private static boolean check(Maker maker, Method method, Connection connection) throws Exception {
    Class<?> returned = method.getReturnType();
    boolean mayGiveJdbcObject = returned.isInterface() || returned == Object.class;
    if (!mayGiveJdbcObject && !method.isDefault()) {
      return false;
    }
    Object target = maker.make();
    if (!HARMLESS_DEFAULTS.contains(method.getName())) {
      Method decided = target.getClass().getMethod(method.getName(), method.getParameterTypes());
      assertThat(decided.getDeclaringClass().getPackageName())
          .as("%s", method)
          .startsWith("io.rowlatch");
    }
    Object answer =
        mayGiveJdbcObject && !PLAIN_VALUES.contains(returned) ? invoke(target, method) : null;
    if (answer instanceof Connection) {
      assertThat(answer).as("%s", method).isSameAs(connection);
    }
    boolean jdbcObject = answer instanceof java.sql.Wrapper || answer instanceof Array;
    if (answer != null) {
      assertThat(answer.getClass().getName())
          .as("%s", method)
          .matches(jdbcObject ? "io\\.rowlatch\\..*" : "(io\\.rowlatch|java|\\[).*");
    }
    return jdbcObject;
  }

  private static Object invoke(Object target, Method method) throws Exception {
    Object[] arguments = new Object[method.getParameterCount()];
    for (int index = 0; index < arguments.length; index++) {
      arguments[index] = argument(target, method.getParameterTypes()[index], index);
    }
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException failure) {
      assertThat(failure.getCause()).as("%s", method).isInstanceOf(SQLException.class);
      return null;
    }
  }

  private static Object argument(Object target, Class<?> type, int index) throws SQLException {
    if (type == String.class && target instanceof ResultSet result) {
      return result.getMetaData().getColumnLabel(1);
    } else if (type == String.class) {
      return target instanceof DatabaseMetaData ? null : COUNT;
    } else if (type == Class.class) {
      return Object.class;
    } else if (type == int.class) {
      return 1;
    } else if (type == long.class) {
      return 1L;
    } else if (type == boolean.class) {
      return false;
    } else if (type == Object[].class) {
      return new Object[] {index};
    }
    return type == Map.class ? Map.of() : null;
  }

  @Test
  void unwrapStopsAtRowlatch() throws SQLException {
    Connection connection = manager();
    try (Connection plain = database.connect();
        Statement plainStatement = plain.createStatement()) {
      assertThat(connection.isWrapperFor(plain.getClass())).isFalse();
      assertRefused("unsupported-call", () -> connection.unwrap(plain.getClass()));
      assertRefused(
          "unsupported-call", () -> connection.createStatement().unwrap(plainStatement.getClass()));
    }
  }

  @Test
  void everyWayOfWritingIsRefusedAndRecorded() throws Exception {
    Connection connection = manager();
    Statement statement = connection.createStatement();
    PreparedStatement prepared = connection.prepareStatement(DELETE, new String[] {"id"});

    assertRefused("not-read-only", () -> statement.executeUpdate(DELETE));
    assertRefused("not-read-only", () -> statement.executeLargeUpdate(DELETE, new int[] {1}));
    assertRefused("not-read-only", () -> statement.execute(DELETE, new String[] {"id"}));
    assertRefused("not-read-only", () -> statement.addBatch(DELETE));
    assertRefused("not-read-only", prepared::execute);
    assertRefused("not-read-only", prepared::executeUpdate);
    assertRefused("not-read-only", prepared::addBatch);
    assertRefused("not-read-only", () -> connection.prepareCall(DELETE));
    assertRefused("unsupported-call", () -> connection.prepareStatement(COUNT).execute(DELETE));

    assertThat(statement.executeBatch()).isEmpty();
    assertThat(trail("statement", "decision", "sql")).hasSize(9).containsOnly("deny|" + DELETE);
    assertThat(lines(connection, "SELECT count(*) FROM item")).containsExactly("100");
  }

  @Test
  void aResultCanBeNeitherChangedNorReadAgain() throws SQLException {
    ResultSet result =
        onFirstRow(
            manager()
                .createStatement(ResultSet.TYPE_FORWARD_ONLY, ResultSet.CONCUR_UPDATABLE)
                .executeQuery("SELECT id, email FROM customer"));

    assertThat(result.getConcurrency()).isEqualTo(ResultSet.CONCUR_READ_ONLY);
    assertRefused("not-read-only", () -> result.updateString("email", "x"));
    assertRefused("not-read-only", result::refreshRow);
    assertRefused("not-read-only", result::deleteRow);
    assertThat(result.getString("EMAIL")).isEqualTo("******");
  }

  @Test
  void clientInfoStaysInTheClient() throws SQLException {
    Connection connection = manager();

    connection.setClientInfo("ApplicationName", "*/ broken");

    assertThat(connection.getClientInfo("ApplicationName")).isEqualTo("*/ broken");
    assertThat(lines(connection, COUNT)).containsExactly("2");
  }

  @Test
  void aValueIsNeverTakenForACursorOrALargeObject() throws SQLException {
    assumeTrue(engine == Engine.POSTGRES);
    database.execute(
        "CREATE TABLE item_file AS SELECT lo_from_bytea(0, 'secret') AS file,"
            + " 'portal'::refcursor AS cursor, ARRAY['portal'::refcursor] AS cursors");
    Connection connection = manager();
    connection.setAutoCommit(false);

    ResultSet result =
        onFirstRow(connection.createStatement().executeQuery("SELECT * FROM item_file"));

    assertRefused("unsupported-call", () -> result.getBlob("file"));
    assertRefused("unsupported-call", () -> result.getClob("file"));
    assertRefused("unsupported-call", () -> result.getObject("file", Blob.class));
    assertThat(result.getObject("cursor")).isEqualTo("portal");
    assertThat(onFirstRow(result.getArray("cursors").getResultSet()).getObject(2))
        .isEqualTo("portal");
  }

  @Test
  void anArrayCanBeBound() throws SQLException {
    assumeTrue(engine == Engine.POSTGRES);
    Connection connection = manager();
    PreparedStatement statement =
        connection.prepareStatement("SELECT name FROM customer WHERE id = ANY (?)");

    statement.setArray(1, connection.createArrayOf("int4", new Object[] {2, 3}));

    assertThat(Rows.of(statement.executeQuery()).lines()).containsExactly("Bob");
  }

  private static ResultSet onFirstRow(ResultSet result) throws SQLException {
    assertThat(result.next()).isTrue();
    return result;
  }
}
