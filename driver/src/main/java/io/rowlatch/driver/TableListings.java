package io.rowlatch.driver;

import io.rowlatch.hints.VisibleTable;
import io.rowlatch.policy.catalog.RelationName;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The real driver's rows about tables and columns, cut down to the visible and given remarks. */
final class TableListings {
  /** From this many tables on, one question about a whole schema is the quicker way. */
  private static final int MANY = 16;

  private final MetaDataView view;

  TableListings(MetaDataView view) {
    this.view = view;
  }

  List<Row> tables(List<VisibleTable> tables, String @Nullable [] types) throws SQLException {
    if (!view.hasRoles) {
      Log.warn(
          "Metadata lists no table: the caller has no role."
              + " For clients that read the schema before anyone signs in, set metadata_role.");
    }
    LocalDate today =
        tables.stream().anyMatch(VisibleTable::isAnchored)
            ? Today.of(view.session, view.definitions)
            : null;
    Map<RelationName, List<Row>> found =
        rowsOf(tables, (catalog, schema, name) -> view.real.getTables(catalog, schema, name, null));
    Map<String, List<Row>> byType = new TreeMap<>();
    for (VisibleTable table : tables) {
      for (Row row : found.getOrDefault(table.name(), List.of())) {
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
    Map<RelationName, List<Row>> found =
        rowsOf(tables, (catalog, schema, name) -> view.real.getColumns(catalog, schema, name, "%"));
    List<Row> rows = new ArrayList<>();
    for (VisibleTable table : tables) {
      for (Row row : found.getOrDefault(table.name(), List.of())) {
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

  private Map<RelationName, List<Row>> rowsOf(
      List<VisibleTable> tables, MetaDataView.Question question) throws SQLException {
    // Without a server there is no round trip to save, and one broken view would fail them all.
    boolean wholeSchemas = tables.size() >= MANY && view.qualifier != Qualifier.NEITHER;
    List<RelationName> patterns =
        tables.stream()
            .map(
                table -> wholeSchemas ? new RelationName(table.name().schema(), "%") : table.name())
            .distinct()
            .toList();
    Map<RelationName, List<Row>> found = new HashMap<>();
    for (RelationName pattern : patterns) {
      Map<RelationName, List<Row>> answer = new HashMap<>();
      for (Row row : view.askByPattern(question, pattern)) {
        answer.computeIfAbsent(view.nameIn(row, "TABLE"), any -> new ArrayList<>()).add(row);
      }
      found.putAll(answer);
    }
    return found;
  }
}
