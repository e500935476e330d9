package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.rewriter.access.TableAccess.ColumnAccess;
import org.jspecify.annotations.Nullable;

/** A column of an item of FROM. */
final class Field {
  /** The table's column behind a field. */
  record Origin(Source source, ColumnAccess access) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Origin that && source == that.source && name().equals(that.name());
    }

    /** Not the record's own, which would walk through the mask. */
    @Override
    public int hashCode() {
      return 31 * source.index + name().hashCode();
    }

    String name() {
      return access.column().name();
    }

    /** Whether reading it runs no expression. */
    boolean stored() {
      return access.mask() == null && !access.column().computed() && !source.table().isView();
    }
  }

  /** Null if the engine makes the name up. */
  final @Nullable String name;

  final Source source;
  final @Nullable Origin origin;
  final @Nullable ColumnType type;

  /** Whether it stands for two columns that USING or NATURAL joined. */
  boolean merged;

  /** Whether its value is always that of its origin in the same row. */
  boolean exact = true;

  /** Whether a bare name no longer reaches it. */
  boolean shadowed;

  Field(@Nullable String name, Source source, @Nullable Origin origin, @Nullable ColumnType type) {
    this.name = name;
    this.source = source;
    this.origin = origin;
    this.type = type;
  }

  boolean inStar() {
    return origin == null || origin.access().column().inStar();
  }

  /** Notes that an expression which could fail may be given this column. */
  void expose() {
    if (origin != null) {
      origin.source().exposed.add(origin.name());
    }
  }
}
