package io.rowlatch.rewriter.parse;

import io.rowlatch.rewriter.dialect.Phrase;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.tree.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sketches an expression. AND, OR, NOT and the plain tests go to the grammar as they are. Any other
 * operator, and a chain of tests, folds its operands into one {@link Expr.Opaque}: how they bind
 * among themselves matters to no check.
 */
final class ConditionBridge {
  /** The tests that the grammar is shown, with its own spelling of each. */
  private static final Map<String, String[]> TESTS =
      Stream.of(
              "=",
              "==",
              "<>",
              "!=",
              "<",
              "<=",
              ">",
              ">=",
              "is null",
              "is not null",
              "in",
              "not in",
              "like",
              "not like",
              "between",
              "not between",
              "and")
          .collect(Collectors.toMap(test -> test, ConditionBridge::generalSpelling));

  private final Cursor cursor;
  private final Parser parser;

  ConditionBridge(Cursor cursor, Parser parser) {
    this.cursor = cursor;
    this.parser = parser;
  }

  private static String[] generalSpelling(String test) {
    return test.replace("==", "=").replace("!=", "<>").toUpperCase(Locale.ROOT).split(" ", -1);
  }

  Expr expression() {
    return expression(List.of());
  }

  /** Reads an expression that ends before any of the given phrases. */
  Expr expression(List<Phrase> stops) {
    Sketch sketch = new Sketch();
    sketch(sketch, stops);
    return sketch.soleNode() instanceof Expr operand
        ? operand
        : new GeneralTree(sketch).expression(parser.grammar.expression(sketch));
  }

  void sketch(Sketch sketch, List<Phrase> stops) {
    while (true) {
      int negations = 0;
      while (!cursor.has(Trait.NOT_BINDS_TIGHTLY) && cursor.accept("not")) {
        negations++;
      }
      for (int i = negations == 0 ? 0 : 2 - negations % 2; i > 0; i--) {
        sketch.add("NOT");
      }
      new Run(stops).read().addTo(sketch);
      String connective = connective();
      if (connective == null) {
        return;
      }
      cursor.skip();
      sketch.add(connective);
    }
  }

  private @Nullable String connective() {
    String symbol = cursor.peek(0).symbol();
    if (symbol.equals("and") || cursor.vocabulary().words("and").contains(symbol)) {
      return "AND";
    }
    if (symbol.equals("or") || (symbol.equals("||") && cursor.has(Trait.PIPES_MEAN_OR))) {
      return "OR";
    }
    return cursor.vocabulary().words("or").contains(symbol) ? "XOR" : null;
  }

  /** All that stands between two connectives. */
  private final class Run {
    private final List<Phrase> stops;
    private final List<String> tests = new ArrayList<>(2);
    private final List<Expr> sides = new ArrayList<>(3);
    private List<Expr> operands = new ArrayList<>(2);
    private boolean opaque;
    private int openBetweens;
    private int openIntervals;

    Run(List<Phrase> stops) {
      this.stops = stops;
    }

    Run read() {
      readOperand();
      while (!parser.phrases.atAny(stops) && readOperator()) {
        // Each operator reads its own operand.
      }
      endSide();
      return this;
    }

    private boolean readOperator() {
      Token token = cursor.peek(0);
      if (openBetweens > 0 && cursor.accept("and")) {
        openBetweens--;
        apply("and", true);
      } else if (token.kind() == Token.Kind.OPERATOR && connective() == null) {
        cursor.skip();
        apply(token.symbol(), true);
      } else if (token.kind() != Token.Kind.WORD) {
        return false;
      } else if (cursor.accept("between") || cursor.accept("not", "between")) {
        openBetweens++;
        opaque |= parser.phrases.accept("between-modifiers") != null;
        apply(token.is("not") ? "not between" : "between", true);
      } else if (openIntervals > 0 && cursor.atWordOf("interval-units")) {
        openIntervals--;
        cursor.skip();
      } else {
        Phrase phrase = parser.phrases.accept("operators");
        if (phrase == null) {
          return false;
        }
        apply(String.join(" ", phrase.elements()), phrase.operandFollows());
      }
      return true;
    }

    private void apply(String operator, boolean operandFollows) {
      if (TESTS.containsKey(operator)) {
        endSide();
        tests.add(operator);
      } else {
        opaque = true;
      }
      if (operator.equals("in") || operator.equals("not in")) {
        operands.add(inList());
      } else if (operandFollows) {
        readOperand();
      }
    }

    private Expr inList() {
      if (cursor.at("(")) {
        return parser.operands.operand();
      }
      if (!cursor.has(Trait.IN_TAKES_TABLE)) {
        throw cursor.unexpected();
      }
      return new Expr.Subquery(parser.queries.tableAlone(), false);
    }

    private void readOperand() {
      while (!parser.operands.atSignedNumber() && skipPrefix()) {
        opaque = true;
      }
      operands.add(parser.operands.operand());
    }

    private boolean skipPrefix() {
      boolean symbol = cursor.peek(0).kind() == Token.Kind.OPERATOR && !cursor.at("*");
      if (symbol || cursor.at("not") || cursor.atWordOf("prefix-operators")) {
        openIntervals += cursor.at("interval") && !atIntervalFunction() ? 1 : 0;
        cursor.skip();
        return true;
      }
      return cursor.at("operator") && parser.phrases.accept("named-operators") != null;
    }

    /** {@code INTERVAL(n, a, b)} takes no unit, so a word after it is an alias. */
    private boolean atIntervalFunction() {
      if (!cursor.peek(1).is("(") || parser.queries.startsQuery(2)) {
        return false;
      }
      int end = cursor.pastGroup(1);
      for (int i = 2; i < end; i = cursor.peek(i).is("(") ? cursor.pastGroup(i) : i + 1) {
        if (cursor.peek(i).is(",")) {
          return true;
        }
      }
      return false;
    }

    private void endSide() {
      if (opaque || operands.size() > 1) {
        sides.add(new Expr.Opaque(operands));
      } else {
        sides.addAll(operands);
      }
      operands = new ArrayList<>(2);
      opaque = false;
    }

    void addTo(Sketch sketch) {
      if (tests.isEmpty()) {
        sketch.placeholder(sides.get(0));
      } else if (!isOnePlainTest()) {
        sketch.placeholder(new Expr.Opaque(sides));
      } else {
        sketch.placeholder(sides.get(0));
        for (int i = 0; i < tests.size(); i++) {
          sketch.add(Objects.requireNonNull(TESTS.get(tests.get(i))));
          if (tests.get(i).endsWith("in")) {
            sketch.add("(").placeholder(sides.get(i + 1)).add(")");
          } else if (i + 1 < sides.size()) {
            sketch.placeholder(sides.get(i + 1));
          }
        }
      }
    }

    private boolean isOnePlainTest() {
      if (tests.get(0).endsWith("between")) {
        return tests.size() == 2 && tests.get(1).equals("and") && sides.size() == 3;
      }
      return tests.size() == 1 && sides.size() == (tests.get(0).endsWith("null") ? 1 : 2);
    }
  }
}
