package io.rowlatch.rewriter.dialect.sqlite;

import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnDetails;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.ColumnType.Family;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.catalog.Routines;
import io.rowlatch.rewriter.dialect.CatalogBuilder;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads SQLite's catalog. ATTACH is refused, so {@code main} is the only schema. */
final class SqliteCatalog {
  /** The engine fact that a generated column has, stored or not. */
  static final String GENERATED = "generated";

  /** A virtual table may show another table's rows, and its shadow tables hold its own. */
  private static final String RELATIONS =
      """
      SELECT l.schema, l.name, l.type = 'table', s.sql
      FROM pragma_table_list l JOIN main.sqlite_master s ON s.name = l.name AND s.type <> 'trigger'
      WHERE l.schema = 'main' AND l.type <> 'shadow' AND l.name NOT LIKE 'sqlite!_%' ESCAPE '!'
      ORDER BY l.name
      """;

  private static final String COLUMNS =
      """
      SELECT 'main', t.name, c.name, c.type, c.hidden, c.pk, NOT c."notnull", c.dflt_value
      FROM (@tables) t, pragma_table_xinfo(t.name, 'main') c ORDER BY t.name, c.cid
      """;

  private static final String PLAIN_TABLES =
      "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table'";

  private static final String REFERENCES =
      """
      SELECT 'main', t.name, k.id, k.seq, k."from", k."table", k."to"
      FROM (@tables) t, pragma_foreign_key_list(t.name, 'main') k ORDER BY t.name, k.id, k.seq
      """;

  private static final String INDEXES =
      """
      SELECT 'main', t.name, i.name, c.name, i."unique", i.origin = 'pk'
      FROM (@tables) t, pragma_index_list(t.name, 'main') i, pragma_index_info(i.name, 'main') c
      WHERE NOT i.partial
        AND NOT EXISTS (SELECT 1 FROM pragma_index_info(i.name, 'main') WHERE name IS NULL)
      ORDER BY i.name, c.seqno
      """;

  private static final String OTHER_RELATIONS =
      "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type IN ('view', 'virtual')";

  private static final String STATISTICS =
      "SELECT 1 FROM main.sqlite_master WHERE name = 'sqlite_stat1'";

  /** Each index's figures start with its number of rows, which is less for a partial one. */
  private static final String ESTIMATES =
      "SELECT 'main', tbl, max(CAST(stat AS INTEGER)) FROM main.sqlite_stat1 GROUP BY tbl";

  private static final int HIDDEN = 1;
  private static final int GENERATED_ON_READ = 2;
  private static final int SQLITE_ERROR = 1;

  private final CatalogBuilder catalog = new CatalogBuilder();
  private final Map<String, Map<String, String>> collations = new HashMap<>();
  private final Map<RelationName, Map<Integer, String>> keys = new HashMap<>();

  private final Map<String, Family> families = new HashMap<>();

  /** Each table, under its name in lower case. */
  private final Map<String, Spelt> tables = new HashMap<>();

  private record Spelt(RelationName name, List<String> columns) {}

  private SqliteCatalog() {}

  static Catalog read(Connection connection) throws SQLException {
    return new SqliteCatalog().readAll(connection);
  }

  private Catalog readAll(Connection connection) throws SQLException {
    List<String> views = new ArrayList<>();
    CatalogBuilder.query(
        connection,
        RELATIONS,
        row -> {
          boolean table = row.getBoolean(3);
          catalog.addRelation(
              CatalogBuilder.nameIn(row), table ? Relation.Kind.TABLE : Relation.Kind.VIEW, null);
          if (table) {
            tables.put(
                Ascii.lower(row.getString(2)),
                new Spelt(CatalogBuilder.nameIn(row), new ArrayList<>()));
            collations.put(row.getString(2), collationsIn(row.getString(4)));
          } else {
            views.add(row.getString(2));
          }
        });
    CatalogBuilder.query(connection, COLUMNS.replace("@tables", PLAIN_TABLES), this::addColumn);
    // The query sorts, so it fails before its first row or not at all.
    if (!readViews(connection, OTHER_RELATIONS)) {
      for (String view : views) {
        readViews(connection, "SELECT " + SqliteWriter.INSTANCE.string(view) + " AS name");
      }
    }
    keys.forEach((table, key) -> key.values().forEach(name -> catalog.addKeyColumn(table, name)));
    CatalogBuilder.query(
        connection, REFERENCES.replace("@tables", PLAIN_TABLES), this::addReference);
    CatalogBuilder.query(
        connection, INDEXES.replace("@tables", PLAIN_TABLES), catalog::addIndexColumn);
    return catalog.build(Routines.NONE);
  }

  /** A view over a dropped table fails the whole query, and is left with no column to grant. */
  private boolean readViews(Connection connection, String names) throws SQLException {
    try {
      CatalogBuilder.query(connection, COLUMNS.replace("@tables", names), this::addColumn);
      return true;
    } catch (SQLException e) {
      if (e.getErrorCode() != SQLITE_ERROR) {
        throw e;
      }
      return false;
    }
  }

  /** No pragma gives a foreign key's name. */
  static String keyName(String table, int id) {
    return "fk_" + table + "_" + id;
  }

  /** There are none until ANALYZE has run. */
  static Map<RelationName, Long> estimateRows(Connection connection) throws SQLException {
    Map<RelationName, Long> estimates = new HashMap<>();
    CatalogBuilder.query(
        connection,
        STATISTICS,
        exists -> estimates.putAll(CatalogBuilder.numbers(connection, ESTIMATES)));
    return estimates;
  }

  private void addColumn(ResultSet row) throws SQLException {
    RelationName table = CatalogBuilder.nameIn(row);
    String name = row.getString(3);
    String collation = collations.getOrDefault(table.name(), Map.of()).get(Ascii.lower(name));
    String declared = row.getString(4);
    Family family = families.computeIfAbsent(declared, SqliteCatalog::family);
    ColumnType type = new ColumnType(declared, family, collation, true);
    int hidden = row.getInt(5);
    catalog.addColumn(
        table,
        new Column(
            name,
            type,
            hidden != HIDDEN,
            hidden == GENERATED_ON_READ,
            null,
            new ColumnDetails(
                row.getBoolean(7),
                row.getString(8),
                hidden >= GENERATED_ON_READ ? Map.of(GENERATED, "") : Map.of())));
    Spelt spelt = tables.get(Ascii.lower(table.name()));
    if (spelt != null) {
      spelt.columns().add(name);
    }
    if (row.getInt(6) > 0) {
      keys.computeIfAbsent(table, first -> new TreeMap<>()).put(row.getInt(6), name);
    }
  }

  /**
   * A key may spell its target in another case, and may leave the target's columns implied. A join
   * to look them up would take quadratic time, since pragmas have no indexes.
   */
  private void addReference(ResultSet row) throws SQLException {
    Spelt target = tables.get(Ascii.lower(row.getString(6)));
    if (target == null) {
      return;
    }
    String named = row.getString(7);
    String targetColumn =
        named == null
            ? keys.getOrDefault(target.name(), Map.of()).get(row.getInt(4) + 1)
            : target.columns().stream()
                .filter(column -> Ascii.lower(column).equals(Ascii.lower(named)))
                .findFirst()
                .orElse(null);
    if (targetColumn != null) {
      catalog.addReference(
          CatalogBuilder.nameIn(row),
          keyName(row.getString(2), row.getInt(3)),
          row.getString(5),
          target.name(),
          targetColumn);
    }
  }

  private static Family family(String declaredType) {
    String type = Ascii.lower(declaredType);
    if (type.contains("int")) {
      return Family.INTEGER;
    }
    if (type.isEmpty() || Stream.of("char", "clob", "text", "string").anyMatch(type::contains)) {
      return Family.TEXT;
    }
    if (Stream.of("real", "floa", "doub").anyMatch(type::contains)) {
      return Family.FLOAT;
    }
    return switch (type.split("[ (]", 2)[0]) {
      case "decimal", "numeric" -> Family.DECIMAL;
      case "bool", "boolean" -> Family.BOOLEAN;
      case "date" -> Family.DATE;
      case "datetime", "timestamp" -> Family.TIMESTAMP;
      default -> Family.OTHER;
    };
  }

  /** No pragma tells a column's collation, so it is read from CREATE TABLE. */
  private static Map<String, String> collationsIn(String createTable) {
    Map<String, String> byColumn = new HashMap<>();
    if (!Ascii.lower(createTable).contains("collate")) {
      return byColumn;
    }
    Tokens tokens = SqliteSyntax.INSTANCE.lex(new Lexer.Input(createTable, null, false));
    String column = "";
    int depth = 0;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (depth == 1 && (token.is("(") || token.is(","))) {
        column = Ascii.lower(tokens.get(i + 1).unquoted());
      } else if (depth == 1 && token.is("collate")) {
        byColumn.put(column, SqliteWriter.INSTANCE.name(tokens.get(i + 1).unquoted()));
      }
    }
    return byColumn;
  }
}
