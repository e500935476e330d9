package io.rowlatch.policy.catalog;

import org.jspecify.annotations.Nullable;

/**
 * A column of a table or view.
 *
 * @param inStar false for a column that is read only when named
 * @param computed whether reading it runs an expression, which could fail
 */
public record Column(
    String name,
    ColumnType type,
    boolean inStar,
    boolean computed,
    @Nullable String comment,
    ColumnDetails details) {

  public Column(
      String name, ColumnType type, boolean inStar, boolean computed, @Nullable String comment) {
    this(name, type, inStar, computed, comment, ColumnDetails.NONE);
  }
}
