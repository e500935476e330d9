package io.rowlatch.rewriter.lex;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.lex.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one statement in one pass. A dialect says what a comment is and reads each token; this
 * class keeps the engine to the same reading, by never sending it a comment and by putting a space
 * between any two tokens that might run together.
 */
public abstract class Lexer {
  /**
   * The text to read.
   *
   * @param parameters the values bound to placeholders, or null if the statement is not prepared
   * @param policyText whether {@code :name} is an attribute
   */
  public record Input(
      String sql, @Nullable List<@Nullable Object> parameters, boolean policyText) {}

  protected final String sql;
  protected int position;

  private final Input input;
  private final List<Token> tokens;
  private boolean gapReplaced;
  private int depth;
  private int openEscapes;
  private int parameterCount;

  protected Lexer(Input input) {
    Limits.check(input.sql().length(), Limits.SQL_CHARS, "characters");
    this.input = input;
    this.sql = input.sql();
    this.tokens = new ArrayList<>(Math.min(sql.length() / 3, 1024));
  }

  /** Moves past a comment or unusual white space, if that is what stands here. */
  protected abstract boolean skipComment(char first);

  /** Reads the token that starts here. */
  protected abstract void readToken(char first);

  public final Tokens read() {
    int nul = sql.indexOf('\0');
    if (nul >= 0) {
      throw unreadable(nul, "A NUL character");
    }
    while (position < sql.length()) {
      char c = sql.charAt(position);
      if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
        position++;
      } else if (skipComment(c)) {
        gapReplaced = true;
      } else if (c == '{' || c == '}') {
        readJdbcEscape(c);
      } else if (c == ':' && atAttribute()) {
        int start = position++;
        skipWordCharacters();
        add(Kind.ATTRIBUTE, start);
      } else {
        readToken(c);
      }
    }
    if (openEscapes > 0) {
      throw unreadable(sql.lastIndexOf('{'), "A brace that is never closed");
    }
    return finish();
  }

  private Tokens finish() {
    int from = 0;
    int to = tokens.size();
    while (from < to && tokens.get(from).isPunctuation(';')) {
      from++;
    }
    while (from < to && tokens.get(to - 1).isPunctuation(';')) {
      to--;
    }
    int end = to < tokens.size() ? tokens.get(to).start() : sql.length();
    boolean commentBeforeEnd = to < tokens.size() ? tokens.get(to).gapReplaced() : gapReplaced;
    Token last = new Token(Kind.END, sql, end, end, null, commentBeforeEnd, LiteralKind.OTHER, 0);
    boolean whole = to - from == tokens.size();
    return new Tokens(sql, whole ? tokens : tokens.subList(from, to), last, parameterCount);
  }

  private boolean atAttribute() {
    char before = position == 0 ? ' ' : sql.charAt(position - 1);
    return input.policyText() && isWordStart(peek(1)) && !isWordCharacter(before) && before != '[';
  }

  /** Expanded here, because the real driver would do it after the guard had looked. */
  private void readJdbcEscape(char brace) {
    int start = position++;
    gapReplaced = true;
    if (brace == '}') {
      if (--openEscapes < 0) {
        throw unreadable(start, "A brace that closes nothing");
      }
      return;
    }
    openEscapes++;
    while (peek(0) == ' ') {
      position++;
    }
    int wordStart = position;
    skipWordCharacters();
    switch (Ascii.lower(sql.substring(wordStart, position))) {
      case "d" -> add(Kind.WORD, start, "DATE");
      case "t" -> add(Kind.WORD, start, "TIME");
      case "ts" -> add(Kind.WORD, start, "TIMESTAMP");
      case "escape" -> add(Kind.WORD, start, "ESCAPE");
      case "fn", "oj" -> {}
      default -> throw unreadable(start, "A JDBC escape other than d, t, ts, fn, oj and escape");
    }
  }

  protected final boolean prepared() {
    return input.parameters() != null;
  }

  /** The character so far ahead, or NUL past the end. */
  protected final char peek(int ahead) {
    int index = position + ahead;
    return index < sql.length() ? sql.charAt(index) : '\0';
  }

  protected static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  protected static boolean isWordStart(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c >= 0x80;
  }

  protected static boolean isWordCharacter(char c) {
    return isWordStart(c) || isDigit(c) || c == '$';
  }

  protected final void skipWordCharacters() {
    while (isWordCharacter(peek(0))) {
      position++;
    }
  }

  /** Moves past digits, which may be grouped with underscores if the engine allows it. */
  protected final void skipDigits(boolean grouped) {
    while (isDigit(peek(0)) || (grouped && peek(0) == '_' && isDigit(peek(1)))) {
      position++;
    }
  }

  protected final boolean skipExponent(boolean grouped) {
    int sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
    if ((peek(0) != 'e' && peek(0) != 'E') || !isDigit(peek(1 + sign))) {
      return false;
    }
    position += 1 + sign;
    skipDigits(grouped);
    return true;
  }

  /** Reads a number for an engine that allows 0x1F and 1_000, and no word straight after. */
  protected final void readStrictNumber() {
    int start = position;
    if (peek(0) == '0' && "xXoObB".indexOf(peek(1)) >= 0) {
      position += 2;
      while (peek(0) == '_' || (peek(0) < 0x80 && Character.digit(peek(0), 16) >= 0)) {
        position++;
      }
    } else {
      skipDigits(true);
      if (peek(0) == '.') {
        position++;
        skipDigits(true);
      }
      skipExponent(true);
    }
    if (isWordCharacter(peek(0))) {
      throw unreadable(start, "A number that runs into a word");
    }
    addNumber(start);
  }

  /** Moves from an opening quote to just past its closing one; a doubled quote stays inside. */
  protected final void skipQuoted(boolean backslashEscapes) {
    int start = position;
    char quote = sql.charAt(position++);
    while (position < sql.length()) {
      char c = sql.charAt(position++);
      if ((c == '\\' && backslashEscapes) || (c == quote && peek(0) == quote)) {
        position++;
      } else if (c == quote) {
        return;
      }
    }
    throw unreadable(start, "A quote that is never closed");
  }

  protected final void skipLine(boolean endsAtCarriageReturn) {
    while (position < sql.length()
        && peek(0) != '\n'
        && !(endsAtCarriageReturn && peek(0) == '\r')) {
      position++;
    }
  }

  protected final void readWord() {
    int start = position;
    skipWordCharacters();
    add(followsDot() ? Kind.NAME : Kind.WORD, start);
  }

  protected final boolean followsDot() {
    return !tokens.isEmpty() && tokens.get(tokens.size() - 1).isPunctuation('.');
  }

  /** Whether a name ends exactly here. */
  protected final boolean touchesName() {
    if (tokens.isEmpty()) {
      return false;
    }
    Token previous = tokens.get(tokens.size() - 1);
    return previous.isName() && previous.end() == position;
  }

  /** Reads punctuation or the first of {@code operators} that fits; anything else is refused. */
  protected final void readSymbol(List<String> operators) {
    int start = position;
    char c = peek(0);
    if (c == '(' || c == ')' || c == ',' || c == '.' || c == ';') {
      readPunctuation(1);
      return;
    }
    for (String operator : operators) {
      if (sql.startsWith(operator, start)) {
        position += operator.length();
        add(Kind.OPERATOR, start);
        return;
      }
    }
    throw unreadable(start, "A character that has no meaning here");
  }

  protected final void readPunctuation(int length) {
    char c = peek(0);
    if (c == '(' || c == '[') {
      Limits.checkDepth(++depth);
    } else if (c == ')' || c == ']') {
      depth--;
    }
    position += length;
    add(Kind.PUNCTUATION, position - length);
  }

  protected final void add(Kind kind, int start) {
    add(kind, start, null, LiteralKind.OTHER, 0);
  }

  protected final void add(Kind kind, int start, String respelt) {
    add(kind, start, respelt, LiteralKind.OTHER, 0);
  }

  protected final void addNumber(int start) {
    add(Kind.NUMBER, start, null, LiteralKind.ofNumber(sql, start, position), 0);
  }

  /** Adds a string that is sent as written, with one quote at each end. */
  protected final void addString(int start) {
    add(Kind.STRING, start, null, LiteralKind.ofText(sql, start + 1, position - 1), 0);
  }

  protected final void addString(int start, String respelt, LiteralKind literal) {
    add(Kind.STRING, start, respelt, literal, 0);
  }

  /** The number that a plain {@code ?} would get here. */
  protected final int nextParameter() {
    return parameterCount + 1;
  }

  /** Adds a placeholder, which is always sent as a plain {@code ?}. */
  protected final void addParameter(int start, int number) {
    List<@Nullable Object> values = input.parameters();
    if (values == null) {
      throw new Refusal(
          RefusalCode.UNSUPPORTED_SQL,
          "The placeholder " + Tokens.shorten(sql.substring(start, position)) + " has no value.",
          "Write the value in the statement, or use a PreparedStatement.");
    }
    parameterCount = Math.max(parameterCount, number);
    Object value = number <= values.size() ? values.get(number - 1) : null;
    String respelt = position - start == 1 ? null : "?";
    add(Kind.PARAMETER, start, respelt, LiteralKind.ofParameter(value), number);
  }

  private void add(
      Kind kind, int start, @Nullable String respelt, LiteralKind literal, int parameter) {
    boolean separate = gapReplaced || mayRunTogether(kind, start);
    tokens.add(new Token(kind, sql, start, position, respelt, separate, literal, parameter));
    gapReplaced = false;
  }

  private boolean mayRunTogether(Kind kind, int start) {
    if (tokens.isEmpty()) {
      return false;
    }
    Token previous = tokens.get(tokens.size() - 1);
    if (previous.end() != start) {
      return false;
    }
    if (kind == Kind.PUNCTUATION || previous.kind() == Kind.PUNCTUATION) {
      return previous.kind() == Kind.NUMBER && sql.charAt(start) == '.';
    }
    return (kind == Kind.OPERATOR) == (previous.kind() == Kind.OPERATOR);
  }

  /** A refusal of what starts at an offset; {@code what} begins the sentence. */
  protected final Refusal unreadable(int offset, String what) {
    String text = sql.substring(offset, Math.min(sql.length(), offset + 40));
    return new Refusal(
        RefusalCode.UNSUPPORTED_SQL,
        what + " stands at character " + (offset + 1) + ": " + Tokens.shorten(text) + ".",
        "Mend or remove it, and send one plain SELECT.");
  }
}
