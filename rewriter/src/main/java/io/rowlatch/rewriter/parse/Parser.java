package io.rowlatch.rewriter.parse;

import io.rowlatch.policy.Refusal;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.tree.Claims;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.Query;
import java.util.function.Supplier;

/** Parses one statement, or one expression of a policy. */
public final class Parser {
  final Cursor cursor;
  final GeneralGrammar grammar = new GeneralGrammar();
  final Phrases phrases;
  final OperandBridge operands;
  final ConditionBridge conditions;
  final FromBridge from;
  final SelectBridge selects;
  final QueryBridge queries;

  public Parser(Tokens tokens, Syntax syntax, Claims claims) {
    this.cursor = new Cursor(tokens, syntax, claims);
    this.phrases = new Phrases(cursor, this);
    this.operands = new OperandBridge(cursor, this);
    this.conditions = new ConditionBridge(cursor, this);
    this.from = new FromBridge(cursor, this);
    this.selects = new SelectBridge(cursor, this);
    this.queries = new QueryBridge(cursor, this);
  }

  /**
   * Runs all the steps that read a statement: on a stack that is deep enough for it, and with the
   * likely cause added to a refusal of a name.
   */
  public static <T> T supervise(Tokens tokens, Syntax syntax, Supplier<T> steps) {
    try {
      return DeepStack.call(tokens, steps);
    } catch (Refusal refusal) {
      throw new Advice(tokens, syntax.vocabulary()).addTo(refusal);
    }
  }

  public Query statement() {
    cursor.requireOneStatement();
    cursor.checkNesting();
    Query query = queries.query();
    cursor.expectEnd();
    return query;
  }

  public Expr expression() {
    Expr expression = conditions.expression();
    cursor.expectEnd();
    return expression;
  }
}
