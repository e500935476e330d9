package io.rowlatch.rewriter.parse;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Limits;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.From;
import io.rowlatch.rewriter.tree.Identifier;
import io.rowlatch.rewriter.tree.Query;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one SELECT, up to any set operator or ORDER BY. */
final class SelectBridge {
  private final Cursor cursor;
  private final Parser parser;

  SelectBridge(Cursor cursor, Parser parser) {
    this.cursor = cursor;
    this.parser = parser;
  }

  Query.Select select() {
    int first = cursor.leaveToBinder();
    boolean distinct = modifiers();
    List<Expr> distinctOn =
        distinct && cursor.accept("on") ? parser.phrases.enclosed("(", "", ")") : List.of();
    List<Query.Item> items = items();
    List<From> from = cursor.accept("from") ? parser.from.items() : List.of();
    Expr where = cursor.accept("where") ? parser.conditions.expression() : null;
    List<Expr> groupBy = cursor.accept("group", "by") ? groupBy() : List.of();
    int groupByEnd = cursor.position() - 1;
    Expr having = cursor.accept("having") ? parser.conditions.expression() : null;
    List<Expr> windows = windows();
    return new Query.Select(
        cursor.since(first),
        Query.Spelling.IN_FULL,
        distinct,
        distinctOn,
        items,
        from,
        where,
        groupBy,
        groupByEnd,
        having,
        windows);
  }

  private boolean modifiers() {
    boolean distinct = false;
    do {
      distinct |= cursor.peek(0).symbol().startsWith("distinct") && atModifier();
      if (cursor.atWordOf("stateful-modifiers")) {
        throw new Refusal(
            RefusalCode.NOT_READ_ONLY,
            cursor.peek(0).text() + " leaves a value behind in the session.",
            "Use count(*) OVER () or a second query instead.");
      }
    } while (parser.phrases.accept("select-modifiers") != null);
    return distinct;
  }

  private boolean atModifier() {
    return parser.phrases.atAny(cursor.vocabulary().phrases("select-modifiers"));
  }

  private List<Query.Item> items() {
    List<Query.Item> items = new ArrayList<>();
    if (cursor.has(Trait.ROWS_ARE_VALUES) && atEndOfItems(0)) {
      return items;
    }
    do {
      int first = cursor.position();
      Expr expression =
          parser.conditions.expression(() -> cursor.atWordOf("also-labels") && endsItem(1));
      items.add(new Query.Item(expression, cursor.since(first), alias()));
      Limits.check(items.size(), Limits.COLUMNS_IN_ONE_SELECT, "columns in one SELECT");
    } while (cursor.accept(","));
    return items;
  }

  private boolean atEndOfItems(int ahead) {
    Token token = cursor.peek(ahead);
    return token.is(")")
        || token.kind() == Token.Kind.END
        || cursor.vocabulary().words("clauses").contains(token.symbol());
  }

  private boolean endsItem(int ahead) {
    return cursor.peek(ahead).is(",") || atEndOfItems(ahead);
  }

  private @Nullable Identifier alias() {
    if (cursor.accept("as")) {
      return cursor.identifier(Trait.STRING_ALIASES);
    }
    if (!cursor.atName(0, Trait.STRING_ALIASES) || atEndOfItems(0) || cursor.atWindowClause()) {
      return null;
    }
    // Some engines take even a reserved word for an alias where nothing else could be meant.
    return !cursor.atReserved() || endsItem(1) ? cursor.identifier(Trait.STRING_ALIASES) : null;
  }

  private List<Expr> groupBy() {
    if (!cursor.accept("all")) {
      cursor.accept("distinct");
    }
    return groups();
  }

  private List<Expr> groups() {
    List<Expr> groups = new ArrayList<>();
    do {
      groups.add(group());
    } while (cursor.accept(","));
    return groups;
  }

  private Expr group() {
    int first = cursor.position();
    if (cursor.accept("(", ")")) {
      return new Expr.Row(List.of(), cursor.since(first));
    }
    int words = cursor.at("grouping", "sets") ? 2 : 1;
    if (!cursor.peek(words).is("(")
        || !parser.phrases.atAny(cursor.vocabulary().phrases("grouping-sets"))) {
      Expr expression = parser.conditions.expression();
      parser.phrases.acceptAll("group");
      return expression;
    }
    List<Identifier> name = List.of(cursor.identifier());
    cursor.accept("sets");
    cursor.expect("(");
    cursor.descend();
    List<Expr> members = groups();
    cursor.ascend();
    cursor.expect(")");
    return new Expr.Call(name, Expr.Call.Form.CONSTRUCTOR, members, false, null);
  }

  private List<Expr> windows() {
    List<Expr> expressions = new ArrayList<>();
    if (cursor.atWindowClause()) {
      cursor.skip();
      do {
        cursor.take(Role.INERT);
        cursor.expect("as");
        expressions.addAll(parser.phrases.enclosed("(", "window", ")"));
      } while (cursor.accept(","));
    }
    return expressions;
  }
}
