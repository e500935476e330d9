package io.rowlatch.driver;

import static java.sql.ResultSet.CONCUR_READ_ONLY;
import static java.sql.ResultSet.TYPE_FORWARD_ONLY;
import static java.sql.ResultSet.TYPE_SCROLL_INSENSITIVE;

import io.rowlatch.driver.Comparison.Action;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Date;
import java.sql.JDBCType;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** For reads, each JDBC call does what the real driver's does. The filter here passes every row. */
class ParityTest extends ShopTest {
  private static final String ALL = "SELECT * FROM kinds ORDER BY id";
  private static final String IDS = "SELECT id FROM kinds ORDER BY id";

  private static final List<Class<?>> CLASSES =
      List.of(
          String.class,
          Boolean.class,
          Integer.class,
          int.class,
          Long.class,
          Double.class,
          BigDecimal.class,
          byte[].class,
          Date.class,
          Timestamp.class,
          LocalDate.class,
          LocalTime.class,
          LocalDateTime.class,
          OffsetDateTime.class,
          UUID.class,
          Array.class,
          Object.class);

  private static final Map<Class<?>, Supplier<Object>> SAMPLES = new LinkedHashMap<>();

  static {
    for (Object value :
        List.of(
            "it's \\ 漢",
            new BigDecimal("12.50"),
            new byte[] {65, 39, 92},
            Date.valueOf("2020-02-29"),
            Time.valueOf("10:11:12"),
            Timestamp.valueOf("2020-02-29 10:11:12.5"),
            LocalDate.of(2020, 2, 29),
            LocalDateTime.of(2020, 2, 29, 10, 11),
            new UUID(1, 2),
            5,
            6L,
            1.5,
            true)) {
      SAMPLES.put(value.getClass(), () -> value);
    }
    SAMPLES.put(boolean.class, () -> true);
    SAMPLES.put(byte.class, () -> (byte) 2);
    SAMPLES.put(short.class, () -> (short) 2);
    SAMPLES.put(int.class, () -> 2);
    SAMPLES.put(long.class, () -> 2L);
    SAMPLES.put(float.class, () -> 1.5f);
    SAMPLES.put(double.class, () -> 1.5);
    SAMPLES.put(
        Calendar.class,
        () ->
            new Calendar.Builder()
                .setTimeZone(TimeZone.getTimeZone("Asia/Tokyo"))
                .setInstant(0)
                .build());
    SAMPLES.put(InputStream.class, () -> new ByteArrayInputStream(new byte[] {65, 66, 67}));
    SAMPLES.put(Reader.class, () -> new StringReader("abc"));
  }

  private Connection plain;
  private Connection guarded;
  private Comparison compare;
  private int columns;

  @BeforeEach
  void createKinds() throws SQLException, IOException {
    List<String> kinds =
        new ArrayList<>(
            List.of(
                "SMALLINT=7",
                "BIGINT=9007199254740993",
                "DECIMAL(8,2)=12.50",
                "REAL=1.5",
                "DOUBLE PRECISION=2.25",
                "BOOLEAN=TRUE",
                "CHAR(4)='ab'",
                "VARCHAR(9)='12'",
                "TEXT='é漢'",
                "DATE='2020-02-29'",
                "TIME='10:11:12'",
                "TIMESTAMP='2020-02-29 10:11:12'"));
    kinds.addAll(
        switch (engine) {
          case POSTGRES ->
              List.of(
                  "bytea='\\x00ff'",
                  "timestamptz='2020-02-29 10:11:12+02'",
                  "interval='1 day'",
                  "uuid='00000000-0000-0001-0000-000000000002'",
                  "jsonb='{\"a\": 1}'",
                  "int[]='{1,NULL}'",
                  "text[]='{{a},{b}}'",
                  "inet='10.0.0.1'");
          case MYSQL, MARIADB ->
              List.of(
                  "BLOB=x'00ff'",
                  "VARBINARY(4)=x'41'",
                  "DATETIME(3)='2020-02-29 10:11:12.5'",
                  "JSON='{\"a\": 1}'",
                  "BIGINT UNSIGNED=18446744073709551615",
                  "BIT(3)=5",
                  "YEAR=2020",
                  "ENUM('x','y')='y'");
          case SQLITE -> List.of("BLOB=x'00ff'");
        });
    columns = kinds.size() + 1;
    StringBuilder definitions = new StringBuilder();
    StringBuilder values = new StringBuilder();
    for (int index = 0; index < kinds.size(); index++) {
      String[] kind = kinds.get(index).split("=", 2);
      definitions.append(", c").append(index + 2).append(' ').append(kind[0]).append(" NULL");
      values.append(", ").append(kind[1]);
    }
    database.execute(
        "CREATE TABLE kinds (id INTEGER PRIMARY KEY" + definitions + ")",
        "INSERT INTO kinds VALUES (1" + values + ")",
        "INSERT INTO kinds (id) VALUES (2), (3)",
        "CREATE TABLE item_part (id INTEGER PRIMARY KEY, item_id INTEGER NOT NULL DEFAULT 1,"
            + " FOREIGN KEY (item_id) REFERENCES item (id))");
    editPolicy("item*: {}", "item*: {}\n      kinds: {filter: id + :store_id > 0}");
    plain = database.connect();
    guarded = manager();
    compare = new Comparison(plain, guarded);
  }

  @AfterEach
  void closePlain() throws SQLException {
    if (plain != null) {
      plain.close();
    }
  }

  @Test
  void everyGetterOverEveryType() throws SQLException {
    for (Method getter : methods(ResultSet.class, "get.*")) {
      for (Object second : secondArguments(getter)) {
        // A new result each time, since SQLite converts a value in place.
        try (ResultSet expected = plain.createStatement().executeQuery(ALL);
            ResultSet actual = guarded.createStatement().executeQuery(ALL)) {
          while (expected.next() && actual.next()) {
            for (int column = 1; column <= columns; column++) {
              Object first = getter.getParameterTypes()[0] == int.class ? column : "C" + column;
              Object[] arguments =
                  Arrays.copyOf(new Object[] {first, second}, getter.getParameterCount());
              compare.of(
                  getter.getName() + Arrays.toString(arguments),
                  expected,
                  actual,
                  rows -> Comparison.text(getter.invoke(rows, arguments)) + " " + rows.wasNull());
            }
          }
        }
      }
    }
    compare.assertSame(
        // Large values are copies of any text or bytes; an integer might name one on the server.
        "get(Blob|N?Clob).*: throws became .*", "get(Blob|N?Clob)\\[C?(1|3|18)\\].* became throws");
  }

  @Test
  void aResultInEveryPosition() {
    Map<String, Action<ResultSet>> positions = new LinkedHashMap<>();
    for (int steps = 0; steps <= 4; steps++) {
      int count = steps;
      positions.put(
          "after " + steps,
          rows ->
              IntStream.range(0, count)
                  .mapToObj(step -> Comparison.outcome(ResultSet::next, rows))
                  .toList());
    }
    positions.put("closed", rows -> done(rows::close));
    positions.put("with its statement closed", rows -> done(rows.getStatement()::close));
    List<Integer> types =
        engine == Engine.SQLITE
            ? List.of(TYPE_FORWARD_ONLY)
            : List.of(TYPE_FORWARD_ONLY, TYPE_SCROLL_INSENSITIVE);

    for (int type : types) {
      for (String sql : List.of(IDS, "SELECT id FROM kinds WHERE id = 0")) {
        for (Method method :
            methods(
                ResultSet.class,
                "next|previous|first|last|absolute|relative|beforeFirst|afterLast|close|is.*"
                    + "|get(Row|Type|Concurrency|Holdability|Statement|MetaData|Warnings|Int|Object)"
                    + "|[gs]etFetch.*|clearWarnings|findColumn")) {
          for (Object[] arguments : argumentsFor(method)) {
            positions.forEach(
                (name, position) ->
                    compare.of(
                        "%s%s %s, type %d%s"
                            .formatted(
                                method.getName(),
                                Arrays.toString(arguments),
                                name,
                                type,
                                sql.equals(IDS) ? "" : ", empty"),
                        result(
                            sql,
                            type,
                            rows -> {
                              position.on(rows);
                              String answer = Comparison.text(method.invoke(rows, arguments));
                              return answer + " at " + Comparison.outcome(at -> at.getInt(1), rows);
                            })));
          }
        }
      }
    }
    compare.assertSame(
        // Where a driver strays from JDBC, Rowlatch keeps to it.
        onSqlite("(setFetchSize|getRow).*|.*closed.* became throws"),
        "(getType|getConcurrency|setFetchSize).* closed.* became throws");
  }

  @Test
  void aStatementInEveryState() {
    Map<String, Action<Statement>> states = new LinkedHashMap<>();
    states.put("new", statement -> "");
    states.put("executed", ParityTest::execute);
    states.put("drained", statement -> execute(statement) && statement.getMoreResults());
    states.put("closed", statement -> done(statement::close));
    states.put(
        "completed",
        statement -> {
          statement.closeOnCompletion();
          execute(statement);
          return done(statement.getResultSet()::close);
        });

    for (boolean prepared : List.of(false, true)) {
      for (Method method :
          methods(
              Statement.class,
              "(get|is)(?!Generated|Simple).*|set(Max|Fetch|Query|Poolable|Escape).*|clear.*|cancel|close.*")) {
        for (Object[] arguments : argumentsFor(method)) {
          states.forEach(
              (name, state) ->
                  compare.of(
                      "%s%s when %s%s"
                          .formatted(
                              method.getName(),
                              Arrays.toString(arguments),
                              name,
                              prepared ? ", prepared" : ""),
                      connection -> {
                        try (Statement statement =
                            prepared
                                ? connection.prepareStatement(IDS)
                                : connection.createStatement()) {
                          state.on(statement);
                          String answer = Comparison.text(method.invoke(statement, arguments));
                          return method.getName().startsWith("set") && execute(statement)
                              ? Rows.of(statement.getResultSet())
                              : answer;
                        }
                      }));
        }
      }
    }
    compare.assertSame(
        "getMaxFieldSize.* became .* 0",
        "getMoreResults.(-1|0|1000). .*: throws became .*",
        // Where a driver strays from JDBC, Rowlatch keeps to it.
        ".* when (closed|completed).* became throws",
        onSqlite(
            "(getMoreResults|isPoolable|setFetch).*|get\\w*(UpdateCount|ResultSet). *. when new.*"));
  }

  @Test
  void everySetter() {
    for (Method setter : methods(PreparedStatement.class, "set(?!Null|Object).*")) {
      Class<?>[] takes = setter.getParameterTypes();
      if (setter.getDeclaringClass() == PreparedStatement.class && SAMPLES.containsKey(takes[1])) {
        for (int index : List.of(0, 1, 2)) {
          compare.of(
              setter.getName() + Arrays.toString(takes) + " at " + index,
              echo(
                  statement -> {
                    Object[] arguments = Stream.of(takes).map(ParityTest::sample).toArray();
                    arguments[0] = index;
                    return setter.invoke(statement, arguments);
                  }));
        }
      }
    }
    for (Class<?> type : SAMPLES.keySet()) {
      compare.of("setObject " + type, echo(it -> done(() -> it.setObject(1, sample(type)))));
      compare.of(
          "setObject as text " + type,
          echo(it -> done(() -> it.setObject(1, sample(type), Types.VARCHAR))));
    }
    compare.of(
        "setObject as a number",
        echo(it -> done(() -> it.setObject(1, "1.256", Types.DECIMAL, 2))));
    compare.of(
        "setObject as a SQLType", echo(it -> done(() -> it.setObject(1, "5", JDBCType.INTEGER))));
    compare.of("setNull", echo(it -> done(() -> it.setNull(1, Types.INTEGER))));
    compare.of("setString to null", echo(it -> done(() -> it.setString(1, null))));
    compare.of("no value", echo(it -> ""));
    for (Method method : methods(ParameterMetaData.class, "(get|is).*")) {
      Object[] arguments = Arrays.copyOf(new Object[] {1}, method.getParameterCount());
      compare.of(
          "parameter " + method.getName(),
          connection -> {
            try (PreparedStatement statement =
                connection.prepareStatement("SELECT 1 FROM kinds WHERE c4 > ?")) {
              statement.setInt(1, 1);
              return method.invoke(statement.getParameterMetaData(), arguments);
            }
          });
    }
    compare.assertSame(
        "setUnicodeStream.* became throws",
        // Streams are read at once and bound as bytes or as text, which drivers also do for some.
        "set\\w*(Stream|[BC]lob|Object).*(InputStream|Reader).*became \\[(4142(43)?|ABC|abc|ab|AB|\\[B@\\w+)\\]",
        "setObject as text class \\[B: \\[\\[B@.*",
        onSqlite("no value: .* became throws"));
  }

  @Test
  void columnsOfFilteredAndMaskedTables() {
    for (String sql :
        List.of(
            "SELECT * FROM item",
            "SELECT i.label AS x FROM item i",
            ALL,
            "SELECT k.c9 AS x, c4 + 1, upper(c9) FROM kinds k",
            "SELECT id, email FROM customer",
            "SELECT c.id AS x, c.email AS y, cents FROM customer c JOIN sale ON customer_id = c.id")) {
      for (Method method : methods(ResultSetMetaData.class, "(get|is).*")) {
        compare.of(
            method.getName() + " of " + sql,
            result(
                sql,
                TYPE_FORWARD_ONLY,
                rows -> {
                  ResultSetMetaData described = rows.getMetaData();
                  if (method.getParameterCount() == 0) {
                    return method.invoke(described);
                  }
                  return IntStream.rangeClosed(0, described.getColumnCount() + 1)
                      .mapToObj(
                          column ->
                              Comparison.outcome(it -> method.invoke(it, column), described)
                                  .replaceFirst("\\w+ ", ""))
                      .toList();
                }));
      }
    }
    compare.assertSame(
        "is(ReadOnly|Writable|DefinitelyWritable) .*",
        // To the server a masked column is an expression.
        "(isNullable|get(Catalog|Table)Name) .*email.* became (?!.*_rl_).*",
        // A fenced table is described as any subquery is.
        engine == Engine.MARIADB ? "getTableName .* became \\[throws, k, , , throws\\]" : "",
        engine == Engine.MYSQL ? "get(Precision|ColumnDisplaySize) .*2147483647.*536870911.*" : "");
  }

  @Test
  void theMetaDataOfTablesThatAreGrantedWhole() throws SQLException {
    String catalog = plain.getCatalog();
    String schema = plain.getSchema();
    Map<String, Action<DatabaseMetaData>> listings = new LinkedHashMap<>();
    listings.put("tables", it -> it.getTables(catalog, schema, "item%", new String[] {"TABLE"}));
    listings.put("columns", it -> it.getColumns(catalog, schema, "item%", null));
    listings.put("typed columns", it -> it.getColumns(catalog, schema, "kinds", "c%"));
    listings.put("no columns", it -> it.getColumns(catalog, schema, "missing", null));
    listings.put("primary keys", it -> it.getPrimaryKeys(catalog, schema, "item"));
    listings.put("imported keys", it -> it.getImportedKeys(catalog, schema, "item_part"));
    listings.put("exported keys", it -> it.getExportedKeys(catalog, schema, "item"));
    listings.put("indexes", it -> it.getIndexInfo(catalog, schema, "item_part", false, true));
    listings.put("identifier", it -> it.getBestRowIdentifier(catalog, schema, "item", 0, true));
    listings.put("table types", DatabaseMetaData::getTableTypes);

    listings.forEach(
        (name, listing) ->
            compare.of(
                name,
                connection -> {
                  Rows rows = Rows.of((ResultSet) listing.on(connection.getMetaData()));
                  // Remarks carry the hints.
                  return rows.labels().stream()
                      .map(label -> label + (label.equals("REMARKS") ? "" : rows.column(label)))
                      .toList();
                }));
    for (Method method : methods(DatabaseMetaData.class, ".*")) {
      if (method.getParameterCount() == 0 && method.getReturnType() != ResultSet.class) {
        compare.of(method.getName(), connection -> method.invoke(connection.getMetaData()));
      }
    }
    for (Method method : methods(Connection.class, "(get|is).*")) {
      if (method.getParameterCount() == 0) {
        compare.of("connection " + method.getName(), method::invoke);
      }
    }
    compare.assertSame(
        "getURL.*",
        "connection getClientInfo.*",
        "(connection )?isReadOnly.*",
        "(allProceduresAreCallable|supports(Batch|GetGenerated|Multiple\\w*Result|SelectForUpdate"
            + "|Stored|RefCursors)\\w*): .* became Boolean false");
  }

  private String onSqlite(String pattern) {
    return engine == Engine.SQLITE ? pattern : "";
  }

  private static List<?> secondArguments(Method getter) {
    if (getter.getParameterCount() < 2) {
      return Collections.nCopies(getter.getParameterCount(), "none");
    }
    Class<?> type = getter.getParameterTypes()[1];
    return type == Class.class ? CLASSES : List.of(type == Map.class ? Map.of() : sample(type));
  }

  private interface Step {
    void run() throws SQLException;
  }

  private static Object done(Step step) throws SQLException {
    step.run();
    return "done";
  }

  private static boolean execute(Statement statement) throws SQLException {
    return statement instanceof PreparedStatement prepared
        ? prepared.execute()
        : statement.execute(IDS);
  }

  private static Action<Connection> result(String sql, int type, Action<ResultSet> action) {
    return connection -> {
      try (Statement statement = connection.createStatement(type, CONCUR_READ_ONLY)) {
        return action.on(statement.executeQuery(sql));
      }
    };
  }

  private static Action<Connection> echo(Action<PreparedStatement> setter) {
    return connection -> {
      try (PreparedStatement statement =
          connection.prepareStatement("SELECT ? AS v FROM kinds WHERE id = 1")) {
        setter.on(statement);
        return Rows.of(statement.executeQuery()).lines();
      }
    };
  }

  private static Object sample(Class<?> type) {
    return SAMPLES.get(type).get();
  }

  /** Values on both sides of what is allowed; none for a method that takes more than one. */
  private static List<Object[]> argumentsFor(Method method) {
    if (method.getParameterCount() != 1) {
      return method.getParameterCount() == 0 ? List.<Object[]>of(new Object[0]) : List.of();
    }
    Class<?> type = method.getParameterTypes()[0];
    List<?> values =
        type == int.class
            ? List.of(-1, 0, 1, 2, ResultSet.FETCH_FORWARD)
            : type == boolean.class ? List.of(false) : List.of("ID", "missing");
    return values.stream().map(value -> new Object[] {value}).toList();
  }

  private static List<Method> methods(Class<?> type, String names) {
    return Stream.of(type.getMethods())
        .filter(
            method -> method.getName().matches(names) && !method.getName().equals("isWrapperFor"))
        .sorted(Comparator.comparing(Method::toString))
        .toList();
  }
}
