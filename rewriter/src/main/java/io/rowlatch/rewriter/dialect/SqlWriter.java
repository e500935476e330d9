package io.rowlatch.rewriter.dialect;

import io.rowlatch.policy.Mask;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.lex.Tokens;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the pieces of SQL that the guard adds to a statement. */
public interface SqlWriter {
  /** Starts each alias that the guard makes up. Callers may not give a table such an alias. */
  String ALIAS_PREFIX = "_rl_";

  /** What every mask gives for a value that is too short, or not of the expected form. */
  String REDACTED = "'******'";

  default String name(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  default String name(RelationName relation) {
    return name(relation.schema()) + "." + name(relation.name());
  }

  default String string(String value) {
    return "'" + value.replace("'", "''") + "'";
  }

  /** An attribute's value as a literal that no neighbouring operator can change. */
  default String literal(Object value) {
    if (value instanceof Boolean truth) {
      return truth ? "TRUE" : "FALSE";
    }
    if (value instanceof Long || value instanceof BigDecimal) {
      String digits = value instanceof BigDecimal exact ? exact.toPlainString() : value.toString();
      return digits.startsWith("-") ? "(" + digits + ")" : digits;
    }
    return string(value.toString());
  }

  /** What stands for {@code IN (...)} or {@code NOT IN (...)} when the list is empty. */
  String inEmptyList(boolean negated);

  /** Ends a subquery so that the planner moves no outer condition into it. */
  String fence();

  /** Follows SELECT, so that the planner keeps a subquery of a join's ON out of the join. */
  default String outOfJoin() {
    return "";
  }

  /** A fenced column in a form whose statistics the planner cannot try a condition on. */
  default Around withoutStatistics(ColumnType type) {
    return Around.NOTHING;
  }

  /** The text before and after the number, in a LIMIT that the guard adds. */
  default Around addedLimit() {
    return new Around(" LIMIT ", "");
  }

  /**
   * Makes a LIMIT of any expression no more than the row limit, which goes where {@code after} has
   * {@code %s}; empty if LIMIT takes only whole numbers.
   */
  default Optional<Around> lesserLimit() {
    return Optional.empty();
  }

  /** What a final VALUES needs before LIMIT may follow it. */
  default Around limitableValues() {
    return Around.NOTHING;
  }

  /** Whether clauses after a query in parentheses join its own, so that there is only one limit. */
  default boolean sharesLimitThroughParentheses() {
    return false;
  }

  /** The alias that gives a select item the label of its original text; null if it needs none. */
  default @Nullable String label(Tokens tokens, int first, int last) {
    return null;
  }

  /** A text column under EMAIL. */
  String maskEmail(String column);

  /** Keeps some characters at each end of a text column of at least {@code shortest} characters. */
  String maskMiddle(String column, int shortest, int keptAtStart, String filler, int keptAtEnd);

  /**
   * The first 32 hex digits of the HMAC-SHA-256 of a column's text, or for an integer column the
   * number that the first 15 spell.
   *
   * @param innerPad how to refer to the key's inner pad, as bytes
   * @return empty if the engine cannot hash
   */
  Optional<String> maskHash(String column, ColumnType type, String innerPad, String outerPad);

  /** Bytes as a literal. */
  default String bytes(byte[] value) {
    return "x'" + HexFormat.of().formatHex(value) + "'";
  }

  /** Converts any value as storing it in such a column would. */
  Around storedAs(ColumnType type);

  /** Gives a built-in mask's value the column's type, made wide enough to hold it. */
  default Around storedAs(ColumnType type, Mask.BuiltIn mask) {
    return Around.NOTHING;
  }

  /** Gives an expression what no cast can give it of a column's type, and changes no value. */
  default Around likeColumn(String column, ColumnType type) {
    return Around.NOTHING;
  }

  /** NULL, of the column's type. */
  default String nullOf(String column, ColumnType type) {
    return likeColumn(column, type).of(storedAs(type).of("NULL"));
  }

  /**
   * Reads a value that is the same throughout a group but cannot itself be grouped.
   *
   * @param type null for a whole row
   */
  default Around oneOfGroup(String label, @Nullable ColumnType type) {
    return new Around("any_value(", ")");
  }

  /** A column in a form that GROUP BY and DISTINCT take. */
  default String groupable(String column, ColumnType type) {
    return column;
  }

  /** A column's first characters or bytes, if its type can be long; it may be grouped, too. */
  String startOf(String column, ColumnType type, int length);

  /** Whether MIN and MAX take the type, and mean something for it. */
  default boolean isOrdered(ColumnType type) {
    return switch (type.family()) {
      case INTEGER, DECIMAL, FLOAT, TEXT, DATE, TIMESTAMP -> true;
      case BOOLEAN, UUID -> false;
      case OTHER -> type.sql().matches("(?i)(time|interval|year|money)\\b[^.\\[]*");
    };
  }

  /** Text to put on each side of something. */
  record Around(String before, String after) {
    public static final Around NOTHING = new Around("", "");

    public String of(String sql) {
      return before + sql + after;
    }
  }
}
