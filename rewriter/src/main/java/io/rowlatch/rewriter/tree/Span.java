package io.rowlatch.rewriter.tree;

/** A run of tokens, both ends included. */
public record Span(int first, int last) {
  public static Span of(int token) {
    return new Span(token, token);
  }

  public boolean isEmpty() {
    return last < first;
  }
}
