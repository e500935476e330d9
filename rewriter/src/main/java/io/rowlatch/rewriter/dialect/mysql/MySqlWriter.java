package io.rowlatch.rewriter.dialect.mysql;

import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes SQL for MySQL and MariaDB. */
record MySqlWriter(boolean backslashEscapes) implements SqlWriter {
  private static final int LONGEST_LABEL_BYTES = 255;

  @Override
  public String name(String name) {
    return '`' + name.replace("`", "``") + '`';
  }

  @Override
  public String string(String value) {
    return SqlWriter.super.string(backslashEscapes ? value.replace("\\", "\\\\") : value);
  }

  @Override
  public String inEmptyList(boolean negated) {
    return (negated ? "NOT " : "") + "IN (SELECT NULL FROM DUAL WHERE FALSE)";
  }

  /** Turned into a semi-join under an outer join, it can lose or repeat rows. */
  @Override
  public String outOfJoin() {
    return " /*+ NO_SEMIJOIN() */ ";
  }

  @Override
  public String fence() {
    return " LIMIT 18446744073709551615";
  }

  @Override
  public @Nullable String label(Tokens tokens, int first, int last) {
    if (IntStream.range(first, last).allMatch(i -> isPartOfLiteral(tokens.get(i)))
        && (first == last || tokens.get(last).isValue())) {
      // A literal is labelled with its value.
      return null;
    }
    String text = tokens.source().substring(tokens.get(first).start(), tokens.get(last).end());
    // The server keeps labels in a character set that has no emoji, and cuts them.
    StringBuilder label = new StringBuilder();
    int bytes = 0;
    for (int character : text.codePoints().limit(LONGEST_LABEL_BYTES).toArray()) {
      char kept = Character.isBmpCodePoint(character) ? (char) character : '?';
      bytes += kept < 0x80 ? 1 : kept < 0x800 ? 2 : 3;
      if (bytes <= LONGEST_LABEL_BYTES) {
        label.append(kept);
      }
    }
    // A string, because Connector/J misreads a backslash in a quoted name.
    return string(label.toString());
  }

  private static boolean isPartOfLiteral(Token token) {
    return token.kind() == Token.Kind.STRING || token.symbol().startsWith("_");
  }

  @Override
  public String maskEmail(String column) {
    // Not LOCATE: under some collations it finds a full-width at sign that SUBSTRING_INDEX misses.
    return ("CASE WHEN LENGTH(SUBSTRING_INDEX(%1$s, '@', -1)) = LENGTH(%1$s) THEN %2$s"
            + " ELSE CONCAT(LEFT(%1$s, 1), '***@', SUBSTRING_INDEX(%1$s, '@', -1)) END")
        .formatted(column, REDACTED);
  }

  @Override
  public String maskMiddle(
      String column, int shortest, int keptAtStart, String filler, int keptAtEnd) {
    return ("CASE WHEN CHAR_LENGTH(%1$s) < %2$s THEN %3$s"
            + " ELSE CONCAT(LEFT(%1$s, %4$s), %5$s, RIGHT(%1$s, %6$s)) END")
        .formatted(column, shortest, REDACTED, keptAtStart, string(filler), keptAtEnd);
  }

  @Override
  public Optional<String> maskHash(
      String column, ColumnType type, String innerPad, String outerPad) {
    boolean integer = type.family() == ColumnType.Family.INTEGER;
    // Adding zero drops the padding of ZEROFILL.
    String hex =
        ("SHA2(CONCAT(%s, UNHEX(SHA2(CONCAT(%s, CAST(CONVERT(%s USING utf8mb4) AS BINARY)), 256))),"
                + " 256)")
            .formatted(outerPad, innerPad, integer ? column + " + 0" : column);
    if (integer) {
      return Optional.of(storedAs(type).of("CONV(LEFT(" + hex + ", 15), 16, 10)"));
    }
    // ASCII gives way to any column's collation.
    String digits = "CONVERT(LEFT(" + hex + ", 32) USING ascii)";
    // MariaDB takes a uuid only if its version digit is one that it knows.
    return Optional.of(
        type.family() == ColumnType.Family.UUID
            ? storedAs(type).of("INSERT(" + digits + ", 13, 1, '4')")
            : digits);
  }

  @Override
  public Around storedAs(ColumnType type) {
    String name = type.sql().split(" ", 2)[0];
    String collation = type.collation();
    return switch (type.family()) {
      case INTEGER -> cast(type.sql().contains("unsigned") ? "UNSIGNED" : "SIGNED");
      case DATE, DECIMAL, UUID -> cast(name);
      case TIMESTAMP -> cast(name.replace("timestamp", "datetime"));
      case FLOAT -> cast(name.startsWith("float") ? "FLOAT" : "DOUBLE");
      case TEXT ->
          collation == null
              ? Around.NOTHING
              : new Around(
                  "CONVERT(",
                  " USING " + name(collation.split("_", 2)[0]) + ") COLLATE " + name(collation));
      case BOOLEAN, OTHER -> name.matches("json|time(\\(\\d\\))?") ? cast(name) : Around.NOTHING;
    };
  }

  private static Around cast(String type) {
    return new Around("CAST(", " AS " + type + ")");
  }

  /** The branch that never runs lends the result the column's type and collation. */
  @Override
  public Around likeColumn(String column, ColumnType type) {
    return new Around("CASE WHEN FALSE THEN " + column + " ELSE ", " END");
  }

  @Override
  public String nullOf(String column, ColumnType type) {
    return "CASE WHEN FALSE THEN " + column + " END";
  }

  @Override
  public String startOf(String column, ColumnType type, int length) {
    boolean canBeLong =
        type.family() == ColumnType.Family.TEXT
            || type.sql().matches("(?i)\\w*(blob|binary|json).*");
    return canBeLong ? "LEFT(" + column + ", " + length + ")" : column;
  }
}
