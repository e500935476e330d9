package io.rowlatch.rewriter.dialect;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a live engine tells of its own functions. */
interface BuiltIns {
  /** The names that each need a decision. */
  Set<String> names() throws SQLException;

  /** The sections that the engine's answers leave open for a name; none if it is not built in. */
  Set<String> sections(String name) throws SQLException;

  static BuiltIns of(Engine engine, Connection connection) {
    return switch (engine) {
      case POSTGRES -> new Postgres(connection);
      case MYSQL -> new MySql(connection, MySql.HELP_TOPICS);
      case MARIADB ->
          new MySql(
              connection,
              MySql.HELP_TOPICS
                  + " UNION SELECT lower(function) FROM information_schema.sql_functions");
      case SQLITE -> new Sqlite(connection);
    };
  }

  private static Set<String> select(Connection connection, String sql) throws SQLException {
    return Set.copyOf(Rows.of(connection, sql).lines());
  }

  /** Why the engine cannot prepare a statement, if it cannot. */
  private static Optional<SQLException> failure(Connection connection, String sql) {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
      return Optional.empty();
    } catch (SQLException e) {
      return Optional.of(e);
    }
  }

  record Postgres(Connection connection) implements BuiltIns {
    /** Leaves out the inner workings of types, operators, aggregates and indexes. */
    @Override
    public Set<String> names() throws SQLException {
      return select(
          connection,
          """
          SELECT proname FROM pg_proc
          WHERE pronamespace = 'pg_catalog'::regnamespace
            AND NOT (proargtypes::oid[] || prorettype) && '{internal, cstring, trigger}'::regtype[]::oid[]
            AND coalesce(obj_description(oid, 'pg_proc'), '') !~ '^(implementation of|I/O|hash$|less-equal-greater)'
            AND oid NOT IN (SELECT amproc FROM pg_amproc)
            AND oid NOT IN (
              SELECT unnest(ARRAY[aggtransfn, aggfinalfn, aggcombinefn, aggmtransfn, aggminvtransfn])
              FROM pg_aggregate)
          """);
    }

    @Override
    public Set<String> sections(String name) throws SQLException {
      Set<String> kinds =
          select(
              connection,
              """
              SELECT CASE WHEN prokind = 'a' THEN 'aggregate' WHEN prokind = 'w' THEN 'window'
                          WHEN proretset THEN 'table' ELSE 'scalar' END
              FROM pg_proc WHERE pronamespace = 'pg_catalog'::regnamespace AND proname = '%s'
              """
                  .formatted(name));
      if (!kinds.isEmpty()) {
        return kinds.contains("aggregate") ? Set.of("aggregate") : kinds;
      }
      // No function's bare name can be a keyword of these two classes, so the call is syntax.
      boolean syntax =
          select(connection, "SELECT word FROM pg_get_keywords() WHERE catcode IN ('C', 'R')")
              .contains(name);
      return syntax ? Set.of("scalar", "aggregate", "table") : Set.of();
    }
  }

  /** Neither engine has a whole list, so candidates are gathered widely and put to the parser. */
  record MySql(Connection connection, String candidates) implements BuiltIns {
    private static final String HELP_TOPICS =
        """
        SELECT regexp_substr(lower(replace(name, '\\\\', '')), '^[a-z0-9_]*') FROM mysql.help_topic
        """;
    private static final int SYNTAX_ERROR = 1064;
    private static final int MISPLACED_AGGREGATE = 1111;
    private static final Set<Integer> NO_SUCH_STORED_FUNCTION = Set.of(1305, 1630);

    /** Words that the parser takes before a parenthesis without being functions. */
    private static final Set<String> OPERATORS =
        Set.of("binary", "character", "distinct", "high_priority", "not", "straight_join");

    private static final List<String> ARGUMENTS =
        List.of("", "1", "1, 1", "1, 1, 1", "1, 1, 1, 1", "1, 1, 1, 1, 1");

    /** What follows the name, for calls with a grammar of their own. */
    private static final Map<String, String> OWN_GRAMMAR =
        Map.ofEntries(
            Map.entry("cast", "(1 AS char)"),
            Map.entry("column_get", "('', 1 AS char)"),
            Map.entry("convert", "(1, char)"),
            Map.entry("date_add", "(now(), INTERVAL 1 DAY)"),
            Map.entry("date_sub", "(now(), INTERVAL 1 DAY)"),
            Map.entry("extract", "(DAY FROM now())"),
            Map.entry("get_format", "(DATE, 'ISO')"),
            Map.entry("json_value", "('1', '$')"),
            Map.entry("match", "(a) AGAINST ('b')"),
            Map.entry("position", "('a' IN 'b')"),
            Map.entry("timestampadd", "(DAY, 1, now())"),
            Map.entry("timestampdiff", "(DAY, now(), now())"));

    @Override
    public Set<String> names() throws SQLException {
      Set<String> names = new HashSet<>(select(connection, candidates));
      names.removeIf(
          name -> name.isEmpty() || OPERATORS.contains(name) || sections(name).isEmpty());
      return names;
    }

    @Override
    public Set<String> sections(String name) {
      String table = "SELECT * FROM %s('[]', '$' COLUMNS (n FOR ORDINALITY)) t";
      if (errorCodes(table, List.of(name)).contains(0)) {
        return Set.of("table");
      }
      List<String> calls =
          OWN_GRAMMAR.containsKey(name)
              ? List.of(name + OWN_GRAMMAR.get(name))
              : ARGUMENTS.stream().map(arguments -> name + "(" + arguments + ")").toList();
      Set<Integer> inWhere = errorCodes("SELECT 1 FROM dual WHERE %s", calls);
      if (!Collections.disjoint(inWhere, NO_SUCH_STORED_FUNCTION)) {
        return Set.of();
      }
      if (inWhere.contains(MISPLACED_AGGREGATE)) {
        // GROUPING is as misplaced there as an aggregate, but it does not make a query grouped.
        return Set.of(name.equals("grouping") ? "scalar" : "aggregate");
      }
      if (errorCodes("SELECT %s OVER (ORDER BY 1 + 1)", calls).contains(0)
          || errorCodes("SELECT %s OVER ()", calls).contains(0)
          || errorCodes("SELECT %s WITHIN GROUP (ORDER BY 1 + 1) OVER ()", calls).contains(0)) {
        return Set.of("window");
      }
      return inWhere.equals(Set.of(SYNTAX_ERROR)) ? Set.of() : Set.of("scalar");
    }

    /** Prepares each statement and runs none; 0 stands for no error. */
    private Set<Integer> errorCodes(String template, List<String> calls) {
      return calls.stream()
          .map(call -> "PREPARE probe FROM '" + template.formatted(call).replace("'", "''") + "'")
          .map(sql -> failure(connection, sql).map(SQLException::getErrorCode).orElse(0))
          .collect(Collectors.toSet());
    }
  }

  record Sqlite(Connection connection) implements BuiltIns {
    @Override
    public Set<String> names() throws SQLException {
      return select(
          connection,
          """
          SELECT name FROM pragma_function_list WHERE name NOT IN ('->', '->>')
          UNION SELECT name FROM pragma_module_list
          """);
    }

    @Override
    public Set<String> sections(String name) throws SQLException {
      Set<String> types =
          select(connection, "SELECT type FROM pragma_function_list WHERE name = '" + name + "'");
      if (types.contains("a")) {
        return Set.of("aggregate");
      }
      if (types.contains("w")) {
        // The list has one letter for all that take OVER; only aggregates work without it.
        boolean aggregate =
            Stream.of("1", "1, 1").anyMatch(list -> prepares("SELECT " + name + "(" + list + ")"));
        return Set.of(aggregate ? "aggregate" : "window");
      }
      if (types.contains("s") || prepares("SELECT " + name + "(1 AS text)")) {
        return Set.of("scalar");
      }
      // The JSON modules join pragma_module_list only on first use.
      return prepares("SELECT * FROM " + name + "('[]')") ? Set.of("table") : Set.of();
    }

    private boolean prepares(String sql) {
      return failure(connection, "EXPLAIN " + sql).isEmpty();
    }
  }
}
