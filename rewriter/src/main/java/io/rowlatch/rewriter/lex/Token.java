package io.rowlatch.rewriter.lex;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One token. Its text is cut from the source only on demand, since a cache hit needs none. */
public final class Token {
  /** What a token is to the engine. */
  public enum Kind {
    /** A keyword or an unquoted name. */
    WORD,
    /** An unquoted name that cannot be a keyword, as after a dot. */
    NAME,
    QUOTED_NAME,
    STRING,
    NUMBER,
    PARAMETER,
    /** {@code :name} in a policy's SQL. */
    ATTRIBUTE,
    /** A server setting or session variable. */
    VARIABLE,
    OPERATOR,
    /** Brackets, comma, dot, colon and semicolon. */
    PUNCTUATION,
    END
  }

  private static final String[] ONE_CHARACTER = new String[128];

  static {
    Arrays.setAll(ONE_CHARACTER, Character::toString);
  }

  private final Kind kind;
  private final String source;
  private final int start;
  private final int end;
  private final @Nullable String respelt;
  private final boolean gapReplaced;
  private final LiteralKind literal;
  private final int parameter;
  private @Nullable String symbol;

  Token(
      Kind kind,
      String source,
      int start,
      int end,
      @Nullable String respelt,
      boolean gapReplaced,
      LiteralKind literal,
      int parameter) {
    this.kind = kind;
    this.source = source;
    this.start = start;
    this.end = end;
    this.respelt = respelt;
    this.gapReplaced = gapReplaced;
    this.literal = literal;
    this.parameter = parameter;
  }

  public Kind kind() {
    return kind;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public LiteralKind literal() {
    return literal;
  }

  /** The caller's number for this parameter, from 1. */
  public int parameter() {
    return parameter;
  }

  /** Whether the database is sent something other than what the caller wrote. */
  public boolean respelt() {
    return respelt != null;
  }

  /** Whether one space is sent in place of what stood before this token. */
  public boolean gapReplaced() {
    return gapReplaced;
  }

  /** The token as the database is sent it. */
  public String text() {
    if (respelt != null) {
      return respelt;
    }
    boolean shared = end - start == 1 && source.charAt(start) < ONE_CHARACTER.length;
    return shared ? ONE_CHARACTER[source.charAt(start)] : source.substring(start, end);
  }

  public void appendTo(StringBuilder out) {
    if (respelt != null) {
      out.append(respelt);
    } else {
      out.append(source, start, end);
    }
  }

  /** A word in lower case, or an operator or punctuation mark; empty for any other token. */
  public String symbol() {
    String known = symbol;
    if (known == null) {
      known =
          switch (kind) {
            case WORD -> Ascii.lower(text());
            case OPERATOR, PUNCTUATION -> text();
            case NAME, QUOTED_NAME, STRING, NUMBER, PARAMETER, ATTRIBUTE, VARIABLE, END -> "";
          };
      symbol = known;
    }
    return known;
  }

  public boolean is(String lowerCaseSymbol) {
    return symbol().equals(lowerCaseSymbol);
  }

  public boolean isName() {
    return kind == Kind.WORD || kind == Kind.NAME || kind == Kind.QUOTED_NAME;
  }

  /** Whether the token's value is left out of the statement's shape. */
  public boolean isValue() {
    return kind == Kind.STRING || kind == Kind.NUMBER || kind == Kind.PARAMETER;
  }

  /** The text of a name, or of a string used as one, less its quotes. */
  public String unquoted() {
    String text = text();
    if (kind != Kind.QUOTED_NAME && kind != Kind.STRING) {
      return text;
    }
    String quote = text.substring(text.length() - 1);
    return text.substring(1, text.length() - 1).replace(quote + quote, quote);
  }

  boolean isPunctuation(char mark) {
    return kind == Kind.PUNCTUATION && source.charAt(start) == mark;
  }
}
