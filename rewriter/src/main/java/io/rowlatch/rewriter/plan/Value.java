package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.rewriter.lex.LiteralKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What binding knows of an expression's value.
 *
 * @param type set if the value is a stored column's, untouched
 * @param literal set if it is a literal or parameter
 * @param truth whether it is the outcome of a test
 * @param aggregated whether it is made of its own SELECT's aggregates or windows, and of literals
 */
record Value(
    @Nullable ColumnType type, @Nullable LiteralKind literal, boolean truth, boolean aggregated) {
  static final Value UNKNOWN = new Value(null, null, false, false);

  static Value of(@Nullable ColumnType type) {
    return new Value(type, null, false, false);
  }

  static Value computed(boolean aggregated) {
    return new Value(null, null, false, aggregated);
  }

  static Value test(boolean aggregated) {
    return new Value(null, null, true, aggregated);
  }

  /**
   * Whether an operation on these must wait for an aggregate. One column among them is enough to
   * undo that: a planner may fold the aggregate away, or split the operation in two.
   */
  static boolean allWait(List<Value> operands) {
    return operands.stream().anyMatch(Value::aggregated)
        && operands.stream().allMatch(value -> value.aggregated || value.literal != null);
  }

  /** Whether sorting or grouping by it cannot fail. */
  boolean sortsQuietly() {
    return type != null ? type.family() != ColumnType.Family.OTHER : literal != null || truth;
  }
}
