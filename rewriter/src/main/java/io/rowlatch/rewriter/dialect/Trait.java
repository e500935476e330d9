package io.rowlatch.rewriter.dialect;

/** The ways in which engines differ in how they read a query. */
public enum Trait {
  /** A comma is one more join, and ON may name any table of its FROM. */
  FLAT_JOINS,
  /** CROSS JOIN may have ON or USING. */
  CROSS_JOIN_TAKES_CONDITION,
  /** {@code SELECT 1 AS 'one'}. */
  STRING_ALIASES,
  /** {@code FROM 'customer'} reads a table, and {@code "text"} may be a string. */
  STRINGS_AND_NAMES_MIX,
  /** {@code 'a' 'b'} is one string, and {@code _latin1 'a'} names its character set. */
  COMPOUND_STRINGS,
  /** A column or alias named true or false takes over that word. */
  TRUTH_WORDS_ARE_NAMES,
  /** {@code x IN customer} reads a table. */
  IN_TAKES_TABLE,
  /** Every CTE sees itself and its later siblings, with or without RECURSIVE. */
  CTES_ALWAYS_RECURSIVE,
  /** Under RECURSIVE a CTE sees its later siblings. */
  RECURSIVE_CTES_SEE_AHEAD,
  /** CTE names ignore case even where table names do not. */
  CTE_NAMES_IGNORE_CASE,
  /** {@code ||} is OR. */
  PIPES_MEAN_OR,
  /** {@code NOT a = b} is {@code (NOT a) = b}. */
  NOT_BINDS_TIGHTLY,
  /** A select alias may stand inside an expression of the same SELECT. */
  ALIASES_IN_EXPRESSIONS,
  /** An alias stands for its whole row, and {@code x.f} may mean {@code f(x)}. */
  ROWS_ARE_VALUES,
  /** Any function may stand in FROM. Elsewhere {@code FROM f()} could read a table named f. */
  ANY_FUNCTION_IN_FROM,
  /** {@code count (x)} and a quoted {@code count} are not the built-in. */
  CALLS_DEPEND_ON_SPELLING,
  /** A select item with no alias is labelled with its own text. */
  LABELS_FROM_TEXT,
  /** So is each column of VALUES, where no alias can be given. */
  VALUES_LABELLED_FROM_TEXT,
  /** A table's column is labelled as the query spells it, a subquery's as the subquery does. */
  LABELS_KEEP_SPELLING,
  /** Grouping by a primary key covers the other columns of a table, but not of a subquery. */
  KEYS_LOST_IN_SUBQUERIES,
  /**
   * A filter's subquery, once flattened into another subquery or into a great many joins, can make
   * the planner give wrong rows or search for minutes.
   */
  FRAGILE_SEMI_JOINS,
  /**
   * Readers of one stored CTE share its indexes, and under a LIMIT the planner may rely on an order
   * that only another reader gets.
   */
  FRAGILE_SHARED_CTES,
  /** A subquery in FROM may name the columns of an enclosing query at no extra cost. */
  CORRELATED_DERIVED_TABLES,
  /** LIMIT takes any expression, and {@code least} ignores NULL. */
  LIMIT_TAKES_EXPRESSIONS
}
