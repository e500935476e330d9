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

  /** The arm that never runs lends the result the column's declared type, as no CAST can. */
  @Override
  public Around asTypeOf(String column, ColumnType type) {
    Around stored =
        switch (type.family()) {
          case TEXT -> new Around("CAST(", " AS TEXT)");
          case INTEGER -> new Around("CAST(", " AS INTEGER)");
          case FLOAT -> new Around("CAST(", " AS REAL)");
          case DECIMAL, BOOLEAN -> new Around("CAST(", " AS NUMERIC)");
          // A cast to their affinity would turn the text of a date into its year.
          case DATE, TIMESTAMP, UUID, OTHER -> Around.NOTHING;
        };
    String collate = type.collation() == null ? "" : " COLLATE " + type.collation();
    return new Around(
        "(SELECT " + stored.before(),
        stored.after() + " UNION ALL SELECT " + column + " WHERE 0)" + collate);
  }
}
