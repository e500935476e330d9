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

  protected String sql;
  protected int position;

  private final Input input;
  private final List<Token> tokens;
  private boolean gapReplaced;
  private int depth;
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

  /** Whether the real driver writes {@code {d '...'}} with a type's name before the string. */
  protected boolean typesEscapedDates() {
    return false;
  }

  public final Tokens read() {
    checkCharacters();
    JdbcEscapes escapes = scan();
    if (escapes != null) {
      // The expanded text is read afresh, since labels are cut from it.
      sql = escapes.expanded();
      tokens.clear();
      position = 0;
      depth = 0;
      parameterCount = 0;
      gapReplaced = false;
      if (scan() != null) {
        throw unreadable(0, "A statement whose braces can be read in two ways");
      }
    }
    return finish();
  }

  /** Half a surrogate pair would reach the server as a question mark, which ends a word. */
  private void checkCharacters() {
    int i = 0;
    while (i < sql.length()) {
      int c = sql.codePointAt(i);
      if (c == 0 || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)) {
        throw unreadable(i, c == 0 ? "A NUL character" : "Half of a Unicode surrogate pair");
      }
      i += Character.charCount(c);
    }
  }

  /** Returns the JDBC escapes that it met, if any. */
  private @Nullable JdbcEscapes scan() {
    JdbcEscapes escapes = null;
    while (position < sql.length()) {
      char c = sql.charAt(position);
      if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
        position++;
      } else if (c == '\uFEFF' && position == 0) {
        position++;
      } else if (skipComment(c)) {
        gapReplaced = true;
      } else if (c == '{' || c == '}') {
        escapes = escapes != null ? escapes : new JdbcEscapes(this);
        escapes.read();
      } else if (c == ':' && atAttribute()) {
        int start = position++;
        skipWordCharacters();
        add(Kind.ATTRIBUTE, start);
      } else if (c == '`' && atCodeFence()) {
        throw unreadable(position, "A Markdown code fence", "Send the SQL alone, with no fence.");
      } else {
        readToken(c);
      }
    }
    return escapes;
  }

  private boolean atCodeFence() {
    boolean startsLine = position == 0 || sql.charAt(position - 1) == '\n';
    return (tokens.isEmpty() || startsLine) && sql.startsWith("```", position);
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
    return input.policyText()
        && isWordStart(peek(1))
        && !isWordCharacter(before)
        && !(before == '[' && inSubscript());
  }

  /** Whether the bracket just read follows a value, so that a colon after it starts a slice. */
  private boolean inSubscript() {
    if (tokens.size() < 2) {
      return false;
    }
    Token value = tokens.get(tokens.size() - 2);
    return (value.isName() && !value.is("array")) || value.is(")") || value.is("]");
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
    if (sql.startsWith("::", start)) {
      throw unreadable(
          start, "A cast with ::, which this database lacks,", "Write CAST(value AS type).");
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
    Limits.check(tokens.size() + 1, Limits.TOKENS, "words, values and signs");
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
    return unreadable(offset, what, "Mend or remove it, and send one plain SELECT.");
  }

  protected final Refusal unreadable(int offset, String what, String remedy) {
    String text = sql.substring(offset, Math.min(sql.length(), offset + 40));
    return new Refusal(
        RefusalCode.UNSUPPORTED_SQL,
        what + " stands at character " + (offset + 1) + ": " + Tokens.shorten(text) + ".",
        remedy);
  }
}
