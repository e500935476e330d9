package io.rowlatch.rewriter.parse;

import io.rowlatch.rewriter.dialect.Phrase;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.dialect.Vocabulary;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Matches the phrases of a dialect's grammar file. Most of what engines add to SQL is expressions
 * with keywords between them; which keyword may follow which is left for the engine to check.
 */
final class Phrases {
  /** What stood between a call's parentheses, and whether any keyword did. */
  record Arguments(List<Expr> expressions, boolean keywords) {}

  private static final int NO_MATCH = -1;
  private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/");

  private final Cursor cursor;
  private final Parser parser;

  Phrases(Cursor cursor, Parser parser) {
    this.cursor = cursor;
    this.parser = parser;
  }

  /** Reads one phrase of a section that has no expressions or types, if one stands here. */
  @Nullable Phrase accept(String section) {
    Phrase phrase = find(cursor.vocabulary().phrases(section), Phrase.Place.AFTER_OPERAND);
    if (phrase != null) {
      take(phrase, new ArrayList<>());
    }
    return phrase;
  }

  /** Reads such phrases for as long as there are any. */
  Span acceptAll(String section) {
    int first = cursor.position();
    while (accept(section) != null) {
      // Nothing to keep.
    }
    return cursor.since(first);
  }

  boolean atAny(List<Phrase> phrases) {
    return find(phrases, Phrase.Place.AFTER_OPERAND) != null;
  }

  /** Expressions separated by commas and the phrases of a section, up to whatever is neither. */
  List<Expr> list(String section) {
    if (cursor.at(")") || cursor.at("]")) {
      throw cursor.unexpected();
    }
    return list(cursor.vocabulary().phrases(section), List.of()).expressions();
  }

  List<Expr> enclosed(String open, String section, String close) {
    return enclosed(open, cursor.vocabulary().phrases(section), List.of(), close).expressions();
  }

  Arguments arguments(String function) {
    Vocabulary vocabulary = cursor.vocabulary();
    List<Phrase> own = vocabulary.phrases(Ascii.lower(function) + "()");
    return enclosed("(", own, vocabulary.phrases("arguments"), ")");
  }

  /** A query in a call's own parentheses, and any of that function's phrases after it. */
  List<Expr> queryArgument(String function) {
    cursor.expect("(");
    cursor.descend();
    List<Expr> expressions = new ArrayList<>();
    expressions.add(new Expr.Subquery(parser.queries.query(), false));
    List<Phrase> own = cursor.vocabulary().phrases(Ascii.lower(function) + "(query)");
    Phrase phrase = find(own, Phrase.Place.AFTER_OPERAND);
    if (phrase != null) {
      take(phrase, expressions);
    }
    cursor.ascend();
    cursor.expect(")");
    return expressions;
  }

  private Arguments enclosed(String open, List<Phrase> own, List<Phrase> general, String close) {
    cursor.expect(open);
    cursor.descend();
    Arguments inside = list(own, general);
    cursor.ascend();
    cursor.expect(close);
    return inside;
  }

  private Arguments list(List<Phrase> own, List<Phrase> general) {
    List<Expr> expressions = new ArrayList<>();
    boolean keywords = false;
    Phrase.Place place = Phrase.Place.LIST_START;
    BooleanSupplier atOwnPhrase = () -> atAny(own);
    while (!cursor.at(")") && !cursor.at("]")) {
      Phrase phrase = find(own, place);
      keywords |= phrase != null;
      phrase = phrase != null ? phrase : find(general, place);
      if (phrase != null) {
        take(phrase, expressions);
        place = phrase.operandFollows() ? Phrase.Place.ANYWHERE : Phrase.Place.AFTER_OPERAND;
      } else if (place != Phrase.Place.AFTER_OPERAND) {
        expressions.add(parser.conditions.expression(atOwnPhrase));
        place = Phrase.Place.AFTER_OPERAND;
      } else if (cursor.accept(",")) {
        place = Phrase.Place.ITEM_START;
      } else {
        break;
      }
    }
    // Only a slice, as in a[1:], may leave out an operand that is due.
    if (place == Phrase.Place.ITEM_START || (place == Phrase.Place.ANYWHERE && !cursor.at("]"))) {
      throw cursor.unexpected();
    }
    return new Arguments(expressions, keywords);
  }

  /** Here {@code ANYWHERE} means that an operand is due, though not at the start of an item. */
  private @Nullable Phrase find(List<Phrase> phrases, Phrase.Place here) {
    String symbol = cursor.peek(0).symbol();
    for (int i = 0; i < phrases.size(); i++) {
      Phrase phrase = phrases.get(i);
      boolean fits =
          phrase.place() == here
              || phrase.place() == Phrase.Place.ANYWHERE
              || (phrase.place() == Phrase.Place.ITEM_START && here == Phrase.Place.LIST_START);
      int end = fits && phrase.mayStartWith(symbol) ? past(phrase, 0) : NO_MATCH;
      if (end != NO_MATCH && !(phrase.operandFollows() && cursor.peek(end).is(")"))) {
        return phrase;
      }
    }
    return null;
  }

  private int past(Phrase phrase, int ahead) {
    int end = ahead;
    for (int i = 0; i < phrase.elements().size() && end != NO_MATCH; i++) {
      end = past(phrase.elements().get(i), end);
    }
    return end;
  }

  private int past(String element, int ahead) {
    Token token = cursor.peek(ahead);
    if (element.charAt(0) == '?') {
      return token.is(element.substring(1)) ? ahead : NO_MATCH;
    }
    if (!Phrase.isSlot(element)) {
      return token.is(element) ? ahead + 1 : NO_MATCH;
    }
    return switch (element) {
      case "<name>" ->
          !cursor.atUnreservedName(ahead)
              ? NO_MATCH
              : token.isName() ? pastNames(ahead, ".") : ahead + 1;
      case "<label>" -> token.isName() ? ahead + 1 : NO_MATCH;
      case "<names>" -> pastNames(ahead, ",");
      case "<value>" ->
          token.isValue() || token.is("true") || token.is("false") ? ahead + 1 : NO_MATCH;
      case "<operator>" -> token.kind() == Token.Kind.OPERATOR ? ahead + 1 : NO_MATCH;
      case "<type>" ->
          cursor.atName(ahead, Trait.STRINGS_AND_NAMES_MIX) ? pastType(ahead) : NO_MATCH;
      case "<(names)>" -> pastFlatGroup(ahead, Token::isName);
      case "<(arithmetic)>" -> pastArithmetic(ahead);
      case "<(columns)>" -> token.is("(") ? cursor.pastGroup(ahead) : NO_MATCH;
      default -> throw new IllegalStateException("unknown slot " + element);
    };
  }

  private int pastNames(int ahead, String separator) {
    if (!cursor.peek(ahead).isName()) {
      return NO_MATCH;
    }
    int end = ahead + 1;
    while (cursor.peek(end).is(separator) && cursor.peek(end + 1).isName()) {
      end += 2;
    }
    return end;
  }

  /** Parentheses around single tokens with commas between, so that nothing can hide in them. */
  private int pastFlatGroup(int ahead, Predicate<Token> member) {
    if (!cursor.peek(ahead).is("(")) {
      return NO_MATCH;
    }
    int end = ahead + 1;
    while (!cursor.peek(end).is(")")) {
      end += cursor.peek(end).is("-") || cursor.peek(end).is("+") ? 1 : 0;
      boolean comma = cursor.peek(end + 1).is(",");
      if (!member.test(cursor.peek(end)) || !(comma || cursor.peek(end + 1).is(")"))) {
        return NO_MATCH;
      }
      end += comma ? 2 : 1;
    }
    return end + 1;
  }

  private int pastArithmetic(int ahead) {
    int end = ahead + 1;
    while (cursor.peek(end).isValue() || ARITHMETIC.contains(cursor.peek(end).symbol())) {
      end++;
    }
    return cursor.peek(ahead).is("(") && cursor.peek(end).is(")") ? end + 1 : NO_MATCH;
  }

  private void take(Phrase phrase, List<Expr> expressions) {
    for (String element : phrase.elements()) {
      switch (element) {
        case "<type>" -> expressions.add(type());
        case "<(columns)>" -> expressions.addAll(enclosed("(", "columns", ")"));
        default -> takeTokens(past(element, 0), Phrase.isSlot(element) ? Role.INERT : Role.KEYWORD);
      }
    }
  }

  private void takeTokens(int count, Role role) {
    for (int i = 0; i < count; i++) {
      cursor.take(role);
    }
  }

  Expr.TypeName type() {
    Expr.TypeName type = new Expr.TypeName(cursor.qualifiedName());
    typeSuffixes();
    return type;
  }

  void typeSuffixes() {
    takeTokens(pastTypeSuffixes(0), Role.TYPE);
  }

  /** How far ahead the end of the type that starts with the name so far ahead lies. */
  int pastType(int ahead) {
    int name = pastNames(ahead, ".");
    return name == NO_MATCH ? ahead + 1 : pastTypeSuffixes(name);
  }

  private int pastTypeSuffixes(int ahead) {
    int end = ahead;
    for (int next = pastTypeSuffix(end); next != NO_MATCH; next = pastTypeSuffix(end)) {
      end = next;
    }
    return end;
  }

  private int pastTypeSuffix(int ahead) {
    Token token = cursor.peek(ahead);
    if (token.is("[")) {
      int size = cursor.peek(ahead + 1).kind() == Token.Kind.NUMBER ? 1 : 0;
      return cursor.peek(ahead + 1 + size).is("]") ? ahead + 2 + size : NO_MATCH;
    }
    if (token.is("(")) {
      return pastFlatGroup(ahead, member -> member.isValue() || member.isName());
    }
    if (cursor.atName(ahead, Trait.STRINGS_AND_NAMES_MIX)) {
      for (Phrase phrase : cursor.vocabulary().phrases("type-words")) {
        int end = phrase.mayStartWith(token.symbol()) ? past(phrase, ahead) : NO_MATCH;
        if (end != NO_MATCH) {
          return end;
        }
      }
    }
    return NO_MATCH;
  }
}
