package io.rowlatch.rewriter.dialect.postgres;

import io.rowlatch.policy.Mask;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.rewriter.dialect.SqlWriter;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes SQL for PostgreSQL. Functions are named in full, so that none can be overloaded. */
enum PostgresWriter implements SqlWriter {
  INSTANCE;

  private static final Pattern WIDTH = Pattern.compile("(?<=\\()\\d+(?=\\)$)");

  @Override
  public String string(String value) {
    return value.indexOf('\\') < 0
        ? SqlWriter.super.string(value)
        : "E'" + value.replace("\\", "\\\\").replace("'", "\\047") + "'";
  }

  /** Left as a string, a date would take the type of whatever is subtracted from it. */
  @Override
  public String literal(Object value) {
    String literal = SqlWriter.super.literal(value);
    return value instanceof LocalDate ? "CAST(" + literal + " AS pg_catalog.date)" : literal;
  }

  @Override
  public String inEmptyList(boolean negated) {
    return negated ? "<> ALL ('{}')" : "= ANY ('{}')";
  }

  @Override
  public String fence() {
    return " OFFSET 0";
  }

  @Override
  public Around withoutStatistics(ColumnType type) {
    return switch (type.family()) {
      case TEXT, OTHER -> new Around("coalesce(", ")");
      // No built-in operator that yields a truth value fails on these.
      case INTEGER, DECIMAL, FLOAT, BOOLEAN, DATE, TIMESTAMP, UUID -> Around.NOTHING;
    };
  }

  @Override
  public Around addedLimit() {
    // A literal would tempt the planner to a plan that starts fast and may end very slowly.
    return new Around(" LIMIT (SELECT ", ")");
  }

  @Override
  public Optional<Around> lesserLimit() {
    return Optional.of(new Around(" least(", ", %s)"));
  }

  @Override
  public boolean sharesLimitThroughParentheses() {
    return true;
  }

  @Override
  public String maskEmail(String column) {
    return ("coalesce(pg_catalog.left(%1$s, 1) || '***' || pg_catalog.substring(%1$s, '@[^@]*$'),"
            + " %2$s)")
        .formatted(plainText(column), REDACTED);
  }

  @Override
  public String maskMiddle(
      String column, int shortest, int keptAtStart, String filler, int keptAtEnd) {
    return ("CASE WHEN pg_catalog.length(%1$s) < %2$s THEN %3$s"
            + " ELSE pg_catalog.left(%1$s, %4$s) || %5$s || pg_catalog.right(%1$s, %6$s) END")
        .formatted(plainText(column), shortest, REDACTED, keptAtStart, string(filler), keptAtEnd);
  }

  /** Regular expressions fail under a nondeterministic collation. */
  private static String plainText(String column) {
    return "CAST(" + column + " AS text) COLLATE \"default\"";
  }

  @Override
  public Optional<String> maskHash(
      String column, ColumnType type, String innerPad, String outerPad) {
    String hex =
        ("pg_catalog.encode(pg_catalog.sha256(%s || pg_catalog.sha256(%s"
                + " || pg_catalog.convert_to(CAST(%s AS text), 'UTF8'))), 'hex')")
            .formatted(outerPad, innerPad, column);
    String digits = "pg_catalog.left(" + hex + ", 32)";
    return Optional.of(
        type.family() == ColumnType.Family.INTEGER
            ? "CAST(CAST('x' || " + digits + " AS bit(60)) AS bigint)"
            : digits);
  }

  @Override
  public String bytes(byte[] value) {
    return "pg_catalog.decode('" + HexFormat.of().formatHex(value) + "', 'hex')";
  }

  @Override
  public Around storedAs(ColumnType type) {
    return cast(type.sql(), type);
  }

  @Override
  public Around storedAs(ColumnType type, Mask.BuiltIn mask) {
    if (mask == Mask.BuiltIn.HASH && type.family() == ColumnType.Family.INTEGER) {
      return cast("bigint", type);
    }
    // A cast would cut the value without a word.
    int needed =
        switch (mask) {
          case EMAIL, REDACT, NULLIFY -> 6;
          case LAST4 -> 8;
          case PHONE -> 11;
          case ID_CARD -> 18;
          case HASH -> 32;
        };
    String sql =
        WIDTH
            .matcher(type.sql())
            .replaceFirst(
                width -> String.valueOf(Math.max(needed, Integer.parseInt(width.group()))));
    return cast(sql, type);
  }

  private static Around cast(String sql, ColumnType collated) {
    String collate = collated.collation() == null ? "" : " COLLATE " + collated.collation();
    return new Around("CAST(", " AS " + sql + ")" + collate);
  }

  /**
   * The aggregate belongs to the outer query. The subquery is there to keep the label, and stands
   * inside the cast lest ANY take it for a set of rows.
   */
  @Override
  public Around oneOfGroup(String label, @Nullable ColumnType type) {
    String end = " AS " + name(label) + ")";
    return type == null
        ? new Around("(SELECT (pg_catalog.array_agg(", "))[1]" + end)
        : new Around(
            "(CAST((SELECT pg_catalog.min(CAST(", " AS text))" + end + " AS " + type.sql() + "))");
  }

  @Override
  public String groupable(String column, ColumnType type) {
    return type.groupable() ? column : "CAST(" + column + " AS text)";
  }

  @Override
  public String startOf(String column, ColumnType type, int length) {
    boolean asText =
        type.family() == ColumnType.Family.TEXT || !type.groupable() || type.sql().equals("jsonb");
    String whole = asText ? "CAST(" + column + " AS text)" : column;
    return asText || type.sql().equals("bytea")
        ? "substr(" + whole + ", 1, " + length + ")"
        : column;
  }
}
