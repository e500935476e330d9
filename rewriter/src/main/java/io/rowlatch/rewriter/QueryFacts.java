package io.rowlatch.rewriter;

import io.rowlatch.policy.catalog.RelationName;
import java.util.List;

/**
 * What binding learnt of a statement. It is shared by all statements of one shape.
 *
 * @param columns each base column that the statement touches, through {@code *} too
 * @param rules the rules applied, each as its kind, what it covers and its place in the policy
 */
public record QueryFacts(List<RelationName> tables, List<ColumnUse> columns, List<String> rules) {
  /** A column counts as masked only if no row shows it clear. */
  public record ColumnUse(RelationName table, String column, boolean masked) {}
}
