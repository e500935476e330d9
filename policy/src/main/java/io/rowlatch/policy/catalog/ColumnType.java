package io.rowlatch.policy.catalog;

import org.jspecify.annotations.Nullable;

/**
 * A column's type.
 *
 * @param sql the type as the engine writes it, such as {@code character varying(50)}
 * @param collation as it is written after COLLATE, or null where the engine's default applies
 * @param groupable whether the engine can put the type in GROUP BY
 */
public record ColumnType(String sql, Family family, @Nullable String collation, boolean groupable) {
  /** Types that compare alike. */
  public enum Family {
    INTEGER,
    DECIMAL,
    FLOAT,
    BOOLEAN,
    TEXT,
    DATE,
    TIMESTAMP,
    UUID,
    OTHER
  }
}
