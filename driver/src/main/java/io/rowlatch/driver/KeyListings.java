package io.rowlatch.driver;

import io.rowlatch.hints.VisibleTable;
import io.rowlatch.policy.catalog.ForeignKey;
import io.rowlatch.policy.catalog.Index;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.dialect.Listings.Topic;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The real driver's rows about keys and indexes. Each shows whole or not at all. */
final class KeyListings {
  private final MetaDataView view;

  KeyListings(MetaDataView view) {
    this.view = view;
  }

  List<Row> primaryKeys(List<VisibleTable> tables) throws SQLException {
    List<Row> rows = new ArrayList<>();
    for (VisibleTable table : tables) {
      if (!table.primaryKey().isEmpty()) {
        rows.addAll(view.rows(Topic.PRIMARY_KEYS, table));
      }
    }
    return rows;
  }

  /** The keys that lead from one of these tables to one of those. */
  List<Row> foreignKeys(List<VisibleTable> children, Predicate<RelationName> parents)
      throws SQLException {
    List<Row> rows = new ArrayList<>();
    for (VisibleTable child : children) {
      List<ForeignKey> keys =
          child.foreignKeys().stream().filter(key -> parents.test(key.target())).toList();
      if (!keys.isEmpty()) {
        for (Row row : view.rows(Topic.IMPORTED_KEYS, child)) {
          if (belongsToOneOf(keys, row)) {
            rows.add(row);
          }
        }
      }
    }
    return rows;
  }

  List<Row> indexes(List<VisibleTable> tables, boolean uniqueOnly) throws SQLException {
    List<Row> rows = new ArrayList<>();
    for (VisibleTable table : tables) {
      List<Row> all =
          view.ask(
              (catalog, schema, name) ->
                  view.real.getIndexInfo(catalog, schema, name, uniqueOnly, true),
              table.name());
      rows.addAll(table.isRestricted() ? withoutHidden(all, table) : all);
    }
    return rows;
  }

  /** Rows about the columns that identify a row, or that change with it. */
  List<Row> rowColumns(List<VisibleTable> tables, MetaDataView.Question question)
      throws SQLException {
    List<Row> rows = new ArrayList<>();
    for (VisibleTable table : tables) {
      List<Row> all = view.ask(question, table.name());
      boolean whole = true;
      for (Row row : all) {
        whole &= table.positionOf(String.valueOf(row.text("COLUMN_NAME"))) > 0;
      }
      if (whole) {
        rows.addAll(all);
      }
    }
    return rows;
  }

  /** Expressions and conditions can name what is hidden, and statistics count it. */
  private static List<Row> withoutHidden(List<Row> all, VisibleTable table) throws SQLException {
    Set<String> shown = table.indexes().stream().map(Index::name).collect(Collectors.toSet());
    List<Row> rows = new ArrayList<>();
    for (Row row : all) {
      if (shown.contains(String.valueOf(row.text("INDEX_NAME")))) {
        row.set("CARDINALITY", null);
        row.set("PAGES", null);
        rows.add(row);
      }
    }
    return rows;
  }

  private boolean belongsToOneOf(List<ForeignKey> keys, Row row) throws SQLException {
    RelationName target = view.nameIn(row, "PKTABLE");
    Predicate<String> isTarget = NameFilter.exact(target.name(), view.ignoresCase);
    String column = String.valueOf(row.text("FKCOLUMN_NAME"));
    String targetColumn = String.valueOf(row.text("PKCOLUMN_NAME"));
    int index = Integer.parseInt(String.valueOf(row.text("KEY_SEQ"))) - 1;
    return keys.stream()
        .filter(key -> key.target().schema().equals(target.schema()))
        .filter(key -> isTarget.test(key.target().name()) && index < key.columns().size())
        .anyMatch(
            key ->
                key.columns().get(index).equalsIgnoreCase(column)
                    && key.targetColumns().get(index).equalsIgnoreCase(targetColumn));
  }
}
