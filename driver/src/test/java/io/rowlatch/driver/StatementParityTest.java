package io.rowlatch.driver;

import io.rowlatch.driver.Comparison.Action;
import io.rowlatch.testkit.Rows;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.JDBCType;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** For reads, a statement does what the real driver's does. */
class StatementParityTest extends ParityCase {
  @Test
  void aStatementInEveryState() {
    Map<String, Action<Statement>> states = new LinkedHashMap<>();
    states.put("new", statement -> "");
    states.put("executed", StatementParityTest::execute);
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
                    Object[] arguments = Stream.of(takes).map(ParityCase::sample).toArray();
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

  private static boolean execute(Statement statement) throws SQLException {
    return statement instanceof PreparedStatement prepared
        ? prepared.execute()
        : statement.execute(IDS);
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
}
