package io.rowlatch.rewriter.property;

/** A generated expression, and what is known of its visible values. */
record Term(String sql, Domain type) {
  /** {@code POSITIVE} and {@code DIGITS} hold only on visible rows, which makes them the bait. */
  enum Domain {
    INTEGER,
    POSITIVE,
    DECIMAL,
    TEXT,
    DIGITS,
    DATE,
    TIMESTAMP;

    boolean isA(Domain wanted) {
      return this == wanted
          || (this == POSITIVE && wanted == INTEGER)
          || (this == DIGITS && wanted == TEXT);
    }

    Domain widened() {
      return this == POSITIVE ? INTEGER : this == DIGITS ? TEXT : this;
    }
  }

  Term as(String otherSql) {
    return new Term(otherSql, type);
  }
}
