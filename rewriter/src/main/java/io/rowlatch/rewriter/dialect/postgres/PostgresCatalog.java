package io.rowlatch.rewriter.dialect.postgres;

import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnDetails;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.ColumnType.Family;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.catalog.Routines;
import io.rowlatch.rewriter.dialect.CatalogBuilder;
import io.rowlatch.rewriter.dialect.SqlWriter;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Reads PostgreSQL's catalog. */
final class PostgresCatalog {
  // The keys of a column's engine facts.
  static final String TYPE_NAME = "typname";
  static final String TYPE_SCHEMA = "typnamespace";
  static final String TYPE_OID = "atttypid";
  static final String TYPE_MODIFIER = "atttypmod";
  static final String IDENTITY = "attidentity";
  static final String TYPE_KIND = "typtype";
  static final String GENERATED = "is_generated";

  /** Each label of an enum, followed by the character 1. */
  static final String ENUM_LABELS = "enumlabel";

  private static final String OWN_SCHEMA =
      "n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'";

  private static final String RELATIONS =
      """
      SELECT n.nspname, c.relname, c.relkind IN ('r', 'p'), d.description
      FROM pg_catalog.pg_class c
      JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
      LEFT JOIN pg_catalog.pg_description d ON d.objoid = c.oid AND d.objsubid = 0
        AND d.classoid = 'pg_catalog.pg_class'::pg_catalog.regclass
      WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname IN (@schemas)
      ORDER BY 1, 2
      """;

  /** A domain is read as its base type: a mask's value need not meet the domain's checks. */
  private static final String COLUMNS =
      """
      WITH RECURSIVE domains(oid, base, typmod) AS (
        SELECT oid, typbasetype, typtypmod FROM pg_catalog.pg_type WHERE typtype = 'd'
        UNION ALL
        SELECT d.oid, t.typbasetype, t.typtypmod
        FROM domains d JOIN pg_catalog.pg_type t ON t.oid = d.base AND t.typtype = 'd'),
      bases AS (
        SELECT d.* FROM domains d JOIN pg_catalog.pg_type t ON t.oid = d.base AND t.typtype <> 'd')
      SELECT n.nspname, c.relname, a.attname, t.typname, tn.nspname,
        pg_catalog.format_type(t.oid, coalesce(b.typmod, a.atttypmod)),
        t.typtype = 'e', a.attgenerated = 'v', ln.nspname, l.collname, d.description,
        NOT a.attnotnull, pg_catalog.pg_get_expr(e.adbin, e.adrelid), a.attgenerated <> '',
        t.oid, coalesce(b.typmod, a.atttypmod), a.attidentity, t.typtype,
        CASE WHEN t.typtype = 'e' THEN (
          SELECT pg_catalog.string_agg(enumlabel || pg_catalog.chr(1), '' ORDER BY enumsortorder)
          FROM pg_catalog.pg_enum WHERE enumtypid = t.oid) END
      FROM pg_catalog.pg_attribute a
      JOIN pg_catalog.pg_class c ON c.oid = a.attrelid
      JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
      LEFT JOIN bases b ON b.oid = a.atttypid
      JOIN pg_catalog.pg_type t ON t.oid = coalesce(b.base, a.atttypid)
      JOIN pg_catalog.pg_namespace tn ON tn.oid = t.typnamespace
      LEFT JOIN pg_catalog.pg_collation l ON l.oid = a.attcollation AND l.collname <> 'default'
      LEFT JOIN pg_catalog.pg_namespace ln ON ln.oid = l.collnamespace
      LEFT JOIN pg_catalog.pg_description d ON d.objoid = c.oid AND d.objsubid = a.attnum
        AND d.classoid = 'pg_catalog.pg_class'::pg_catalog.regclass
      LEFT JOIN pg_catalog.pg_attrdef e ON e.adrelid = c.oid AND e.adnum = a.attnum
      WHERE a.attnum > 0 AND NOT a.attisdropped AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
        AND n.nspname IN (@schemas)
      ORDER BY a.attrelid, a.attnum
      """;

  private static final String KEYS =
      """
      SELECT n.nspname, c.relname, k.conname, a.attname, fn.nspname, f.relname, fa.attname
      FROM pg_catalog.pg_constraint k
      JOIN pg_catalog.pg_class c ON c.oid = k.conrelid
      JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
      CROSS JOIN pg_catalog.generate_subscripts(k.conkey, 1) i
      JOIN pg_catalog.pg_attribute a ON a.attrelid = c.oid AND a.attnum = k.conkey[i]
      LEFT JOIN pg_catalog.pg_class f ON f.oid = k.confrelid
      LEFT JOIN pg_catalog.pg_namespace fn ON fn.oid = f.relnamespace
      LEFT JOIN pg_catalog.pg_attribute fa ON fa.attrelid = f.oid AND fa.attnum = k.confkey[i]
      WHERE k.contype IN ('p', 'f') AND n.nspname IN (@schemas)
      ORDER BY k.oid, i
      """;

  private static final String INDEXES =
      """
      SELECT n.nspname, c.relname, x.relname, a.attname, i.indisunique, i.indisprimary
      FROM pg_catalog.pg_index i
      JOIN pg_catalog.pg_class x ON x.oid = i.indexrelid
      JOIN pg_catalog.pg_class c ON c.oid = i.indrelid
      JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
      CROSS JOIN pg_catalog.generate_series(0, i.indnkeyatts - 1) k
      JOIN pg_catalog.pg_attribute a ON a.attrelid = c.oid AND a.attnum = i.indkey[k]
      WHERE i.indisvalid AND i.indexprs IS NULL AND i.indpred IS NULL AND n.nspname IN (@schemas)
      ORDER BY i.indexrelid, k
      """;

  private static final String PARENTS =
      """
      SELECT n.nspname, c.relname, pn.nspname, p.relname
      FROM pg_catalog.pg_inherits i
      JOIN pg_catalog.pg_class c ON c.oid = i.inhrelid
      JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
      JOIN pg_catalog.pg_class p ON p.oid = i.inhparent
      JOIN pg_catalog.pg_namespace pn ON pn.oid = p.relnamespace
      WHERE c.relkind IN ('r', 'p', 'f')
      ORDER BY i.inhrelid, i.inhseqno
      """;

  private static final String OWN_FUNCTIONS =
      """
      SELECT DISTINCT p.proname, n.nspname, e.objid IS NOT NULL
      FROM pg_catalog.pg_proc p
      JOIN pg_catalog.pg_namespace n ON n.oid = p.pronamespace
      LEFT JOIN pg_catalog.pg_depend e ON e.objid = p.oid AND e.deptype = 'e'
        AND e.classid = 'pg_catalog.pg_proc'::pg_catalog.regclass
      WHERE n.nspname <> 'pg_catalog'
      """;

  private static final String ONE_ARGUMENT_NAMES =
      """
      SELECT proname FROM pg_catalog.pg_proc WHERE pronargs >= 1 AND pronargs - pronargdefaults <= 1
      UNION SELECT typname FROM pg_catalog.pg_type WHERE typrelid = 0 AND typname !~ '^_'
      """;

  /** A table that was never analysed has -1, and row security's hidden rows must not be counted. */
  private static final String ESTIMATES =
      """
      SELECT n.nspname, c.relname, c.reltuples::bigint
      FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
      WHERE c.relkind IN ('r', 'p') AND c.reltuples >= 0 AND NOT c.relrowsecurity
        AND n.nspname = @schema
      """;

  /** Built-in types with a plain equality, besides those of a known family. */
  private static final Set<String> OTHER_GROUPABLE =
      Set.of("jsonb", "bytea", "time", "timetz", "interval", "inet", "cidr", "macaddr", "money");

  private PostgresCatalog() {}

  static Catalog read(Connection connection, Predicate<String> wanted) throws SQLException {
    CatalogBuilder catalog = new CatalogBuilder();
    Map<RelationName, List<RelationName>> parents = new LinkedHashMap<>();
    CatalogBuilder.query(
        connection,
        PARENTS,
        row ->
            parents
                .computeIfAbsent(CatalogBuilder.nameIn(row), child -> new ArrayList<>())
                .add(new RelationName(row.getString(3), row.getString(4))));
    String schemas =
        CatalogBuilder.wantedSchemas(
            connection,
            "SELECT nspname FROM pg_catalog.pg_namespace n WHERE " + OWN_SCHEMA,
            wanted.or(schemasBetween(parents)::contains),
            PostgresWriter.INSTANCE);
    CatalogBuilder.query(connection, RELATIONS.replace("@schemas", schemas), catalog::addRelation);
    CatalogBuilder.query(
        connection,
        COLUMNS.replace("@schemas", schemas),
        row -> catalog.addColumn(CatalogBuilder.nameIn(row), column(row)));
    CatalogBuilder.query(connection, KEYS.replace("@schemas", schemas), catalog::addKeyPart);
    CatalogBuilder.query(connection, INDEXES.replace("@schemas", schemas), catalog::addIndexColumn);
    parents.forEach((child, list) -> list.forEach(parent -> catalog.addParent(child, parent)));
    return catalog.build(routines(connection));
  }

  static Map<RelationName, Long> estimateRows(Connection connection, String schema)
      throws SQLException {
    return CatalogBuilder.numbers(
        connection, ESTIMATES.replace("@schema", PostgresWriter.INSTANCE.string(schema)));
  }

  /** A restriction must be traced through a table in mid-lineage, wherever that table lives. */
  private static Set<String> schemasBetween(Map<RelationName, List<RelationName>> parents) {
    return parents.values().stream()
        .flatMap(List::stream)
        .filter(parents::containsKey)
        .map(RelationName::schema)
        .collect(Collectors.toSet());
  }

  private static Column column(ResultSet row) throws SQLException {
    SqlWriter writer = PostgresWriter.INSTANCE;
    String typeName = row.getString(4);
    String typeSchema = row.getString(5);
    boolean builtIn = typeSchema.equals("pg_catalog");
    Family family = builtIn || typeName.equals("citext") ? family(typeName) : Family.OTHER;
    String sql = row.getString(6);
    if (!builtIn && !sql.contains(".")) {
      // format_type leaves out a schema that is on this session's search path.
      sql = writer.name(typeSchema) + "." + sql;
    }
    String collation =
        row.getString(10) == null
            ? null
            : writer.name(new RelationName(row.getString(9), row.getString(10)));
    boolean groupable =
        family != Family.OTHER
            || row.getBoolean(7)
            || (builtIn && OTHER_GROUPABLE.contains(typeName));
    // citext compares through functions of its own, so no condition on it is known to be quiet.
    boolean computed = row.getBoolean(8) || (!builtIn && family == Family.TEXT);
    ColumnType type = new ColumnType(sql, family, collation, groupable);
    Map<String, String> facts =
        Map.of(
            TYPE_NAME,
            typeName,
            TYPE_SCHEMA,
            typeSchema,
            TYPE_OID,
            row.getString(15),
            TYPE_MODIFIER,
            row.getString(16),
            IDENTITY,
            row.getString(17),
            TYPE_KIND,
            row.getString(18),
            ENUM_LABELS,
            Objects.requireNonNullElse(row.getString(19), ""),
            GENERATED,
            row.getBoolean(14) ? "ALWAYS" : "NEVER");
    String defaultValue = row.getBoolean(14) ? null : row.getString(13);
    ColumnDetails details = new ColumnDetails(row.getBoolean(12), defaultValue, facts);
    return new Column(row.getString(3), type, true, computed, row.getString(11), details);
  }

  private static Family family(String typeName) {
    return switch (typeName) {
      case "int2", "int4", "int8" -> Family.INTEGER;
      case "numeric" -> Family.DECIMAL;
      case "float4", "float8" -> Family.FLOAT;
      case "bool" -> Family.BOOLEAN;
      case "text", "varchar", "bpchar", "citext" -> Family.TEXT;
      case "date" -> Family.DATE;
      case "timestamp", "timestamptz" -> Family.TIMESTAMP;
      case "uuid" -> Family.UUID;
      default -> Family.OTHER;
    };
  }

  private static Routines routines(Connection connection) throws SQLException {
    Map<String, Set<String>> own = new HashMap<>();
    Set<String> extending = new HashSet<>();
    Set<String> homeMade = new HashSet<>();
    CatalogBuilder.query(
        connection,
        OWN_FUNCTIONS,
        row -> {
          own.computeIfAbsent(row.getString(1), name -> new TreeSet<>()).add(row.getString(2));
          (row.getBoolean(3) ? extending : homeMade).add(row.getString(1));
        });
    extending.removeAll(homeMade);
    Set<String> callable = new HashSet<>();
    CatalogBuilder.query(connection, ONE_ARGUMENT_NAMES, row -> callable.add(row.getString(1)));
    return new Routines(own, extending, callable);
  }
}
