package io.rowlatch.driver;

import static java.sql.ResultSet.TYPE_FORWARD_ONLY;
import static java.sql.ResultSet.TYPE_SCROLL_INSENSITIVE;

import io.rowlatch.driver.Comparison.Action;
import io.rowlatch.testkit.Engine;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.Date;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A result does what the real driver's does. */
class ResultParityTest extends ParityCase {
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
        "(getType|getConcurrency|getHoldability|setFetchSize).* closed.* became throws");
  }

  private static List<?> secondArguments(Method getter) {
    if (getter.getParameterCount() < 2) {
      return Collections.nCopies(getter.getParameterCount(), "none");
    }
    Class<?> type = getter.getParameterTypes()[1];
    return type == Class.class ? CLASSES : List.of(type == Map.class ? Map.of() : sample(type));
  }
}
