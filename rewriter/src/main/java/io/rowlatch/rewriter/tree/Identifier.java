package io.rowlatch.rewriter.tree;

import java.util.List;

/** One name, after the engine's own case folding. */
public record Identifier(int token, String name) {
  public static Span spanOf(List<Identifier> parts) {
    return new Span(parts.get(0).token(), parts.get(parts.size() - 1).token());
  }
}
