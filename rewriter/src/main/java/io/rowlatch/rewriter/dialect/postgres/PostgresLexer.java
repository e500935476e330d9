package io.rowlatch.rewriter.dialect.postgres;

import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.LiteralKind;
import io.rowlatch.rewriter.lex.Token.Kind;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * PostgreSQL's lexical rules. pgjdbc scans the text again with a simpler lexer, so strings are sent
 * in the two forms that it, and the server in either mode, read alike: plain with no backslash, or
 * {@code E'...'} with no quote inside.
 */
final class PostgresLexer extends Lexer {
  private static final String OPERATOR_CHARACTERS = "+-*/<>=~!@#%^&|?";
  private static final Pattern UESCAPE = Pattern.compile("(?i)\\s*uescape\\s*'([^'])'");

  private final boolean standardStrings;

  PostgresLexer(Input input, boolean standardStrings) {
    super(input);
    this.standardStrings = standardStrings;
  }

  @Override
  protected boolean typesEscapedDates() {
    return true;
  }

  @Override
  protected boolean skipComment(char first) {
    if (first == '\f' || first == '\u000B') {
      position++;
    } else if (first == '-' && peek(1) == '-') {
      skipLine(true);
    } else if (first == '/' && peek(1) == '*') {
      skipNestedComment();
    } else {
      return false;
    }
    return true;
  }

  private void skipNestedComment() {
    int start = position;
    int open = 0;
    do {
      if (position >= sql.length()) {
        throw unreadable(start, "A comment that is never closed");
      }
      int change = sql.startsWith("/*", position) ? 1 : sql.startsWith("*/", position) ? -1 : 0;
      open += change;
      position += change == 0 ? 1 : 2;
    } while (open > 0);
  }

  @Override
  protected void readToken(char first) {
    int start = position;
    if (isWordStart(first)) {
      readWordOrPrefixedQuote(first);
    } else if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
      readStrictNumber();
    } else if (first == '\'') {
      readString(start, !standardStrings);
    } else if (first == '"') {
      skipQuoted(false);
      add(Kind.QUOTED_NAME, start);
    } else if (first == '$') {
      readDollarQuoted();
    } else if (first == ':') {
      readPunctuation(peek(1) == ':' || peek(1) == '=' ? 2 : 1);
    } else if (first == '[' || first == ']') {
      readPunctuation(1);
    } else if (atPlaceholder()) {
      position++;
      addParameter(start, nextParameter());
    } else if (OPERATOR_CHARACTERS.indexOf(first) >= 0) {
      readOperator();
    } else if (first == '`') {
      throw unreadable(start, "A backtick", "Quote names with double quotes.");
    } else {
      readSymbol(List.of());
    }
  }

  private void readWordOrPrefixedQuote(char first) {
    int start = position;
    if (peek(1) == '\'' && "eEbBxXnN".indexOf(first) >= 0) {
      position++;
      switch (first) {
        case 'e', 'E' -> readString(start, true);
        case 'n', 'N' -> add(Kind.WORD, start, "nchar");
        default -> readUninterpreted(start);
      }
    } else if ((first == 'u' || first == 'U') && peek(1) == '&' && peek(2) == '\'') {
      position += 2;
      readUnicodeEscaped(start, stringBody(false).replace("''", "'"), Kind.STRING);
    } else if ((first == 'u' || first == 'U') && peek(1) == '&' && peek(2) == '"') {
      position += 2;
      skipQuoted(false);
      String body = sql.substring(start + 3, position - 1).replace("\"\"", "\"");
      readUnicodeEscaped(start, body, Kind.QUOTED_NAME);
    } else {
      readWord();
    }
  }

  private void readUninterpreted(int start) {
    String digits = stringBody(false);
    if (!digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw unreadable(start, "A bit string with a character that is no digit");
    }
    addString(start, sql.charAt(start) + "'" + digits + "'", LiteralKind.OTHER);
  }

  private void readString(int start, boolean backslashEscapes) {
    String body = stringBody(backslashEscapes);
    if (body.indexOf('\\') >= 0 && backslashEscapes) {
      addString(start, "E'" + withoutQuotes(body) + "'", LiteralKind.AWKWARD_TEXT);
    } else if (body.indexOf('\\') < 0 && body.length() == position - start - 2) {
      addString(start);
    } else {
      addValue(start, body.replace("''", "'"));
    }
  }

  private void addValue(int start, String value) {
    LiteralKind kind = LiteralKind.ofText(value, 0, value.length());
    addString(start, PostgresWriter.INSTANCE.string(value), kind);
  }

  /** The text between the quotes, with that of each string that continues it on a later line. */
  private String stringBody(boolean backslashEscapes) {
    StringBuilder body = new StringBuilder();
    do {
      int open = position;
      skipQuoted(backslashEscapes);
      body.append(sql, open + 1, position - 1);
    } while (skipToContinuation());
    return body.toString();
  }

  private boolean skipToContinuation() {
    int end = position;
    boolean newline = false;
    while (true) {
      char c = peek(0);
      if (c == '-' && peek(1) == '-') {
        skipLine(true);
      } else if (c == ' ' || (c >= '\t' && c <= '\r')) {
        newline |= c == '\n' || c == '\r';
        position++;
      } else if (c == '\'' && newline) {
        return true;
      } else {
        position = end;
        return false;
      }
    }
  }

  private static String withoutQuotes(String escapedBody) {
    StringBuilder out = new StringBuilder();
    int i = 0;
    while (i < escapedBody.length()) {
      char c = escapedBody.charAt(i++);
      if (c == '\\' || c == '\'') {
        char escaped = escapedBody.charAt(i++);
        out.append(escaped == '\'' ? "\\047" : "\\" + escaped);
      } else {
        out.append(c);
      }
    }
    return out.toString();
  }

  private void readUnicodeEscaped(int start, String body, Kind kind) {
    char escape = '\\';
    Matcher clause = UESCAPE.matcher(sql).region(position, sql.length());
    if (clause.lookingAt()) {
      escape = clause.group(1).charAt(0);
      position = clause.end();
    }
    StringBuilder value = new StringBuilder();
    try {
      int i = 0;
      while (i < body.length()) {
        char c = body.charAt(i++);
        if (c != escape) {
          value.append(c);
        } else if (body.charAt(i) == escape) {
          value.append(body.charAt(i++));
        } else {
          int from = body.charAt(i) == '+' ? i + 1 : i;
          i = from == i ? from + 4 : from + 6;
          value.appendCodePoint(HexFormat.fromHexDigits(body, from, i));
        }
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw unreadable(start, "A broken Unicode escape");
    }
    if (value.indexOf("\0") >= 0) {
      throw unreadable(start, "An escaped NUL character");
    }
    if (kind == Kind.STRING) {
      addValue(start, value.toString());
    } else {
      add(kind, start, PostgresWriter.INSTANCE.name(value.toString()));
    }
  }

  private void readDollarQuoted() {
    int start = position++;
    while (isWordStart(peek(0)) || (isDigit(peek(0)) && position > start + 1)) {
      position++;
    }
    if (peek(0) != '$') {
      throw unreadable(start, "A $ that starts no string (a parameter is written ?)");
    }
    String tag = sql.substring(start, ++position);
    int close = sql.indexOf(tag, position);
    if (close < 0) {
      throw unreadable(start, "A quote that is never closed");
    }
    String value = sql.substring(position, close);
    position = close + tag.length();
    addValue(start, value);
  }

  private boolean atPlaceholder() {
    return peek(0) == '?' && peek(1) != '?' && prepared();
  }

  private void readOperator() {
    int start = position;
    StringBuilder operator = new StringBuilder();
    boolean mayEndInSign = false;
    while (OPERATOR_CHARACTERS.indexOf(peek(0)) >= 0
        && !atPlaceholder()
        && !sql.startsWith("--", position)
        && !sql.startsWith("/*", position)) {
      char c = peek(0);
      mayEndInSign |= "~!@#%^&|?".indexOf(c) >= 0;
      // To pgjdbc ?? is one question mark, in every kind of statement.
      operator.append(c == '?' ? "??" : String.valueOf(c));
      position += c == '?' && peek(1) == '?' ? 2 : 1;
      if (position - start > 63) {
        throw unreadable(start, "An operator of more than 63 characters");
      }
    }
    while (!mayEndInSign && position - start > 1 && "+-".indexOf(sql.charAt(position - 1)) >= 0) {
      position--;
    }
    if (operator.indexOf("?") >= 0) {
      add(Kind.OPERATOR, start, operator.toString());
    } else {
      add(Kind.OPERATOR, start);
    }
  }
}
