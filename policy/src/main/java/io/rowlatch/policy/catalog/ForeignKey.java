package io.rowlatch.policy.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declared foreign key; the two lists of columns pair up by position. */
public record ForeignKey(
    List<String> columns, RelationName target, List<String> targetColumns, @Nullable String name) {
  public ForeignKey(List<String> columns, RelationName target, List<String> targetColumns) {
    this(columns, target, targetColumns, null);
  }
}
