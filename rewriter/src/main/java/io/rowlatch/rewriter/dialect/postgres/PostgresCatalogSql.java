package io.rowlatch.rewriter.dialect.postgres;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.listing.CatalogSql;
import io.rowlatch.rewriter.listing.Ddl;
import io.rowlatch.rewriter.listing.Described;
import io.rowlatch.rewriter.listing.Described.ColumnRow;
import io.rowlatch.rewriter.listing.Described.KeyRow;
import io.rowlatch.rewriter.listing.Json;
import io.rowlatch.rewriter.listing.Listing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Catalog SQL for PostgreSQL. Its catalog functions would answer for any object, and the listings'
 * ids are made up, so each call becomes a look-up in a map of the caller's own answers, keyed by
 * its arguments joined with slashes.
 */
final class PostgresCatalogSql extends CatalogSql {
  private static final SqlWriter WRITER = PostgresWriter.INSTANCE;
  private static final Map<String, CatalogSql> BY_DATABASE = new ConcurrentHashMap<>();

  /** Fills the map of one function. */
  private interface Answers extends BiConsumer<Described, Map<String, Object>> {}

  private PostgresCatalogSql(String database) {
    super(PostgresListings.all(database));
  }

  static CatalogSql of(String database) {
    return BY_DATABASE.computeIfAbsent(database, PostgresCatalogSql::new);
  }

  @Override
  public String select(List<Column> columns, List<List<@Nullable Object>> rows) {
    StringJoiner list = new StringJoiner(", ");
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      // A short text may be longer than the server's own type of that name.
      String type = column.type().equals(Listing.NAME) ? "text" : column.type().sql();
      list.add("CAST(column%d AS %s) AS %s".formatted(i + 1, type, WRITER.name(column.name())));
    }
    Function<Object, String> literal = cell -> WRITER.string(cell.toString().replace('\0', ' '));
    return "SELECT " + list + " FROM " + values(columns.size(), rows, literal);
  }

  @Override
  public @Nullable Lookup function(String name, String label) {
    return switch (name) {
      case "col_description" ->
          lookup(
              "text",
              label,
              (all, map) ->
                  all.columns()
                      .forEach(
                          row ->
                              put(
                                  map,
                                  row.column().comment(),
                                  row.table().id() + "/" + row.position())));
      case "obj_description" ->
          lookup(
              "text",
              label,
              (all, map) ->
                  all.tables()
                      .forEach(
                          row ->
                              put(
                                  map,
                                  row.relation().comment(),
                                  row.id() + "",
                                  row.id() + "/pg_class")));
      case "format_type" -> lookup("text", label, PostgresCatalogSql::typeNames);
      case "pg_get_expr" ->
          lookup(
              "text",
              label,
              (all, map) ->
                  all.columns()
                      .forEach(
                          row ->
                              putPretty(
                                  map,
                                  PostgresListings.defaultOf(row),
                                  row.position() + "/" + row.table().id())));
      case "pg_get_constraintdef" ->
          lookup(
              "text",
              label,
              (all, map) ->
                  all.keys().forEach(key -> putPretty(map, definition(key), key.id() + "")));
      case "pg_get_indexdef" ->
          lookup(
              "text",
              label,
              (all, map) ->
                  all.indexes()
                      .forEach(
                          row ->
                              put(
                                  map,
                                  PostgresListings.definition(row),
                                  row.id() + "",
                                  row.id() + "/0/t",
                                  row.id() + "/0/f")));
      case "pg_table_is_visible" ->
          lookup(
              "boolean",
              label,
              (all, map) ->
                  PostgresListings.classRows(all)
                      .forEach(
                          row ->
                              map.put(
                                  row.id() + "", all.searchPath().contains(row.schema().name()))));
      case "to_regclass" -> tableId(label);
      case "pg_get_viewdef",
          "pg_get_functiondef",
          "pg_get_triggerdef",
          "pg_get_userbyid",
          "shobj_description" ->
          lookup("text", label, (all, map) -> {});
      default -> null;
    };
  }

  /** A name becomes an id, and an id a name; the real types would reach hidden objects. */
  @Override
  public @Nullable Lookup cast(String type, @Nullable ColumnType operand, String label) {
    boolean fromId = PostgresListings.OID.equals(operand);
    return switch (type) {
      case "regclass" ->
          fromId ? lookup("text", label, PostgresCatalogSql::namesById) : tableId(label);
      case "regnamespace" ->
          lookup(
              fromId ? "text" : "oid",
              label,
              (all, map) ->
                  all.schemas()
                      .forEach(
                          row ->
                              map.put(
                                  fromId ? row.id() + "" : row.name(),
                                  fromId ? row.name() : row.id())));
      case "regtype" -> fromId ? lookup("text", label, PostgresCatalogSql::typeNames) : null;
      default -> null;
    };
  }

  private static Lookup lookup(String type, String label, Answers answers) {
    return lookup(type, label, "k", answers);
  }

  /** A name is folded to lower case unless it has quotes. */
  private static Lookup tableId(String label) {
    String key = "CASE WHEN pg_catalog.strpos(k, '\"') = 0 THEN pg_catalog.lower(k) ELSE k END";
    return lookup("oid", label, key, PostgresCatalogSql::idsByName);
  }

  /** {@code key} is worked out from {@code k}, the joined arguments. */
  private static Lookup lookup(String type, String label, String key, Answers answers) {
    return new Lookup(
        described -> {
          Map<String, Object> map = new LinkedHashMap<>();
          answers.accept(described, map);
          return " (SELECT CAST(CAST(%s AS jsonb) ->> %s AS %s) AS %s FROM pg_catalog.concat_ws('/', "
              .formatted(WRITER.string(Json.of(map)), key, type, WRITER.name(label));
        },
        ") k)");
  }

  private static void put(Map<String, Object> map, @Nullable String answer, String... keys) {
    if (answer != null && !answer.isEmpty()) {
      Stream.of(keys).forEach(key -> map.put(key, answer));
    }
  }

  /** For a function whose last argument, if it is given, only asks for prettier text. */
  private static void putPretty(Map<String, Object> map, @Nullable String answer, String key) {
    put(map, answer, key, key + "/t", key + "/f");
  }

  private static void typeNames(Described all, Map<String, Object> map) {
    for (ColumnRow row : all.columns().toList()) {
      String type = String.valueOf(row.fact(PostgresCatalog.TYPE_OID));
      if (map.putIfAbsent(
              type + "/" + row.fact(PostgresCatalog.TYPE_MODIFIER), row.column().type().sql())
          == null) {
        map.put(type, PostgresColumnFacts.unsized(row));
      }
    }
  }

  private static String definition(KeyRow key) {
    Ddl ddl = PostgresListings.DDL;
    return Objects.requireNonNullElse(
        key.ofReference(reference -> ddl.reference(key.table().relation(), reference)),
        key.type() + " " + ddl.names(key.columns()));
  }

  private static void namesById(Described all, Map<String, Object> map) {
    PostgresListings.classRows(all)
        .forEach(
            row -> {
              boolean onPath = all.searchPath().contains(row.schema().name());
              map.put(row.id() + "", onPath ? row.name() : row.schema().name() + "." + row.name());
            });
  }

  private static void idsByName(Described all, Map<String, Object> map) {
    map.put("pg_class", PostgresListings.PG_CLASS);
    map.put("pg_catalog.pg_class", PostgresListings.PG_CLASS);
    for (String schema : all.searchPath()) {
      all.tables()
          .filter(row -> row.schema().name().equals(schema))
          .forEach(row -> spellings(row.name()).forEach(name -> map.putIfAbsent(name, row.id())));
    }
    all.tables()
        .forEach(
            row -> {
              map.putIfAbsent(row.id() + "", row.id());
              for (String schema : spellings(row.schema().name())) {
                spellings(row.name()).forEach(name -> map.put(schema + "." + name, row.id()));
              }
            });
  }

  private static List<String> spellings(String name) {
    return List.of(name, WRITER.name(name));
  }
}
