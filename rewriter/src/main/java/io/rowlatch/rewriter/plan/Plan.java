package io.rowlatch.rewriter.plan;

import io.rowlatch.rewriter.QueryFacts;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.splice.Template;
import java.util.List;

/**
 * The outcome for every statement of one shape.
 *
 * @param pinned the literals whose values the plan depends on after all, by token
 * @param pinnedValues what they were
 */
public record Plan(
    Template template, QueryFacts facts, List<Integer> pinned, List<String> pinnedValues) {

  /** What another statement of the shape has in the pinned places. */
  public List<String> pinnedValuesOf(Tokens tokens) {
    return valuesOf(pinned, tokens);
  }

  public boolean fits(Tokens tokens) {
    return pinned.isEmpty() || pinnedValuesOf(tokens).equals(pinnedValues);
  }

  static List<String> valuesOf(List<Integer> pinned, Tokens tokens) {
    return pinned.isEmpty() ? List.of() : pinned.stream().map(i -> tokens.get(i).text()).toList();
  }
}
