package io.rowlatch.driver;

import static java.sql.ResultSet.CONCUR_READ_ONLY;

import io.rowlatch.driver.Comparison.Action;
import io.rowlatch.testkit.Engine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.Date;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * A table of every common type, on which Rowlatch is compared with the real driver. Its filter
 * passes every row.
 */
abstract class ParityCase extends ShopTest {
  static final String ALL = "SELECT * FROM kinds ORDER BY id";
  static final String IDS = "SELECT id FROM kinds ORDER BY id";

  static final Map<Class<?>, Supplier<Object>> SAMPLES = new LinkedHashMap<>();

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

  Connection plain;
  Connection guarded;
  Comparison compare;
  int columns;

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

  String onSqlite(String pattern) {
    return engine == Engine.SQLITE ? pattern : "";
  }

  interface Step {
    void run() throws SQLException;
  }

  static Object done(Step step) throws SQLException {
    step.run();
    return "done";
  }

  static Action<Connection> result(String sql, int type, Action<ResultSet> action) {
    return connection -> {
      try (Statement statement = connection.createStatement(type, CONCUR_READ_ONLY)) {
        return action.on(statement.executeQuery(sql));
      }
    };
  }

  static Object sample(Class<?> type) {
    return SAMPLES.get(type).get();
  }

  /** Values on both sides of what is allowed; none for a method that takes more than one. */
  static List<Object[]> argumentsFor(Method method) {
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

  static List<Method> methods(Class<?> type, String names) {
    return Stream.of(type.getMethods())
        .filter(
            method -> method.getName().matches(names) && !method.getName().equals("isWrapperFor"))
        .sorted(Comparator.comparing(Method::toString))
        .toList();
  }
}
