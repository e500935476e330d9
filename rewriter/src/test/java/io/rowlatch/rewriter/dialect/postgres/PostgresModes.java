package io.rowlatch.rewriter.dialect.postgres;

import io.rowlatch.rewriter.dialect.Syntax;

/** The lexing modes, for tests that have no server to ask. */
public final class PostgresModes {
  public static final Syntax STANDARD_STRINGS = new PostgresSyntax("shop", true);
  public static final Syntax BACKSLASH_ESCAPES = new PostgresSyntax("shop", false);

  private PostgresModes() {}
}
