package io.rowlatch.rewriter.parse;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Limits;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.Identifier;
import io.rowlatch.rewriter.tree.Query;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.List;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.statement.select.PlainSelect;
import org.jspecify.annotations.Nullable;

/** Reads one SELECT, up to any set operator or ORDER BY. */
final class SelectBridge {
  private record Heading(Span span, @Nullable Identifier alias) {}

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
    Sketch sketch = new Sketch().add("SELECT");
    List<Heading> headings = sketchItems(sketch);
    if (cursor.accept("from")) {
      parser.from.sketch(sketch);
    }
    if (cursor.accept("where")) {
      parser.conditions.sketch(sketch.add("WHERE"), List.of());
    }
    if (cursor.accept("group", "by")) {
      sketchGroups(sketch.add("GROUP", "BY"));
    }
    int groupByEnd = cursor.position() - 1;
    if (cursor.accept("having")) {
      parser.conditions.sketch(sketch.add("HAVING"), List.of());
    }
    List<Expr> windows = windows();

    PlainSelect select = parser.grammar.select(sketch);
    GeneralTree tree = new GeneralTree(sketch);
    List<Query.Item> items = new ArrayList<>(headings.size());
    for (Heading heading : headings) {
      Expr expression = tree.expression(select.getSelectItem(items.size()).getExpression());
      items.add(new Query.Item(expression, heading.span(), heading.alias()));
    }
    List<Expr> groupBy = new ArrayList<>();
    if (select.getGroupBy() != null) {
      for (Expression group : select.getGroupBy().getGroupByExpressionList()) {
        groupBy.add(tree.expression(group));
      }
    }
    return new Query.Select(
        cursor.since(first),
        Query.Spelling.IN_FULL,
        distinct,
        distinctOn,
        items,
        new JoinTree(sketch).items(select),
        tree.optional(select.getWhere()),
        groupBy,
        groupByEnd,
        tree.optional(select.getHaving()),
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

  private List<Heading> sketchItems(Sketch sketch) {
    List<Heading> headings = new ArrayList<>();
    if (cursor.has(Trait.ROWS_ARE_VALUES) && atEndOfItems(0)) {
      sketch.add("*");
      return headings;
    }
    do {
      int first = cursor.position();
      parser.conditions.sketch(headings.isEmpty() ? sketch : sketch.add(","), List.of());
      headings.add(new Heading(cursor.since(first), alias()));
      Limits.check(headings.size(), Limits.COLUMNS_IN_ONE_SELECT, "columns in one SELECT");
    } while (cursor.accept(","));
    return headings;
  }

  private boolean atEndOfItems(int ahead) {
    Token token = cursor.peek(ahead);
    return token.is("from") || token.is(")") || token.kind() == Token.Kind.END;
  }

  private @Nullable Identifier alias() {
    if (cursor.accept("as")) {
      return cursor.identifier(Trait.STRING_ALIASES);
    }
    if (!cursor.atName(0, Trait.STRING_ALIASES) || cursor.at("from") || cursor.atWindowClause()) {
      return null;
    }
    // Some engines take even a reserved word for an alias where nothing else could be meant.
    boolean alias = !cursor.atReserved() || atEndOfItems(1) || cursor.peek(1).is(",");
    return alias ? cursor.identifier(Trait.STRING_ALIASES) : null;
  }

  private void sketchGroups(Sketch sketch) {
    if (!cursor.accept("all")) {
      cursor.accept("distinct");
    }
    sketch.placeholder(group());
    while (cursor.accept(",")) {
      sketch.add(",").placeholder(group());
    }
  }

  private Expr group() {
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
    List<Expr> members = new ArrayList<>();
    do {
      members.add(group());
    } while (cursor.accept(","));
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
