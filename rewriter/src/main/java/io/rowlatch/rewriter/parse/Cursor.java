package io.rowlatch.rewriter.parse;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.dialect.Vocabulary;
import io.rowlatch.rewriter.lex.Limits;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.tree.Claims;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Identifier;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A place in a statement's tokens. */
final class Cursor {
  private final Tokens tokens;
  private final Syntax syntax;
  private final Claims claims;
  private final Set<String> reserved;
  private int position;
  private int depth;
  private int deepest;
  private int @Nullable [] closers;

  Cursor(Tokens tokens, Syntax syntax, Claims claims) {
    this.tokens = tokens;
    this.syntax = syntax;
    this.claims = claims;
    this.reserved = syntax.vocabulary().words("reserved");
  }

  int position() {
    return position;
  }

  /** From a token to the last one read. */
  Span since(int first) {
    return new Span(first, position - 1);
  }

  Token peek(int ahead) {
    return tokens.get(position + ahead);
  }

  boolean has(Trait trait) {
    return syntax.has(trait);
  }

  Vocabulary vocabulary() {
    return syntax.vocabulary();
  }

  boolean at(String symbol) {
    return peek(0).is(symbol);
  }

  boolean at(String first, String second) {
    return peek(0).is(first) && peek(1).is(second);
  }

  boolean atWordOf(String section) {
    return vocabulary().words(section).contains(peek(0).symbol());
  }

  boolean atReserved() {
    return reserved.contains(peek(0).symbol()) || atLockingClause();
  }

  /** Whether this engine reserves the word, and it stands here. */
  boolean atReserved(String word) {
    return at(word) && atReserved();
  }

  /** Whether the token may be a name where the engine could also expect a keyword. */
  boolean atUnreservedName(int ahead) {
    String symbol = peek(ahead).symbol();
    return atName(ahead, Trait.STRING_ALIASES)
        && (!reserved.contains(symbol) || vocabulary().words("also-names").contains(symbol));
  }

  boolean atWindowClause() {
    return at("window") && atName(1, Trait.STRINGS_AND_NAMES_MIX) && peek(2).is("as");
  }

  /** Moves on one token, taking it as a keyword or punctuation, and returns its index. */
  int skip() {
    return take(Role.KEYWORD);
  }

  int take(Role role) {
    if (position >= tokens.size()) {
      throw unexpected();
    }
    claims.claim(position, role);
    return position++;
  }

  /** Moves on one token that the binder must claim. */
  int leaveToBinder() {
    return position++;
  }

  boolean accept(String symbol) {
    if (!at(symbol)) {
      return false;
    }
    skip();
    return true;
  }

  boolean accept(String first, String second) {
    return at(first, second) && accept(first) && accept(second);
  }

  void expect(String symbol) {
    if (!accept(symbol)) {
      throw unexpected();
    }
  }

  void expectEnd() {
    if (position < tokens.size()) {
      throw unexpected();
    }
  }

  boolean atName(int ahead, Trait stringsCount) {
    Token token = peek(ahead);
    return token.isName() || (token.kind() == Token.Kind.STRING && has(stringsCount));
  }

  Identifier identifier() {
    return identifier(Trait.STRINGS_AND_NAMES_MIX);
  }

  Identifier identifier(Trait stringsCount) {
    if (!atName(0, stringsCount)) {
      throw unexpected();
    }
    return new Identifier(position, syntax.nameOf(tokens.get(position++)));
  }

  /** Names joined by dots. */
  List<Identifier> qualifiedName() {
    List<Identifier> parts = new ArrayList<>(2);
    parts.add(identifier());
    while (at(".") && atName(1, Trait.STRINGS_AND_NAMES_MIX)) {
      skip();
      parts.add(identifier());
    }
    return parts;
  }

  /** Names in parentheses. */
  List<Identifier> nameList() {
    List<Identifier> names = new ArrayList<>();
    expect("(");
    do {
      names.add(identifier());
    } while (accept(","));
    expect(")");
    return names;
  }

  void descend() {
    Limits.checkDepth(++depth);
    deepest = Math.max(deepest, depth);
  }

  /** Starts to measure how deep what follows nests. The result goes to {@link #endMeasure}. */
  int startMeasure() {
    int outside = deepest;
    deepest = depth;
    return outside;
  }

  /** Counts levels around what was measured that showed only once it had all been read. */
  void endMeasure(int outside, int levels) {
    Limits.checkDepth(deepest + levels);
    deepest = Math.max(outside, deepest + levels);
  }

  void ascend() {
    depth--;
  }

  /** How far ahead the token after the bracket that closes the one so far ahead stands. */
  int pastGroup(int ahead) {
    int[] known = closers;
    if (known == null) {
      known = new int[tokens.size()];
      Arrays.fill(known, tokens.size());
      Deque<Integer> open = new ArrayDeque<>();
      for (int i = 0; i < tokens.size(); i++) {
        if (tokens.get(i).is("(")) {
          open.push(i);
        } else if (tokens.get(i).is(")") && !open.isEmpty()) {
          known[open.pop()] = i;
        }
      }
      closers = known;
    }
    return known[position + ahead] + 1 - position;
  }

  void requireOneStatement() {
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.get(i).kind() == Token.Kind.PUNCTUATION && tokens.get(i).is(";")) {
        throw new Refusal(
            RefusalCode.MULTIPLE_STATEMENTS,
            "The text holds more than one statement.",
            "Send one SELECT at a time.");
      }
    }
  }

  /** The lexer counts brackets alone; CASE is counted here, before time is spent on parsing. */
  void checkNesting() {
    int levels = 0;
    for (int i = 0; i < tokens.size(); i++) {
      switch (tokens.get(i).symbol()) {
        case "(", "[" -> Limits.checkDepth(++levels);
        case "case" -> levels += tokens.get(i - 1).is("as") ? 0 : 1;
        case ")", "]", "end" -> levels--;
        default -> Limits.checkDepth(levels);
      }
    }
  }

  Refusal unexpected() {
    if (at("into") || at("lock", "in") || atLockingClause()) {
      return new Refusal(
          RefusalCode.NOT_READ_ONLY,
          "The connection is read-only, and " + here() + " would write or lock.",
          "Remove that clause.");
    }
    String problem =
        position < tokens.size()
            ? "The SQL is not understood at character "
                + (peek(0).start() + 1)
                + ": "
                + here()
                + "."
            : position == 0
                ? "The statement is empty."
                : "The statement ends too soon, after \""
                    + tokens.excerpt(Math.max(0, position - 5), position - 1)
                    + "\".";
    return new Refusal(
        RefusalCode.UNSUPPORTED_SQL,
        problem,
        new Advice(tokens, vocabulary()).forSyntaxAt(position));
  }

  private boolean atLockingClause() {
    return at("for", "update") || at("for", "share") || at("for", "no") || at("for", "key");
  }

  /** The caller's text from here on, in quotes. */
  String here() {
    return '"' + tokens.excerpt(position, Math.min(position + 5, tokens.size() - 1)) + '"';
  }
}
