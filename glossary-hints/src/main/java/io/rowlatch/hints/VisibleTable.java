package io.rowlatch.hints;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType.Family;
import io.rowlatch.policy.catalog.ForeignKey;
import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.VisibleRelation;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A table or view as a set of roles knows it. A key shows only if all its columns do. */
public final class VisibleTable {
  private final VisibleRelation visible;
  private final Map<String, Integer> positions = new HashMap<>();
  private final List<ForeignKey> foreignKeys;
  private final String remarks;
  private final Map<String, String> columnRemarks;
  private final @Nullable TimeAnchor anchor;

  /**
   * @param anchor null if these roles may not know it
   */
  VisibleTable(
      VisibleRelation visible,
      Map<RelationName, VisibleRelation> others,
      String remarks,
      Map<String, String> columnRemarks,
      @Nullable TimeAnchor anchor) {
    this.visible = visible;
    this.remarks = remarks;
    this.columnRemarks = columnRemarks;
    this.anchor = visible.columns().stream().anyMatch(VisibleTable::isDate) ? anchor : null;
    visible.columns().forEach(column -> positions.put(column.name(), positions.size() + 1));
    foreignKeys =
        visible.relation().foreignKeys().stream()
            .filter(key -> has(visible, key.columns()))
            .filter(key -> has(others.get(key.target()), key.targetColumns()))
            .toList();
  }

  public RelationName name() {
    return visible.relation().name();
  }

  public List<Column> columns() {
    return visible.columns();
  }

  /** The place among the visible columns, from 1; 0 for a column that is hidden or missing. */
  public int positionOf(String column) {
    return positions.getOrDefault(column, 0);
  }

  public boolean isMasked(String column) {
    return visible.masked().contains(column);
  }

  /** Whether any row, column or value is kept from these roles. */
  public boolean isRestricted() {
    return visible.filtered()
        || !visible.masked().isEmpty()
        || positions.size() < visible.relation().columns().size();
  }

  /** For SQL from the table's definition, such as a generated column's expression. */
  public boolean namesHiddenColumn(String sql) {
    String folded = Names.fold(sql);
    return visible.relation().columns().stream()
        .anyMatch(
            column -> positionOf(column.name()) == 0 && folded.contains(Names.fold(column.name())));
  }

  public List<String> primaryKey() {
    List<String> key = visible.relation().primaryKey();
    return has(visible, key) ? key : List.of();
  }

  public List<ForeignKey> foreignKeys() {
    return foreignKeys;
  }

  /** Whether the remarks state the time anchor. */
  public boolean isAnchored() {
    return anchor != null;
  }

  /**
   * The database's comment, then the hints; empty if there is neither.
   *
   * @param today the time anchor's day, or null if it is not known
   */
  public String remarks(@Nullable LocalDate today) {
    return anchor == null || today == null
        ? remarks
        : Remarks.join(List.of(remarks, anchor.instruction(today)));
  }

  public String remarksOf(String column) {
    return columnRemarks.getOrDefault(column, "");
  }

  private static boolean isDate(Column column) {
    Family family = column.type().family();
    String declared = column.type().sql().toLowerCase(Locale.ROOT);
    // Where dates are stored as text, they compare as text and only the declaration tells.
    return family == Family.DATE
        || family == Family.TIMESTAMP
        || declared.startsWith("date")
        || declared.startsWith("timestamp");
  }

  private static boolean has(@Nullable VisibleRelation relation, List<String> columns) {
    return relation != null
        && relation.columns().stream().map(Column::name).toList().containsAll(columns);
  }
}
