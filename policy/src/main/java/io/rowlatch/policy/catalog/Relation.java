package io.rowlatch.policy.catalog;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A table or view.
 *
 * @param primaryKey empty when there is none
 * @param parents the tables that this one is a partition or child of
 */
public record Relation(
    RelationName name,
    Kind kind,
    List<Column> columns,
    List<String> primaryKey,
    List<ForeignKey> foreignKeys,
    List<RelationName> parents,
    @Nullable String comment,
    List<Index> indexes) {

  public Relation(
      RelationName name,
      Kind kind,
      List<Column> columns,
      List<String> primaryKey,
      List<ForeignKey> foreignKeys,
      List<RelationName> parents,
      @Nullable String comment) {
    this(name, kind, columns, primaryKey, foreignKeys, parents, comment, List.of());
  }

  /** Only {@link #TABLE} is granted by a pattern. */
  public enum Kind {
    TABLE,
    /** A view, a materialized view, or anything else that may show another table's rows. */
    VIEW
  }

  public Optional<Column> column(String exactName) {
    return columns.stream().filter(column -> column.name().equals(exactName)).findFirst();
  }
}
