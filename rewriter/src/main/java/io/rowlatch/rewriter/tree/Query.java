package io.rowlatch.rewriter.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * WITH, one or more arms joined by set operators, ORDER BY and the limit.
 *
 * @param limit null if there is neither LIMIT, OFFSET nor FETCH
 */
public record Query(
    List<Cte> ctes,
    boolean recursive,
    List<Arm> arms,
    List<Expr> orderBy,
    @Nullable Limit limit,
    Span span) {

  /**
   * A common table expression.
   *
   * @param addsColumns whether a SEARCH or CYCLE clause follows it
   */
  public record Cte(Identifier name, List<Identifier> columns, Query query, boolean addsColumns) {}

  /**
   * LIMIT, OFFSET and FETCH.
   *
   * @param count where the number of rows stands, if it does
   */
  public record Limit(Form form, @Nullable Span count, List<Expr> expressions) {
    /** Decides how a cap can be added. */
    public enum Form {
      /** LIMIT may follow or is there. */
      PLAIN,
      /** {@code OFFSET n ROWS} alone, which only FETCH may follow. */
      OFFSET_ROWS,
      /** WITH TIES, or FETCH with no number. */
      FIXED
    }
  }

  /** One side of a set operation. */
  public sealed interface Arm {}

  public record Nested(Query query) implements Arm {}

  public record Values(int keyword, List<Expr> rows) implements Arm {}

  /**
   * One SELECT.
   *
   * @param spelling how the caller wrote it
   * @param distinctOn the expressions of DISTINCT ON
   * @param groupByEnd the last token of GROUP BY
   * @param windows the expressions of the WINDOW clause
   */
  public record Select(
      Span span,
      Spelling spelling,
      boolean distinct,
      List<Expr> distinctOn,
      List<Item> items,
      List<From> from,
      @Nullable Expr where,
      List<Expr> groupBy,
      int groupByEnd,
      @Nullable Expr having,
      List<Expr> windows)
      implements Arm {}

  /** The shorthands for {@code SELECT * FROM t}, which must be spelt out to take a filter. */
  public enum Spelling {
    IN_FULL,
    /** {@code TABLE t}. */
    TABLE_KEYWORD,
    /** The {@code t} of {@code x IN t}. */
    NAME_ALONE
  }

  /** A select item; the span leaves out the alias. */
  public record Item(Expr expression, Span span, @Nullable Identifier alias) {}
}
