package io.rowlatch.rewriter.dialect.mysql;

import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnDetails;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.ColumnType.Family;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.catalog.Routines;
import io.rowlatch.rewriter.dialect.CatalogBuilder;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.lex.Ascii;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Reads the catalog of MySQL or MariaDB. A database is a schema here. */
final class MySqlCatalog {
  private static final String SCHEMAS =
      """
      SELECT schema_name FROM information_schema.schemata
      WHERE lower(schema_name) NOT IN ('information_schema', 'mysql', 'performance_schema', 'sys')
      """;

  /** Some storage engines show the rows of other tables, as a view does. */
  private static final String RELATIONS =
      """
      SELECT table_schema, table_name,
        table_type <> 'VIEW'
          AND upper(coalesce(engine, '')) NOT IN ('MRG_MYISAM', 'FEDERATED', 'CONNECT', 'SPIDER'),
        CASE WHEN table_type <> 'VIEW' AND table_comment <> '' THEN table_comment END
      FROM information_schema.tables
      WHERE table_type IN ('BASE TABLE', 'SYSTEM VERSIONED', 'VIEW') AND table_schema IN (@schemas)
      ORDER BY 1, 2
      """;

  private static final String COLUMNS =
      """
      SELECT table_schema, table_name, column_name, data_type, column_type, collation_name, extra,
        nullif(column_comment, ''), is_nullable = 'YES', column_default, character_maximum_length,
        numeric_precision, numeric_scale, datetime_precision, character_set_name
      FROM information_schema.columns WHERE table_schema IN (@schemas) ORDER BY ordinal_position
      """;

  private static final String KEYS =
      """
      SELECT table_schema, table_name, constraint_name, column_name,
        referenced_table_schema, referenced_table_name, referenced_column_name
      FROM information_schema.key_column_usage WHERE table_schema IN (@schemas)
      AND (constraint_name = 'PRIMARY' OR referenced_table_name IS NOT NULL)
      ORDER BY ordinal_position, constraint_name
      """;

  /** A part that is an expression has no column; one that is a prefix makes nothing unique. */
  private static final String INDEXES =
      """
      SELECT table_schema, table_name, index_name, column_name, non_unique = 0,
        index_name = 'PRIMARY'
      FROM (
        SELECT table_schema, table_name, index_name, column_name, non_unique, seq_in_index,
          max(column_name IS NULL OR sub_part IS NOT NULL OR index_type IN ('FULLTEXT', 'SPATIAL'))
            OVER (PARTITION BY table_schema, table_name, index_name) AS special
        FROM information_schema.statistics WHERE table_schema IN (@schemas)) parts
      WHERE NOT special ORDER BY seq_in_index
      """;

  private static final String ESTIMATES =
      """
      SELECT table_schema, table_name, table_rows FROM information_schema.tables
      WHERE table_rows IS NOT NULL AND table_schema = @schema
      """;

  /** The keys of a column's engine facts, named as in information_schema.columns. */
  private static final List<String> FACTS =
      List.of(
          "data_type",
          "extra",
          "character_maximum_length",
          "numeric_precision",
          "numeric_scale",
          "datetime_precision",
          "character_set_name");

  private static final String FUNCTIONS =
      """
      SELECT lower(routine_name), routine_schema FROM information_schema.routines
      WHERE routine_type = 'FUNCTION' AND routine_schema <> 'sys'
      """;

  /** Wrong count of arguments to a native function; wrong arguments to one; a syntax error. */
  private static final Set<Integer> BUILT_IN_ANSWERS = Set.of(1582, 1583, 1064);

  private MySqlCatalog() {}

  static Catalog read(Connection connection, Predicate<String> wanted, Syntax syntax)
      throws SQLException {
    CatalogBuilder catalog = new CatalogBuilder();
    String schemas = CatalogBuilder.wantedSchemas(connection, SCHEMAS, wanted, syntax.writer());
    CatalogBuilder.query(connection, RELATIONS.replace("@schemas", schemas), catalog::addRelation);
    CatalogBuilder.query(
        connection,
        COLUMNS.replace("@schemas", schemas),
        row -> catalog.addColumn(CatalogBuilder.nameIn(row), column(row)));
    CatalogBuilder.query(connection, KEYS.replace("@schemas", schemas), catalog::addKeyPart);
    CatalogBuilder.query(connection, INDEXES.replace("@schemas", schemas), catalog::addIndexColumn);
    return catalog.build(routines(connection, syntax));
  }

  static Map<RelationName, Long> estimateRows(Connection connection, String schemaLiteral)
      throws SQLException {
    return CatalogBuilder.numbers(connection, ESTIMATES.replace("@schema", schemaLiteral));
  }

  private static Column column(ResultSet row) throws SQLException {
    String extra = String.valueOf(row.getString(7)).toUpperCase(Locale.ROOT);
    String dataType = Ascii.lower(row.getString(4));
    ColumnType type = new ColumnType(row.getString(5), family(dataType), row.getString(6), true);
    Map<String, String> facts = new HashMap<>();
    for (String fact : FACTS) {
      String value = row.getString(fact);
      if (value != null) {
        facts.put(fact, value);
      }
    }
    return new Column(
        row.getString(3),
        type,
        !extra.contains("INVISIBLE"),
        extra.contains("VIRTUAL"),
        row.getString(8),
        new ColumnDetails(row.getBoolean(9), row.getString(10), Map.copyOf(facts)));
  }

  private static Family family(String dataType) {
    return switch (dataType) {
      case "tinyint", "smallint", "mediumint", "int", "bigint" -> Family.INTEGER;
      case "decimal" -> Family.DECIMAL;
      case "float", "double" -> Family.FLOAT;
      case "char", "varchar", "tinytext", "text", "mediumtext", "longtext", "enum", "set" ->
          Family.TEXT;
      case "date" -> Family.DATE;
      case "datetime", "timestamp" -> Family.TIMESTAMP;
      case "uuid" -> Family.UUID;
      default -> Family.OTHER;
    };
  }

  private static Routines routines(Connection connection, Syntax syntax) throws SQLException {
    Map<String, Set<String>> own = new HashMap<>();
    CatalogBuilder.query(
        connection,
        FUNCTIONS,
        row ->
            own.computeIfAbsent(row.getString(1), name -> new TreeSet<>()).add(row.getString(2)));
    // Where such a name is not built in, a function of that name could be made at any time.
    syntax
        .vocabulary()
        .words("optional-functions")
        .forEach(name -> own.putIfAbsent(name, Set.of()));
    for (String name : List.copyOf(own.keySet())) {
      if (syntax.vocabulary().function(name) != null && isBuiltIn(connection, name)) {
        own.remove(name);
      }
    }
    return new Routines(own, Set.of(), Set.of());
  }

  /**
   * A built-in wins over a stored function, but an older server may lack it. The way in which the
   * server takes a call with too many arguments tells which of them it has in mind.
   */
  private static boolean isBuiltIn(Connection connection, String allowedName) {
    String call = allowedName + "(" + "NULL, ".repeat(199) + "NULL)";
    try (Statement statement = connection.createStatement()) {
      statement.execute("SELECT " + call + " FROM DUAL WHERE FALSE");
      return true;
    } catch (SQLException e) {
      return BUILT_IN_ANSWERS.contains(e.getErrorCode());
    }
  }
}
