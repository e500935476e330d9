package io.rowlatch.hints;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ForeignKey;
import io.rowlatch.policy.catalog.Index;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.VisibleRelation;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A table or view as a set of roles knows it. */
public final class VisibleTable {
  /** The words about a table or column: piece by piece, and as remarks. */
  record Told(Meaning meaning, String remarks) {
    static final Told NOTHING = new Told(Meaning.NONE, "");
  }

  private record Written(@Nullable LocalDate today, String text) {}

  private final VisibleRelation visible;
  private final Relation outline;
  private final HiddenNames hidden;
  private final Meaning meaning;
  private final Map<String, Told> told;
  private final TableRemarks.Writer remarks;
  private final Map<String, Integer> positions = new HashMap<>();
  private volatile @Nullable Written latest;

  VisibleTable(
      VisibleRelation visible,
      Relation outline,
      HiddenNames hidden,
      Meaning meaning,
      Map<String, Told> told,
      TableRemarks.Writer remarks) {
    this.visible = visible;
    this.outline = outline;
    this.hidden = hidden;
    this.meaning = meaning;
    this.told = told;
    this.remarks = remarks;
    outline.columns().forEach(column -> positions.put(column.name(), positions.size() + 1));
  }

  public RelationName name() {
    return outline.name();
  }

  public Relation.Kind kind() {
    return outline.kind();
  }

  /** With no comment, and no default that these roles may not know. */
  public List<Column> columns() {
    return outline.columns();
  }

  /** The place among the visible columns, from 1; 0 for a column that is hidden or missing. */
  public int positionOf(String column) {
    return positions.getOrDefault(column, 0);
  }

  public boolean isMasked(String column) {
    return visible.masked().contains(column);
  }

  /** Whether some rows may be hidden. */
  public boolean isFiltered() {
    return visible.filtered();
  }

  /** Whether any row, column or value is kept from these roles. */
  public boolean isRestricted() {
    return visible.filtered()
        || !visible.masked().isEmpty()
        || positions.size() < visible.relation().columns().size();
  }

  /** For SQL from the table's definition, such as a generated column's expression. */
  public boolean namesHiddenColumn(String sql) {
    return hidden.areInDefinition(name(), sql);
  }

  /** Empty unless all its columns are visible and clear. */
  public List<String> primaryKey() {
    return outline.primaryKey();
  }

  /** Those whose columns are visible and clear at both ends. */
  public List<ForeignKey> foreignKeys() {
    return outline.foreignKeys();
  }

  /** Those on visible columns, less the unique ones on masked columns. */
  public List<Index> indexes() {
    return outline.indexes();
  }

  public Meaning meaning() {
    return meaning;
  }

  public Meaning meaningOf(String column) {
    return told.getOrDefault(column, Told.NOTHING).meaning();
  }

  /** Whether the remarks depend on the time anchor's day. */
  public boolean isAnchored() {
    return remarks.needsDay();
  }

  /**
   * The database's comment, then the hints.
   *
   * @param today the time anchor's day, or null if it is not known
   */
  public String remarks(@Nullable LocalDate today) {
    Written known = latest;
    if (known == null || !Objects.equals(known.today(), today)) {
      known = new Written(today, remarks.text().apply(today));
      latest = known;
    }
    return known.text();
  }

  /** Empty if there is neither a comment nor a hint. */
  public String remarksOf(String column) {
    return told.getOrDefault(column, Told.NOTHING).remarks();
  }

  /** Of the table, then of each column. */
  Map<Place, Meaning> meanings() {
    Map<Place, Meaning> all = new LinkedHashMap<>();
    all.put(new Place(name(), null), meaning);
    columns()
        .forEach(column -> all.put(new Place(name(), column.name()), meaningOf(column.name())));
    return all;
  }

  Relation relation(@Nullable LocalDate today) {
    return new Relation(
        name(),
        kind(),
        columns().stream().map(this::withRemarks).toList(),
        primaryKey(),
        foreignKeys(),
        outline.parents(),
        remarks(today),
        indexes());
  }

  private Column withRemarks(Column column) {
    return new Column(
        column.name(),
        column.type(),
        column.inStar(),
        column.computed(),
        nullIfEmpty(remarksOf(column.name())),
        column.details());
  }

  private static @Nullable String nullIfEmpty(String text) {
    return text.isEmpty() ? null : text;
  }
}
