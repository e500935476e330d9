package io.rowlatch.rewriter.dialect.postgres;

import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.rewriter.dialect.SqlWriter;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes SQL for PostgreSQL. Functions are named in full, so that none can be overloaded. */
enum PostgresWriter implements SqlWriter {
  INSTANCE;

  @Override
  public String string(String value) {
    return value.indexOf('\\') < 0
        ? SqlWriter.super.string(value)
        : "E'" + value.replace("\\", "\\\\").replace("'", "\\047") + "'";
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
  public ColumnType hashedType(ColumnType type) {
    String sql =
        type.family() == ColumnType.Family.INTEGER
            ? "bigint"
            : type.sql().replaceFirst("^character\\(", "bpchar(").replaceFirst("\\(\\d+\\)", "");
    return new ColumnType(sql, type.family(), type.collation(), true);
  }

  @Override
  public String bytes(byte[] value) {
    return "pg_catalog.decode('" + HexFormat.of().formatHex(value) + "', 'hex')";
  }

  @Override
  public Around asTypeOf(String column, ColumnType type) {
    String collate = type.collation() == null ? "" : " COLLATE " + type.collation();
    return new Around("CAST(", " AS " + type.sql() + ")" + collate);
  }

  /** The aggregate belongs to the outer query; the subquery is there to keep the label. */
  @Override
  public Around oneOfGroup(String label, @Nullable ColumnType type) {
    String end = " AS " + name(label) + ")";
    return type == null
        ? new Around("(SELECT (pg_catalog.array_agg(", "))[1]" + end)
        : new Around(
            "(SELECT CAST(pg_catalog.min(CAST(", " AS text)) AS " + type.sql() + ")" + end);
  }
}
