package io.rowlatch.rewriter.lex;

/** Expands the braces of JDBC, which the real driver would do after the guard had looked. */
final class JdbcEscapes {
  private final Lexer lexer;
  private final StringBuilder expanded = new StringBuilder();
  private int copied;
  private int open;

  JdbcEscapes(Lexer lexer) {
    this.lexer = lexer;
  }

  /** Moves the lexer past the brace at which it stands, and past the word after an opening one. */
  void read() {
    int start = lexer.position++;
    append(lexer.sql.substring(copied, start));
    if (lexer.sql.charAt(start) == '{') {
      open++;
      append(keyword(start));
    } else if (--open < 0) {
      throw lexer.unreadable(start, "A brace that closes nothing");
    }
    copied = lexer.position;
  }

  private String keyword(int brace) {
    skipSpace();
    int start = lexer.position;
    lexer.skipWordCharacters();
    String word = Ascii.lower(lexer.sql.substring(start, lexer.position));
    skipSpace();
    boolean typed = lexer.typesEscapedDates();
    return switch (word) {
      case "d" -> typed ? "DATE " : "";
      case "t" -> typed ? "TIME " : "";
      case "ts" -> typed ? "TIMESTAMP " : "";
      case "escape" -> "ESCAPE ";
      case "fn", "oj" -> "";
      default ->
          throw lexer.unreadable(
              brace,
              "A brace that starts no JDBC escape (d, t, ts, fn, oj or escape)",
              "If it marks a place in a template, put the value there.");
    };
  }

  private void skipSpace() {
    while (Character.isWhitespace(lexer.peek(0))) {
      lexer.position++;
    }
  }

  /** Keeps apart the tokens that a brace stood between. */
  private void append(String text) {
    if (!text.isEmpty()
        && !expanded.isEmpty()
        && !separates(text.charAt(0))
        && !separates(expanded.charAt(expanded.length() - 1))) {
      expanded.append(' ');
    }
    expanded.append(text);
  }

  private static boolean separates(char c) {
    return " \n(),".indexOf(c) >= 0;
  }

  /** The whole statement, once the lexer has reached its end. */
  String expanded() {
    if (open > 0) {
      throw lexer.unreadable(lexer.sql.lastIndexOf('{'), "A brace that is never closed");
    }
    append(lexer.sql.substring(copied));
    return expanded.toString();
  }
}
