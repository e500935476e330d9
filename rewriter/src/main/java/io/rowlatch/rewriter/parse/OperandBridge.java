package io.rowlatch.rewriter.parse;

import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.lex.LiteralKind;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.Expr.Call.Form;
import io.rowlatch.rewriter.tree.Identifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one operand: a literal, a name, a call or something in brackets, with its suffixes. */
final class OperandBridge {
  private static final Set<String> MOMENT_TYPES = Set.of("date", "timestamp", "timestamptz");

  private final Cursor cursor;
  private final Parser parser;

  OperandBridge(Cursor cursor, Parser parser) {
    this.cursor = cursor;
    this.parser = parser;
  }

  boolean atSignedNumber() {
    return cursor.peek(1).kind() == Token.Kind.NUMBER && cursor.at("-") && !cursor.peek(2).is("::");
  }

  Expr operand() {
    Expr primary = primary();
    if (!atSuffix()) {
      return primary;
    }
    List<Expr> parts = new ArrayList<>(List.of(primary));
    while (atSuffix()) {
      if (cursor.accept("::")) {
        parts.add(parser.phrases.type());
      } else if (cursor.at("[")) {
        parts.addAll(parser.phrases.enclosed("[", "subscript", "]"));
      } else if (cursor.accept(".", "*")) {
        parts.add(new Expr.Opaque(List.of()));
      } else {
        cursor.skip();
        parts.add(new Expr.FieldName(cursor.identifier()));
      }
    }
    if (parts.size() == 2
        && primary instanceof Expr.Literal literal
        && literal.kind() == LiteralKind.DATE_TEXT
        && parts.get(1) instanceof Expr.TypeName type
        && !cursor.peek(-1).is("]")
        && !cursor.peek(-1).is("array")) {
      return typedLiteral(literal.span().first(), type, literal.kind());
    }
    return new Expr.Opaque(parts);
  }

  private boolean atSuffix() {
    return cursor.has(Trait.ROWS_ARE_VALUES)
        && (cursor.at("::") || cursor.at("[") || cursor.at("."));
  }

  private Expr primary() {
    Token token = cursor.peek(0);
    int first = cursor.position();
    return switch (token.kind()) {
      case NUMBER, PARAMETER, ATTRIBUTE -> literal(cursor.skip(), token.literal());
      case STRING -> string();
      case VARIABLE -> new Expr.Setting(cursor.leaveToBinder());
      case WORD -> word();
      case NAME, QUOTED_NAME -> named();
      case OPERATOR -> {
        if (cursor.accept("*")) {
          yield new Expr.Star(List.of(), cursor.since(first));
        }
        cursor.expect("-");
        LiteralKind kind = cursor.peek(0).literal();
        cursor.skip();
        yield literal(first, kind);
      }
      case PUNCTUATION, END -> bracketed();
    };
  }

  private Expr literal(int first, LiteralKind kind) {
    return new Expr.Literal(cursor.since(first), kind, List.of());
  }

  private Expr typedLiteral(int first, Expr.TypeName type, LiteralKind text) {
    boolean moment =
        text == LiteralKind.DATE_TEXT
            && type.name().size() == 1
            && MOMENT_TYPES.contains(Ascii.lower(type.name().get(0).name()));
    return new Expr.Literal(
        cursor.since(first), moment ? LiteralKind.MOMENT : LiteralKind.OTHER, List.of(type));
  }

  private Expr string() {
    if (cursor.has(Trait.STRINGS_AND_NAMES_MIX) && cursor.peek(1).is(".")) {
      return named();
    }
    LiteralKind kind = cursor.peek(0).literal();
    int first = cursor.skip();
    while (cursor.has(Trait.COMPOUND_STRINGS) && cursor.peek(0).kind() == Token.Kind.STRING) {
      cursor.skip();
      kind = LiteralKind.OTHER;
    }
    return literal(first, kind);
  }

  private Expr bracketed() {
    int first = cursor.position();
    if (cursor.at("[")) {
      return new Expr.Opaque(parser.phrases.enclosed("[", "", "]"));
    }
    if (parser.queries.atSubquery()) {
      return new Expr.Subquery(parser.queries.subquery(), false);
    }
    if (cursor.at("(", ")")) {
      cursor.skip();
      throw cursor.unexpected();
    }
    return new Expr.Row(parser.phrases.enclosed("(", "", ")"), cursor.since(first));
  }

  private Expr word() {
    Token next = cursor.peek(1);
    if (cursor.at("null") || ((cursor.at("true") || cursor.at("false")) && !next.is("."))) {
      LiteralKind kind = cursor.at("null") ? LiteralKind.NULL : LiteralKind.BOOLEAN;
      return literal(cursor.skip(), kind);
    }
    if (cursor.accept("case")) {
      cursor.descend();
      List<Expr> parts = parser.phrases.list("case");
      cursor.ascend();
      cursor.expect("end");
      return new Expr.Opaque(parts);
    }
    if (next.is("(") && cursor.accept("exists")) {
      return new Expr.Subquery(parser.queries.subquery(), true);
    }
    if (next.is("[") && cursor.accept("array")) {
      return bracketed();
    }
    if (cursor.at("match", "(") && cursor.peek(cursor.pastGroup(1)).is("against")) {
      return textSearch();
    }
    if (cursor.atWordOf("niladic") && !next.is("(") && !next.is(".")) {
      return new Expr.Call(List.of(cursor.identifier()), Form.BARE, List.of(), false, null);
    }
    if (cursor.has(Trait.COMPOUND_STRINGS) && atCharacterSetName()) {
      int first = cursor.take(Role.INERT);
      primary();
      return literal(first, LiteralKind.OTHER);
    }
    boolean called =
        next.is("(") && (cursor.at("left") || cursor.at("right") || cursor.atWordOf("quantifiers"));
    if (!called && !cursor.atUnreservedName(0)) {
      throw cursor.unexpected();
    }
    return named();
  }

  private boolean atCharacterSetName() {
    Token.Kind next = cursor.peek(1).kind();
    return (next == Token.Kind.STRING || next == Token.Kind.NUMBER)
        && cursor.atWordOf("character-sets");
  }

  private Expr textSearch() {
    int first = cursor.skip();
    List<Expr> columns = parser.phrases.enclosed("(", "", ")");
    int against = cursor.skip();
    List<Expr> query = parser.phrases.enclosed("(", "against", ")");
    return new Expr.TextSearch(cursor.since(first), columns, cursor.since(against), query);
  }

  private Expr named() {
    int first = cursor.position();
    if (atTypedLiteral()) {
      Expr.TypeName type = parser.phrases.type();
      LiteralKind text = cursor.peek(0).literal();
      cursor.skip();
      if (Ascii.lower(type.name().get(0).name()).equals("interval")) {
        parser.phrases.typeSuffixes();
      }
      return typedLiteral(first, type, text);
    }
    boolean constructor = cursor.atWordOf("constructors") || cursor.atWordOf("quantifiers");
    List<Identifier> name = cursor.qualifiedName();
    if (cursor.accept(".", "*")) {
      return new Expr.Star(name, cursor.since(first));
    }
    return cursor.at("(") ? call(name, constructor && name.size() == 1) : new Expr.Name(name);
  }

  /** Where types are checked, any name before a string is a type. */
  private boolean atTypedLiteral() {
    if (cursor.vocabulary().words("types").isEmpty()) {
      return cursor.peek(1).kind() == Token.Kind.STRING && cursor.atWordOf("typed-literals");
    }
    return cursor.peek(parser.phrases.pastType(0)).kind() == Token.Kind.STRING;
  }

  /** Reads from the opening parenthesis on. */
  Expr.Call call(List<Identifier> name, boolean constructor) {
    String function = name.get(name.size() - 1).name();
    if (parser.queries.atQueryArgument(constructor)) {
      List<Expr> query = parser.phrases.queryArgument(function);
      return new Expr.Call(name, constructor ? Form.CONSTRUCTOR : Form.PLAIN, query, false, null);
    }
    Phrases.Arguments inside = parser.phrases.arguments(function);
    List<Expr> arguments = new ArrayList<>(inside.expressions());
    if (cursor.accept("within", "group")) {
      arguments.addAll(parser.phrases.enclosed("(", "within-group", ")"));
    }
    boolean filtered = cursor.peek(1).is("(") && cursor.accept("filter");
    if (filtered) {
      arguments.add(new Expr.Opaque(parser.phrases.enclosed("(", "filter", ")")));
    }
    parser.phrases.acceptAll("after-call");
    Form form = constructor ? Form.CONSTRUCTOR : inside.keywords() ? Form.KEYWORDS : Form.PLAIN;
    return new Expr.Call(name, form, arguments, filtered, window());
  }

  private @Nullable List<Expr> window() {
    if (!cursor.at("over")) {
      return null;
    }
    if (cursor.atUnreservedName(1)) {
      cursor.skip();
      cursor.take(Role.INERT);
      return List.of();
    }
    return cursor.peek(1).is("(") && cursor.accept("over")
        ? parser.phrases.enclosed("(", "window", ")")
        : null;
  }
}
