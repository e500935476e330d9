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
import java.sql.CallableStatement;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.Ref;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLXML;
import java.sql.Savepoint;
import java.sql.Statement;
import java.sql.Struct;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.sql.rowset.serial.SerialBlob;
import org.junit.jupiter.api.Test;

/** No JDBC call leads to an object of the real driver's, or to SQL that was not checked. */
class ContainmentTest extends ShopTest {
  private static final String DELETE = "DELETE FROM item";
  private static final Set<String> ENDS_THE_TEST = Set.of("close", "abort", "free");

  /** A vendor's object of these kinds is a value: none of its methods gives a JDBC object. */
  private static final Set<Class<?>> PLAIN_VALUES = Set.of(Savepoint.class, SQLXML.class);

  private static final List<Class<?>> KINDS =
      List.of(
          Connection.class,
          CallableStatement.class,
          PreparedStatement.class,
          Statement.class,
          ResultSet.class,
          DatabaseMetaData.class,
          ResultSetMetaData.class,
          ParameterMetaData.class,
          Array.class,
          Blob.class,
          Clob.class,
          Ref.class,
          Struct.class);

  /** Defaults that do nothing, refuse, or only look at their argument. */
  private static final Set<String> HARMLESS_DEFAULTS =
      Set.of(
          "beginRequest",
          "endRequest",
          "setShardingKey",
          "setShardingKeyIfValid",
          "isSimpleIdentifier");

  private interface Maker {
    Object make() throws Exception;
  }

  /** Walks from a connection along every method that can return an object. */
  @Test
  void everyMethodIsDecidedAndReturnsNothingOfTheVendors() throws Exception {
    Connection connection = manager();
    String values = engine == Engine.POSTGRES ? "SELECT ARRAY[1, 2]" : "SELECT name FROM customer";
    int scrolling =
        engine == Engine.SQLITE ? ResultSet.TYPE_FORWARD_ONLY : ResultSet.TYPE_SCROLL_SENSITIVE;
    Deque<Maker> pending = new ArrayDeque<>();
    pending.add(() -> connection);
    pending.add(() -> connection.createStatement().executeQuery(values));
    pending.add(
        () ->
            connection.createStatement(scrolling, ResultSet.CONCUR_UPDATABLE).executeQuery(values));
    pending.add(() -> connection.prepareStatement(values));
    pending.add(() -> connection.getMetaData().getTypeInfo());
    Set<Class<?>> visited = new HashSet<>();
    Set<Class<?>> kindsReached = new HashSet<>();

    while (!pending.isEmpty()) {
      Maker maker = pending.remove();
      Object subject = maker.make();
      if (visited.add(subject.getClass())) {
        Class<?> kind = kindOf(subject).orElseThrow();
        kindsReached.add(kind);
        assertThat(subject.getClass().getPackageName()).isEqualTo("io.rowlatch.driver");
        for (Method method : kind.getMethods()) {
          if (!ENDS_THE_TEST.contains(method.getName())) {
            checkIsDecided(subject, method);
            follow(maker, method, connection).ifPresent(pending::add);
          }
        }
      }
    }

    assertThat(kindsReached)
        .contains(
            Statement.class,
            ResultSetMetaData.class,
            ParameterMetaData.class,
            Blob.class,
            Clob.class)
        .doesNotContain(CallableStatement.class, Ref.class, Struct.class);
    assertThat(kindsReached.contains(Array.class)).isEqualTo(engine == Engine.POSTGRES);
  }

  /** So that a reviewer need not read those classes. */
  @Test
  void whatIsPlainlyForwardedGivesNoJdbcObject() {
    assertThat(
            Stream.of(
                    ForwardingConnection.class,
                    ForwardingMetaData.class,
                    ForwardingResultSet.class,
                    ForwardingResultSetMetaData.class)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> Modifier.isPublic(method.getModifiers())))
        .hasSizeGreaterThan(150)
        .noneMatch(
            method ->
                method.getReturnType() == Object.class || KINDS.contains(method.getReturnType()));
  }

  /** The compiler sees to abstract methods; a default one would be a decision that nobody made. */
  private static void checkIsDecided(Object subject, Method method) throws NoSuchMethodException {
    Method chosen = subject.getClass().getMethod(method.getName(), method.getParameterTypes());
    if (chosen.getDeclaringClass().getPackageName().matches("javax?\\.sql")) {
      assertThat(HARMLESS_DEFAULTS).as("%s", method).contains(method.getName());
    }
  }

  /** Returns the way to the JDBC object that the method gives, if it gives one. */
  private static Optional<Maker> follow(Maker maker, Method method, Connection connection)
      throws Exception {
    Class<?> returned = method.getReturnType();
    if (!(returned.isInterface() || returned == Object.class) || PLAIN_VALUES.contains(returned)) {
      return Optional.empty();
    }
    Maker next =
        () -> {
          Object target = maker.make();
          if (target instanceof ResultSet result) {
            result.next();
          }
          return invoke(target, method);
        };
    Object answer = next.make();
    if (answer instanceof Connection) {
      assertThat(answer).as("%s", method).isSameAs(connection);
    }
    if (answer != null) {
      assertThat(answer.getClass().getName())
          .as("%s", method)
          .matches("(io\\.rowlatch|java|\\[).*");
    }
    return kindOf(answer).map(any -> next);
  }

  private static Optional<Class<?>> kindOf(Object object) {
    return KINDS.stream().filter(kind -> kind.isInstance(object)).findFirst();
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
  void theRealDriverWouldRunClientInfoAsSql() throws SQLException {
    assumeTrue(engine == Engine.MYSQL || engine == Engine.MARIADB);
    try (Connection plain = database.connect()) {
      Connection guarded = manager();
      for (Connection connection : List.of(plain, guarded)) {
        connection.setClientInfo("ApplicationName", "*/ SELECT 42 UNION ALL /*");
      }

      assertThat(lines(plain, "SELECT 1")).containsExactly("42", "1");
      assertThat(lines(guarded, "SELECT 1")).containsExactly("1");
    }
  }

  /** The real driver's setMaxRows sets this variable, so the cap has to be in the text. */
  @Test
  void aLimitInTheTextBeatsTheServersRowLimit() throws SQLException {
    assumeTrue(engine == Engine.MYSQL || engine == Engine.MARIADB);
    String nine = "SELECT * FROM item LIMIT 9";
    try (Connection plain = database.connect()) {
      plain.createStatement().execute("SET sql_select_limit = 2");
      assertThat(lines(plain, "SELECT * FROM item")).hasSize(2);
      assertThat(lines(plain, nine)).hasSize(9);
    }
    Statement statement = manager().createStatement();
    statement.setMaxRows(2);

    assertThat(Rows.of(statement.executeQuery(nine)).rows()).hasSize(2);
    assertThat(statement.unwrap(RowlatchStatement.class).executedSql().orElseThrow())
        .endsWith("LIMIT 2");
  }

  @Test
  void neitherKeysNorABoundBlobMakeTheDriverWrite() throws SQLException {
    Connection connection = manager();
    connection.setAutoCommit(false);
    PreparedStatement statement =
        connection.prepareStatement(
            "WITH one AS (SELECT ? AS bytes) SELECT bytes FROM one",
            Statement.RETURN_GENERATED_KEYS);

    statement.setBlob(1, new SerialBlob(new byte[] {1, 2}));

    assertThat(onFirstRow(statement.executeQuery()).getBytes(1)).containsExactly(1, 2);
    assertThat(statement.getGeneratedKeys().next()).isFalse();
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
