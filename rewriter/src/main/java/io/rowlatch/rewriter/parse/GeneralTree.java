package io.rowlatch.rewriter.parse;

import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.Expr.Condition;
import io.rowlatch.rewriter.tree.Expr.Connective;
import io.rowlatch.rewriter.tree.Expr.Test;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.sf.jsqlparser.expression.BinaryExpression;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.NotExpression;
import net.sf.jsqlparser.expression.operators.conditional.AndExpression;
import net.sf.jsqlparser.expression.operators.conditional.OrExpression;
import net.sf.jsqlparser.expression.operators.conditional.XorExpression;
import net.sf.jsqlparser.expression.operators.relational.Between;
import net.sf.jsqlparser.expression.operators.relational.ComparisonOperator;
import net.sf.jsqlparser.expression.operators.relational.InExpression;
import net.sf.jsqlparser.expression.operators.relational.IsNullExpression;
import net.sf.jsqlparser.expression.operators.relational.LikeExpression;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.schema.Column;
import org.jspecify.annotations.Nullable;

/** Turns JSqlParser's tree of a sketch into ours. A node of any other kind is refused. */
final class GeneralTree {
  private final Sketch sketch;

  GeneralTree(Sketch sketch) {
    this.sketch = sketch;
  }

  /** What a placeholder stands for, or null if the node is no placeholder. */
  @Nullable Object placeholder(Object node) {
    if (node instanceof Column column) {
      return sketch.node(column.getColumnName());
    }
    return node instanceof net.sf.jsqlparser.schema.Table table
        ? sketch.node(table.getName())
        : null;
  }

  @Nullable Expr optional(@Nullable Expression node) {
    return node == null ? null : expression(node);
  }

  Expr expression(Expression node) {
    if (placeholder(node) instanceof Expr operand) {
      return operand;
    }
    if (node instanceof AndExpression and) {
      return junction(Connective.AND, and);
    }
    if (node instanceof OrExpression or) {
      return junction(Connective.OR, or);
    }
    if (node instanceof XorExpression xor) {
      return junction(Connective.XOR, xor);
    }
    if (node instanceof NotExpression not) {
      return new Expr.Not(expression(not.getExpression()));
    }
    return condition(node);
  }

  /** A long chain is a tree as deep as it is long, so its left edge is walked in a loop. */
  private Expr junction(Connective connective, BinaryExpression top) {
    List<Expr> operands = new ArrayList<>();
    Expression left = top;
    boolean mixed = false;
    while (left instanceof BinaryExpression link && continues(top, link)) {
      mixed |= link.getClass() != top.getClass();
      operands.add(expression(link.getRightExpression()));
      left = link.getLeftExpression();
    }
    operands.add(expression(left));
    Collections.reverse(operands);
    return new Expr.Junction(mixed ? Connective.XOR : connective, operands);
  }

  private static boolean continues(BinaryExpression top, BinaryExpression link) {
    return top instanceof AndExpression
        ? link instanceof AndExpression
        : link instanceof OrExpression || link instanceof XorExpression;
  }

  private Expr condition(Expression node) {
    if (node instanceof ComparisonOperator comparison) {
      return new Condition(
          Test.COMPARISON,
          comparison.getStringExpression(),
          expression(comparison.getLeftExpression()),
          List.of(expression(comparison.getRightExpression())));
    }
    if (node instanceof LikeExpression like) {
      return new Condition(
          Test.LIKE,
          like.isNot() ? "NOT LIKE" : "LIKE",
          expression(like.getLeftExpression()),
          List.of(expression(like.getRightExpression())));
    }
    if (node instanceof Between between) {
      return new Condition(
          Test.BETWEEN,
          between.isNot() ? "NOT BETWEEN" : "BETWEEN",
          expression(between.getLeftExpression()),
          List.of(
              expression(between.getBetweenExpressionStart()),
              expression(between.getBetweenExpressionEnd())));
    }
    if (node instanceof IsNullExpression isNull) {
      String operator = isNull.isNot() ? "IS NOT NULL" : "IS NULL";
      return new Condition(Test.NULL, operator, expression(isNull.getLeftExpression()), List.of());
    }
    if (node instanceof InExpression in
        && in.getRightExpression() instanceof ParenthesedExpressionList<?> list
        && list.size() == 1) {
      Expr values = expression(list.get(0));
      return new Condition(
          Test.IN,
          in.isNot() ? "NOT IN" : "IN",
          expression(in.getLeftExpression()),
          values instanceof Expr.Row row ? row.items() : List.of(values));
    }
    throw GeneralGrammar.notUnderstood();
  }
}
