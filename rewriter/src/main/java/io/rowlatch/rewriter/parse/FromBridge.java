package io.rowlatch.rewriter.parse;

import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Limits;
import io.rowlatch.rewriter.parse.Sketch.Word;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.From;
import io.rowlatch.rewriter.tree.From.Alias;
import io.rowlatch.rewriter.tree.Identifier;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sketches FROM: join keywords as they are, and a placeholder for each table and condition. */
final class FromBridge {
  /** Shown to the grammar as an ON, which it lets nest and USING it does not. */
  record Using(List<Identifier> columns, Alias alias) {}

  private static final Set<String> JOIN_WORDS =
      Set.of("natural", "left", "right", "full", "outer", "inner", "cross");

  private final Cursor cursor;
  private final Parser parser;
  private int tables;

  FromBridge(Cursor cursor, Parser parser) {
    this.cursor = cursor;
    this.parser = parser;
  }

  /** Reads what follows FROM, or stands in parentheses there. */
  List<From> items() {
    int outside = cursor.startMeasure();
    From first = item();
    Sketch sketch = new Sketch().add(Word.SELECT).add(Word.STAR).add(Word.FROM).placeholder(first);
    int afterFirst = cursor.position();
    sketchJoins(sketch);
    JoinTree joins = new JoinTree(sketch);
    List<From> items =
        cursor.position() == afterFirst
            ? List.of(first)
            : joins.items(parser.grammar.select(sketch));
    cursor.endMeasure(outside, joins.depth());
    return items;
  }

  private void sketchJoins(Sketch sketch) {
    int items = 1;
    int conditions = 0;
    while (true) {
      if ((cursor.at("on") || cursor.at("using")) && ++conditions >= items) {
        throw GeneralGrammar.notUnderstood();
      }
      if (cursor.accept("on")) {
        sketch.add(Word.ON).placeholder(parser.conditions.expression());
      } else if (cursor.accept("using")) {
        List<Identifier> columns = cursor.nameList();
        sketch.add(Word.ON).placeholder(new Using(columns, cursor.at("as") ? alias() : Alias.NONE));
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
      sketch.add(cursor.has(Trait.FLAT_JOINS) ? Word.JOIN : Word.COMMA);
      return true;
    }
    if (cursor.atReserved("straight_join")) {
      cursor.skip();
      sketch.add(Word.JOIN);
      return true;
    }
    Set<String> words = new HashSet<>();
    while (JOIN_WORDS.contains(cursor.peek(0).symbol()) && cursor.atReserved()) {
      words.add(cursor.peek(0).symbol());
      cursor.skip();
    }
    if (words.isEmpty() && !cursor.at("join")) {
      return false;
    }
    cursor.expect("join");
    if (words.contains("natural")) {
      sketch.add(Word.NATURAL);
    }
    if (words.contains("full") || (words.contains("left") && words.contains("right"))) {
      sketch.add(Word.FULL);
    } else if (words.contains("left") || words.contains("right")) {
      sketch.add(words.contains("left") ? Word.LEFT : Word.RIGHT);
    } else if (words.contains("cross") && !cursor.has(Trait.CROSS_JOIN_TAKES_CONDITION)) {
      sketch.add(Word.CROSS);
    }
    sketch.add(Word.JOIN);
    return true;
  }

  private From item() {
    boolean lateral = parser.phrases.accept("lateral") != null;
    if (parser.queries.atSubquery()) {
      return new From.Derived(parser.queries.subquery(), lateral, alias());
    }
    int first = cursor.position();
    if (cursor.accept("(")) {
      cursor.descend();
      List<From> items = items();
      cursor.ascend();
      cursor.expect(")");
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
    Limits.check(++tables, Limits.TABLES, "tables");
    int first = cursor.position();
    Span prefix = parser.phrases.acceptAll("table-prefix");
    boolean enclosed = !prefix.isEmpty() && cursor.accept("(");
    if (!cursor.atUnreservedName(0) && !cursor.peek(1).is("(")) {
      throw cursor.unexpected();
    }
    if (cursor.has(Trait.ANY_FUNCTION_IN_FROM)
        && (cursor.atWordOf("niladic") || cursor.at("cast", "("))) {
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
          parser.phrases.accept("column-options");
        }
      } while (cursor.accept(","));
      cursor.expect(")");
    }
    return new Alias(name, columns, cursor.since(first), types);
  }
}
