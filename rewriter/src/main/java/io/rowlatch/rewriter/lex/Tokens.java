package io.rowlatch.rewriter.lex;

import java.util.List;

/** A statement's tokens, less comments and the semicolons around it. */
public final class Tokens {
  private final String source;
  private final List<Token> tokens;
  private final Token end;
  private final int parameterCount;

  Tokens(String source, List<Token> tokens, Token end, int parameterCount) {
    this.source = source;
    this.tokens = tokens;
    this.end = end;
    this.parameterCount = parameterCount;
  }

  public String source() {
    return source;
  }

  public int size() {
    return tokens.size();
  }

  /** Past either end, this is an END token. */
  public Token get(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index) : end;
  }

  /** How many parameters the caller must bind. */
  public int parameterCount() {
    return parameterCount;
  }

  public boolean hasGapBefore(int index) {
    return get(index).start() > get(index - 1).end();
  }

  /** The tokens less the values of literals: all that a plan may depend on without saying so. */
  public String shape() {
    StringBuilder shape = new StringBuilder(source.length() + 2 * tokens.size());
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      // No token holds a NUL, so tokens cannot run together.
      shape.append('\0').append(token.kind().name().charAt(0));
      if (token.isValue()) {
        shape.append('?').append(token.literal().name());
      } else {
        token.appendTo(shape);
      }
      if (token.isPunctuation('(') && hasGapBefore(i)) {
        shape.append(' ');
      }
    }
    return shape.toString();
  }

  /** The caller's own text from one token to another, shortened to fit in a message. */
  public String excerpt(int first, int last) {
    int start = get(first).start();
    return shorten(source.substring(start, Math.max(start, get(last).end())));
  }

  static String shorten(String text) {
    int longest = 80;
    String cut = text.length() > longest ? text.substring(0, longest) + "..." : text;
    return cut.replaceAll("[\\s\\p{Cc}\\p{Cs}]+", " ");
  }
}
