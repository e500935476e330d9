package io.rowlatch.rewriter.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An item of FROM. */
public sealed interface From {
  /**
   * A table, view or CTE.
   *
   * @param span all of it, through the alias and hints
   * @param prefix ONLY
   * @param selector what narrows or widens the table before its alias, such as PARTITION
   */
  record Table(
      Span span,
      Span prefix,
      List<Identifier> name,
      Span selector,
      Alias alias,
      Span indexHints,
      Span sample)
      implements From {}

  record Derived(Query query, boolean lateral, Alias alias) implements From {}

  /** One function, or several under ROWS FROM, each perhaps with its own column definitions. */
  record Functions(List<Expr.Call> calls, List<Alias> definitions, Alias alias) implements From {}

  /** Joins in parentheses. */
  record Group(Span parentheses, List<From> items, Alias alias) implements From {}

  /** A name that stands for no table, such as DUAL. */
  record Nothing() implements From {}

  /** Joins, from left to right. */
  record Chain(From first, List<Join> joins) implements From {}

  /** One join; {@code usingAlias} names the columns that USING merges. */
  record Join(
      Kind kind,
      boolean natural,
      From right,
      @Nullable Expr on,
      List<Identifier> using,
      Alias usingAlias) {}

  /** Which side of a join is kept whole. */
  enum Kind {
    INNER,
    LEFT,
    RIGHT,
    FULL
  }

  /**
   * An item's alias, any part of which may be missing.
   *
   * @param columnList the columns with their parentheses
   * @param types the types that the columns are declared with
   */
  record Alias(
      @Nullable Identifier name, List<Identifier> columns, Span columnList, List<Expr> types) {
    public static final Alias NONE = new Alias(null, List.of(), new Span(0, -1), List.of());
  }
}
