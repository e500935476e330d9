package io.rowlatch.driver;

import io.rowlatch.hints.VisibleTable;
import io.rowlatch.rewriter.dialect.Listings.Topic;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The real driver's rows about tables and columns, cut down to the visible and given remarks. */
final class TableListings {
  private final MetaDataView view;

  TableListings(MetaDataView view) {
    this.view = view;
  }

  List<Row> tables(List<VisibleTable> tables, String @Nullable [] types) throws SQLException {
    if (view.roles.isEmpty()) {
      Log.warn(
          "Metadata lists no table: the caller has no role."
              + " For clients that read the schema before anyone signs in, set metadata_role.");
    }
    LocalDate today =
        tables.stream().anyMatch(VisibleTable::isAnchored)
            ? Today.of(view.session, view.definitions)
            : null;
    Map<String, List<Row>> byType = new TreeMap<>();
    for (VisibleTable table : tables) {
      for (Row row : view.rows(Topic.TABLES, table)) {
        String type = String.valueOf(row.text("TABLE_TYPE"));
        if (types == null || Arrays.stream(types).anyMatch(type::equalsIgnoreCase)) {
          setRemarks(row, table.remarks(today));
          byType.computeIfAbsent(type, any -> new ArrayList<>()).add(row);
        }
      }
    }
    return byType.values().stream().flatMap(List::stream).toList();
  }

  List<Row> columns(List<VisibleTable> tables, Predicate<String> wanted) throws SQLException {
    List<Row> rows = new ArrayList<>();
    for (VisibleTable table : tables) {
      for (Row row : view.rows(Topic.COLUMNS, table)) {
        String column = String.valueOf(row.text("COLUMN_NAME"));
        if (table.positionOf(column) > 0 && wanted.test(column)) {
          amend(row, table, column);
          rows.add(row);
        }
      }
    }
    return rows;
  }

  private static void amend(Row row, VisibleTable table, String column) throws SQLException {
    int position = table.positionOf(column);
    row.set("ORDINAL_POSITION", position);
    setRemarks(row, table.remarksOf(column));
    if (table.isMasked(column)) {
      row.set("NULLABLE", DatabaseMetaData.columnNullable);
      row.set("IS_NULLABLE", "YES");
    }
    // A default is the real value of some rows, and an expression can name a hidden column.
    String expression = row.text("COLUMN_DEF");
    if (table.isMasked(column) || (expression != null && table.namesHiddenColumn(expression))) {
      row.set("COLUMN_DEF", null);
    }
  }

  /** With nothing to say, keeps the real driver's choice between null and an empty text. */
  private static void setRemarks(Row row, String remarks) throws SQLException {
    if (!remarks.isEmpty() || !"".equals(row.text("REMARKS"))) {
      row.set("REMARKS", remarks.isEmpty() ? null : remarks);
    }
  }
}
