package io.rowlatch.rewriter.dialect.sqlite;

import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.lex.Tokens;
import java.util.Optional;

/** Writes SQL for SQLite. */
enum SqliteWriter implements SqlWriter {
  INSTANCE;

  /** TRUE and FALSE are names here, which a column could take over. */
  @Override
  public String literal(Object value) {
    if (value instanceof Boolean truth) {
      return truth ? "1" : "0";
    }
    return SqlWriter.super.literal(value);
  }

  @Override
  public String inEmptyList(boolean negated) {
    return negated ? "NOT IN ()" : "IN ()";
  }

  @Override
  public String fence() {
    return " LIMIT -1 OFFSET 0";
  }

  /** A negative count means no limit. One that is no whole number is left to fail. */
  @Override
  public Optional<Around> lesserLimit() {
    return Optional.of(
        new Around(
            " (SELECT CASE WHEN n + 0 < 0 OR n + 0 > most THEN most ELSE n END FROM (SELECT ",
            " AS n, %s AS most))"));
  }

  @Override
  public Around limitableValues() {
    return new Around(" SELECT * FROM (", ")");
  }

  /** The label runs up to the next token, so it takes in a comment after the item. */
  @Override
  public String label(Tokens tokens, int first, int last) {
    int end = tokens.get(last + 1).start();
    return name(tokens.source().substring(tokens.get(first).start(), end).trim());
  }

  @Override
  public String maskEmail(String column) {
    // Trimming every character but the at sign leaves the text up to the last one.
    return ("CASE WHEN instr(%1$s, '@') = 0 THEN %2$s ELSE substr(%1$s, 1, 1) || '***'"
            + " || substr(%1$s, length(rtrim(%1$s, replace(%1$s, '@', '')))) END")
        .formatted(column, REDACTED);
  }

  @Override
  public String maskMiddle(
      String column, int shortest, int keptAtStart, String filler, int keptAtEnd) {
    return ("CASE WHEN length(%1$s) < %2$s THEN %3$s"
            + " ELSE substr(%1$s, 1, %4$s) || %5$s || substr(%1$s, -%6$s) END")
        .formatted(column, shortest, REDACTED, keptAtStart, string(filler), keptAtEnd);
  }

  @Override
  public Optional<String> maskHash(
      String column, ColumnType type, String innerPad, String outerPad) {
    return Optional.empty();
  }

  @Override
  public Around storedAs(ColumnType type) {
    return switch (type.family()) {
      // A column with no declared type stores each value as it comes.
      case TEXT -> type.sql().isEmpty() ? Around.NOTHING : new Around("CAST(", " AS TEXT)");
      case INTEGER -> new Around("CAST(", " AS INTEGER)");
      case FLOAT -> new Around("CAST(", " AS REAL)");
      // Only by way of text does a cast turn 2.0 into 2, as such a column does.
      case DECIMAL, BOOLEAN -> new Around("CAST(CAST(", " AS TEXT) AS NUMERIC)");
      // A cast to their affinity would turn the text of a date into its year.
      case DATE, TIMESTAMP, UUID, OTHER -> Around.NOTHING;
    };
  }

  /** The arm that never runs lends the result the column's declared type. */
  @Override
  public Around likeColumn(String column, ColumnType type) {
    String collate = type.collation() == null ? "" : " COLLATE " + type.collation();
    return new Around("(SELECT ", " UNION ALL SELECT " + column + " WHERE 0)" + collate);
  }

  /** Any column can hold anything, and a number must stay one. */
  @Override
  public String startOf(String column, ColumnType type, int length) {
    return "CASE WHEN length(%1$s) > %2$s THEN substr(%1$s, 1, %2$s) ELSE %1$s END"
        .formatted(column, length);
  }
}
