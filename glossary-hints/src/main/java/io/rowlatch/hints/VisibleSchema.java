package io.rowlatch.hints;

import io.rowlatch.policy.catalog.RelationName;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * All that a set of roles may know of a database: catalog, grants and hints, put together.
 *
 * @param tables in order of schema and name
 */
public record VisibleSchema(Map<RelationName, VisibleTable> tables) {
  static final Comparator<RelationName> BY_NAME =
      Comparator.comparing(RelationName::schema).thenComparing(RelationName::name);

  /** The schemas that hold a visible table, in order. */
  public List<String> schemas() {
    return tables.keySet().stream().map(RelationName::schema).distinct().toList();
  }
}
