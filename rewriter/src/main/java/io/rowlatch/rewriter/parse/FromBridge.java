package io.rowlatch.rewriter.parse;

import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Limits;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.From;
import io.rowlatch.rewriter.tree.From.Alias;
import io.rowlatch.rewriter.tree.Identifier;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Sketches FROM: join keywords as they are, and a placeholder for each table and USING list. */
final class FromBridge {
  /** Shown to the grammar as an ON, which it lets nest and USING it does not. */
  record Using(List<Identifier> columns, Alias alias) {}

  private final Cursor cursor;
  private final Parser parser;

  FromBridge(Cursor cursor, Parser parser) {
    this.cursor = cursor;
    this.parser = parser;
  }

  void sketch(Sketch sketch) {
    sketch.add("FROM").placeholder(item());
    int items = 1;
    while (true) {
      if (cursor.accept("on")) {
        parser.conditions.sketch(sketch.add("ON"), List.of());
      } else if (cursor.accept("using")) {
        List<Identifier> columns = cursor.nameList();
        sketch.add("ON").placeholder(new Using(columns, cursor.at("as") ? alias() : Alias.NONE));
      } else if (sketchJoinWords(sketch)) {
        Limits.check(++items, Limits.TABLES_IN_ONE_FROM, "tables in one FROM");
        sketch.placeholder(item());
      } else {
        return;
      }
    }
  }

  private boolean sketchJoinWords(Sketch sketch) {
    if (cursor.accept(",")) {
      sketch.add(cursor.has(Trait.FLAT_JOINS) ? "JOIN" : ",");
      return true;
    }
    if (cursor.atReserved("straight_join")) {
      cursor.skip();
      sketch.add("JOIN");
      return true;
    }
    Set<String> words = new HashSet<>();
    while (Stream.of("natural", "left", "right", "full", "outer", "inner", "cross")
        .anyMatch(cursor::atReserved)) {
      words.add(cursor.peek(0).symbol());
      cursor.skip();
    }
    if (words.isEmpty() && !cursor.at("join")) {
      return false;
    }
    cursor.expect("join");
    if (words.contains("natural")) {
      sketch.add("NATURAL");
    }
    if (words.contains("full") || (words.contains("left") && words.contains("right"))) {
      sketch.add("FULL");
    } else if (words.contains("left") || words.contains("right")) {
      sketch.add(words.contains("left") ? "LEFT" : "RIGHT");
    } else if (words.contains("cross") && !cursor.has(Trait.CROSS_JOIN_TAKES_CONDITION)) {
      sketch.add("CROSS");
    }
    sketch.add("JOIN");
    return true;
  }

  private From item() {
    boolean lateral = cursor.atReserved("lateral") && cursor.accept("lateral");
    if (parser.queries.atSubquery()) {
      return new From.Derived(parser.queries.subquery(), lateral, alias());
    }
    int first = cursor.position();
    if (cursor.accept("(")) {
      cursor.descend();
      Sketch sketch = new Sketch().add("SELECT", "*");
      sketch(sketch);
      cursor.ascend();
      cursor.expect(")");
      List<From> items = new JoinTree(sketch).items(parser.grammar.select(sketch));
      return new From.Group(cursor.since(first), items, alias());
    }
    if (cursor.atWordOf("pseudo-tables")) {
      cursor.skip();
      return new From.Nothing();
    }
    if (cursor.has(Trait.ANY_FUNCTION_IN_FROM) && cursor.accept("rows", "from")) {
      return rowsFrom();
    }
    return tableOrFunction(true);
  }

  From tableOrFunction(boolean mayHaveAlias) {
    int first = cursor.position();
    Span prefix = parser.phrases.acceptAll("table-prefix");
    boolean enclosed = !prefix.isEmpty() && cursor.accept("(");
    if (cursor.atReserved() && !cursor.peek(1).is("(")) {
      throw cursor.unexpected();
    }
    if (cursor.atWordOf("niladic") && cursor.has(Trait.ANY_FUNCTION_IN_FROM)) {
      return functions(List.of(function()), mayHaveAlias, List.of());
    }
    List<Identifier> name = cursor.qualifiedName();
    if (enclosed) {
      cursor.expect(")");
    } else if (cursor.at("(") && prefix.isEmpty()) {
      return functions(List.of(parser.operands.call(name, false)), mayHaveAlias, List.of());
    }
    Span selector = parser.phrases.acceptAll("table-selectors");
    Alias alias = mayHaveAlias ? alias() : Alias.NONE;
    Span hints = parser.phrases.acceptAll("index-hints");
    Span sample = parser.phrases.acceptAll("table-samples");
    return new From.Table(cursor.since(first), prefix, name, selector, alias, hints, sample);
  }

  private Expr.Call function() {
    if (parser.operands.operand() instanceof Expr.Call call) {
      return call;
    }
    throw cursor.unexpected();
  }

  private From rowsFrom() {
    List<Expr.Call> calls = new ArrayList<>();
    List<Alias> definitions = new ArrayList<>();
    cursor.expect("(");
    cursor.descend();
    do {
      calls.add(function());
      if (cursor.at("as", "(")) {
        definitions.add(alias());
      }
    } while (cursor.accept(","));
    cursor.ascend();
    cursor.expect(")");
    return functions(calls, true, definitions);
  }

  private From functions(List<Expr.Call> calls, boolean mayHaveAlias, List<Alias> definitions) {
    cursor.accept("with", "ordinality");
    return new From.Functions(calls, definitions, mayHaveAlias ? alias() : Alias.NONE);
  }

  private Alias alias() {
    boolean explicit = cursor.accept("as");
    Identifier name = null;
    if (explicit
        ? !cursor.at("(")
        : cursor.atName(0, Trait.STRINGS_AND_NAMES_MIX)
            && !cursor.atReserved()
            && !cursor.atWindowClause()) {
      name = cursor.identifier();
    } else if (!explicit) {
      return Alias.NONE;
    }
    int first = cursor.position();
    List<Identifier> columns = new ArrayList<>();
    List<Expr> types = new ArrayList<>();
    if (cursor.accept("(")) {
      do {
        columns.add(cursor.identifier());
        if (cursor.peek(0).isName()) {
          types.add(parser.phrases.type());
        }
      } while (cursor.accept(","));
      cursor.expect(")");
    }
    return new Alias(name, columns, cursor.since(first), types);
  }
}
