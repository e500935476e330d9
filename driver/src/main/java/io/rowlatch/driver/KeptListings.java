package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.dialect.Listings.Topic;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The listings that clients ask for table by table, read a schema at a time when first needed, and
 * kept for one reading of the catalog. They are unfiltered: callers name only visible tables.
 */
final class KeptListings {
  private record Key(Topic topic, String schema) {}

  private final Catalog catalog;
  private final NameIndex names;
  private final ReentrantLock reading = new ReentrantLock();

  /** Empty for a schema that could not be listed whole. */
  private final Map<Key, Optional<Map<RelationName, List<Row>>>> kept = new ConcurrentHashMap<>();

  KeptListings(Catalog catalog) {
    this.catalog = catalog;
    this.names = new NameIndex(catalog.relations().keySet());
  }

  NameIndex names() {
    return names;
  }

  /** Copies, for the caller to amend. */
  List<Row> rows(Topic topic, RelationName table, MetaDataView view) throws SQLException {
    List<Row> rows =
        whole(new Key(topic, table.schema()), view)
            .map(byTable -> byTable.getOrDefault(table, List.of()))
            .orElse(null);
    if (rows == null || !agreeWithCatalog(topic, table, rows)) {
      rows =
          byTable(topic, ask(topic, table.schema(), table.name(), view), view)
              .getOrDefault(table, List.of());
    }
    return rows.stream().map(Row::copy).toList();
  }

  /** They may have been read in a caller's transaction that is older than the catalog. */
  private boolean agreeWithCatalog(Topic topic, RelationName table, List<Row> rows) {
    Relation relation = Objects.requireNonNull(catalog.relations().get(table));
    return switch (topic) {
      case TABLES -> !rows.isEmpty();
      case COLUMNS -> rows.size() == relation.columns().size();
      case PRIMARY_KEYS -> rows.size() == relation.primaryKey().size();
      case IMPORTED_KEYS -> rows.size() >= relation.foreignKeys().size();
    };
  }

  private Optional<Map<RelationName, List<Row>>> whole(Key key, MetaDataView view) {
    if (!kept.containsKey(key)) {
      reading.lock();
      try {
        if (!kept.containsKey(key)) {
          kept.put(key, read(key, view));
        }
      } finally {
        reading.unlock();
      }
    }
    return Objects.requireNonNull(kept.get(key));
  }

  /** One broken view can fail a whole schema, and the error may name what the caller cannot see. */
  private Optional<Map<RelationName, List<Row>>> read(Key key, MetaDataView view) {
    try {
      return Optional.of(byTable(key.topic(), list(key, view), view));
    } catch (SQLException | Refusal failure) {
      Log.warn("The metadata of " + key.schema() + " is read table by table", failure);
      return Optional.empty();
    }
  }

  private List<Row> list(Key key, MetaDataView view) throws SQLException {
    Optional<List<List<@Nullable Object>>> written =
        view.session.dialect().list(key.topic(), view.session.real(), catalog, key.schema());
    if (written.isEmpty()) {
      return ask(key.topic(), key.schema(), null, view);
    }
    Listing listing =
        switch (key.topic()) {
          case TABLES -> Listing.TABLES;
          case COLUMNS -> Listing.COLUMNS;
          case PRIMARY_KEYS -> Listing.PRIMARY_KEYS;
          case IMPORTED_KEYS -> Listing.FOREIGN_KEYS;
        };
    return written.get().stream().map(values -> listing.row(values.toArray())).toList();
  }

  /** With no table, asks about them all. */
  private static List<Row> ask(
      Topic topic, String schema, @Nullable String table, MetaDataView view) throws SQLException {
    DatabaseMetaData real = view.real;
    RelationName pattern = new RelationName(schema, table == null ? "%" : table);
    String inCatalog = view.qualifier.catalog(schema);
    String inSchema = view.qualifier.schema(schema);
    return switch (topic) {
      case TABLES ->
          view.askByPattern(
              (database, schemas, tables) -> real.getTables(database, schemas, tables, null),
              pattern);
      case COLUMNS ->
          view.askByPattern(
              (database, schemas, tables) -> real.getColumns(database, schemas, tables, "%"),
              pattern);
      case PRIMARY_KEYS -> Row.allOf(real.getPrimaryKeys(inCatalog, inSchema, table));
      case IMPORTED_KEYS -> Row.allOf(real.getImportedKeys(inCatalog, inSchema, table));
    };
  }

  private static Map<RelationName, List<Row>> byTable(
      Topic topic, List<Row> rows, MetaDataView view) throws SQLException {
    String prefix = topic == Topic.IMPORTED_KEYS ? "FKTABLE" : "TABLE";
    Map<RelationName, List<Row>> byTable = new HashMap<>();
    for (Row row : rows) {
      byTable.computeIfAbsent(view.nameIn(row, prefix), first -> new ArrayList<>()).add(row);
    }
    return byTable;
  }
}
