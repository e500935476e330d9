package io.rowlatch.rewriter.dialect.mysql;

import io.rowlatch.rewriter.dialect.Syntax;

/** The lexing modes, for tests that have no server to ask. */
public final class MySqlModes {
  public static final Syntax MYSQL = new MySqlSyntax(false, false, true, false, false, false);
  public static final Syntax MARIADB = new MySqlSyntax(true, false, true, false, false, false);
  public static final Syntax EVERY_MODE_FLIPPED =
      new MySqlSyntax(false, true, false, true, true, true);

  private MySqlModes() {}
}
