package io.rowlatch.rewriter.property;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a generated expression may name.
 *
 * @param depth how many more levels of subquery may be nested
 */
record Sight(List<Term> own, List<Term> outer, Map<String, List<Term>> ctes, int depth) {
  Sight withOwn(List<Term> columns) {
    return new Sight(columns, outer, ctes, depth);
  }

  /** For a subquery that may be correlated. */
  Sight inner() {
    List<Term> qualified =
        Stream.concat(own.stream(), outer.stream())
            .filter(term -> term.sql().contains("."))
            .toList();
    return new Sight(List.of(), qualified, ctes, depth - 1);
  }

  Sight uncorrelated() {
    return new Sight(List.of(), List.of(), ctes, depth - 1);
  }

  Sight flat() {
    return new Sight(own, outer, ctes, 0);
  }
}
