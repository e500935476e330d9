package io.rowlatch.hints;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnDetails;
import io.rowlatch.policy.catalog.ForeignKey;
import io.rowlatch.policy.catalog.Index;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.VisibleRelation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Cuts a table's definition down to what a set of roles may know. */
final class Outline {
  private final Map<RelationName, VisibleRelation> visible;
  private final Map<RelationName, Set<String>> clearColumns = new HashMap<>();
  private final HiddenNames hidden;

  Outline(Map<RelationName, VisibleRelation> visible, HiddenNames hidden) {
    this.visible = visible;
    this.hidden = hidden;
    visible.forEach(
        (name, table) ->
            clearColumns.put(
                name,
                table.columns().stream()
                    .map(Column::name)
                    .filter(column -> !table.masked().contains(column))
                    .collect(Collectors.toSet())));
  }

  /**
   * A key shows whole or not at all. One on a masked column would tell of the real values, and be
   * untrue of those that the caller sees.
   */
  Relation of(VisibleRelation table) {
    Relation whole = table.relation();
    RelationName name = whole.name();
    return new Relation(
        name,
        whole.kind(),
        table.columns().stream().map(column -> column(table, column)).toList(),
        areClear(name, whole.primaryKey()) ? whole.primaryKey() : List.of(),
        whole.foreignKeys().stream()
            .filter(key -> areClear(name, key.columns()))
            .filter(key -> areClear(key.target(), key.targetColumns()))
            .map(key -> withSafeName(name, key))
            .toList(),
        whole.parents().stream().filter(visible::containsKey).toList(),
        null,
        whole.indexes().stream().filter(index -> shows(table, index)).toList());
  }

  private Column column(VisibleRelation table, Column column) {
    ColumnDetails details = column.details();
    boolean masked = table.masked().contains(column.name());
    String given = details.defaultValue();
    // A default is the real value of some rows.
    if (masked || (given != null && hidden.areInDefinition(table.relation().name(), given))) {
      details = new ColumnDetails(masked || details.nullable(), null, details.engineFacts());
    }
    return new Column(
        column.name(), column.type(), column.inStar(), column.computed(), null, details);
  }

  private ForeignKey withSafeName(RelationName table, ForeignKey key) {
    String name = key.name();
    return name != null && hidden.areInDefinition(table, name)
        ? new ForeignKey(key.columns(), key.target(), key.targetColumns())
        : key;
  }

  private boolean shows(VisibleRelation table, Index index) {
    RelationName name = table.relation().name();
    List<String> mustBeClear =
        index.columns().stream()
            .filter(column -> index.unique() || !table.masked().contains(column))
            .toList();
    return areClear(name, mustBeClear) && !hidden.areInDefinition(name, index.name());
  }

  private boolean areClear(RelationName table, List<String> columns) {
    Set<String> clear = clearColumns.get(table);
    return clear != null && clear.containsAll(columns);
  }
}
