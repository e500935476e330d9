package io.rowlatch.rewriter.lex;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;

/** The sizes past which a statement is refused. All are far above real use. */
public final class Limits {
  public static final int SQL_CHARS = 1 << 20;
  public static final int TOKENS = 250_000;
  public static final int DEPTH = 200;
  public static final int TABLES = 10_000;
  public static final int TABLES_IN_ONE_FROM = 500;
  public static final int COLUMNS_IN_ONE_SELECT = 5_000;
  public static final int COLUMNS_IN_ALL = 500_000;
  public static final int REWRITTEN_CHARS = 16 << 20;

  private Limits() {}

  /** Refuses when {@code count} is past {@code limit}; {@code what} is a plural noun. */
  public static void check(int count, int limit, String what) {
    if (count > limit) {
      throw new Refusal(
          RefusalCode.TOO_LARGE,
          "The statement has more than " + limit + " " + what + ".",
          "Simplify it, or split it into several statements.");
    }
  }

  public static void checkDepth(int depth) {
    check(depth, DEPTH, "levels of nesting");
  }
}
