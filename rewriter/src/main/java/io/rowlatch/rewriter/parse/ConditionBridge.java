package io.rowlatch.rewriter.parse;

import static java.util.Map.entry;

import io.rowlatch.rewriter.dialect.Phrase;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.parse.Sketch.Word;
import io.rowlatch.rewriter.tree.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Sketches an expression. AND, OR, NOT and the plain tests go to the grammar as they are. Any other
 * operator, and a chain of tests, folds its operands into one {@link Expr.Opaque}: how they bind
 * among themselves matters to no check.
 */
final class ConditionBridge {
  /** The tests that the grammar is shown, with its own spelling of each. */
  private static final Map<String, List<Word>> TESTS =
      Map.ofEntries(
          entry("=", List.of(Word.EQUAL)),
          entry("==", List.of(Word.EQUAL)),
          entry("<>", List.of(Word.UNEQUAL)),
          entry("!=", List.of(Word.UNEQUAL)),
          entry("<", List.of(Word.LESS)),
          entry("<=", List.of(Word.AT_MOST)),
          entry(">", List.of(Word.GREATER)),
          entry(">=", List.of(Word.AT_LEAST)),
          entry("is null", List.of(Word.IS, Word.NULL)),
          entry("is not null", List.of(Word.IS, Word.NOT, Word.NULL)),
          entry("in", List.of(Word.IN)),
          entry("not in", List.of(Word.NOT, Word.IN)),
          entry("like", List.of(Word.LIKE)),
          entry("not like", List.of(Word.NOT, Word.LIKE)),
          entry("between", List.of(Word.BETWEEN)),
          entry("not between", List.of(Word.NOT, Word.BETWEEN)),
          entry("and", List.of(Word.AND)));

  private final Cursor cursor;
  private final Parser parser;
  private final Set<String> ands;
  private final Set<String> exclusiveOrs;

  ConditionBridge(Cursor cursor, Parser parser) {
    this.cursor = cursor;
    this.parser = parser;
    this.ands = cursor.vocabulary().words("and");
    this.exclusiveOrs = cursor.vocabulary().words("xor");
  }

  Expr expression() {
    return expression(() -> false);
  }

  /** Reads an expression that ends early wherever {@code stop} holds after an operand. */
  Expr expression(BooleanSupplier stop) {
    Sketch sketch = new Sketch();
    while (true) {
      int negations = 0;
      while (!cursor.has(Trait.NOT_BINDS_TIGHTLY) && cursor.accept("not")) {
        negations++;
      }
      for (int i = negations == 0 ? 0 : 2 - negations % 2; i > 0; i--) {
        sketch.add(Word.NOT);
      }
      new Run().read(stop).addTo(sketch);
      Word connective = connective();
      if (connective == null || stop.getAsBoolean()) {
        return sketch.soleNode() instanceof Expr operand
            ? operand
            : new GeneralTree(sketch).expression(parser.grammar.expression(sketch));
      }
      cursor.skip();
      sketch.add(connective);
    }
  }

  private @Nullable Word connective() {
    String symbol = cursor.peek(0).symbol();
    if (ands.contains(symbol)) {
      return Word.AND;
    }
    if (symbol.equals("or") || (symbol.equals("||") && cursor.has(Trait.PIPES_MEAN_OR))) {
      return Word.OR;
    }
    return exclusiveOrs.contains(symbol) ? Word.XOR : null;
  }

  /** All that stands between two connectives. */
  private final class Run {
    private final List<String> tests = new ArrayList<>(2);
    private final List<Expr> sides = new ArrayList<>(3);
    private List<Expr> operands = new ArrayList<>(2);
    private boolean opaque;
    private int openBetweens;
    private int openIntervals;

    Run read(BooleanSupplier stop) {
      readOperand();
      while (!stop.getAsBoolean() && readOperator()) {
        // Each operator reads its own operand.
      }
      if (openBetweens > 0) {
        throw cursor.unexpected();
      }
      endSide();
      return this;
    }

    private boolean readOperator() {
      Token token = cursor.peek(0);
      if (openBetweens > 0 && cursor.accept("and")) {
        openBetweens--;
        apply("and", true);
      } else if (token.kind() == Token.Kind.OPERATOR
          && connective() == null
          && !cursor.atWordOf("prefix-only")) {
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
      boolean symbol =
          cursor.peek(0).kind() == Token.Kind.OPERATOR && !cursor.atWordOf("infix-only");
      if (symbol || cursor.at("not") || cursor.atWordOf("prefix-operators")) {
        openIntervals += cursor.at("interval") && !atIntervalFunction() ? 1 : 0;
        cursor.skip();
        return true;
      }
      return parser.phrases.accept("prefixes") != null;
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
          Objects.requireNonNull(TESTS.get(tests.get(i))).forEach(sketch::add);
          if (tests.get(i).endsWith("in")) {
            sketch.add(Word.OPEN).placeholder(sides.get(i + 1)).add(Word.CLOSE);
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
