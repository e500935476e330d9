package io.rowlatch.rewriter.parse;

import io.rowlatch.rewriter.tree.From;
import java.util.ArrayList;
import java.util.List;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.statement.select.Join;
import net.sf.jsqlparser.statement.select.PlainSelect;
import org.jspecify.annotations.Nullable;

/**
 * Gives JSqlParser's flat list of joins the shape that the engine gives it. In {@code a JOIN b JOIN
 * c ON x ON y} the list has both conditions on c, though y joins a to the other two.
 */
final class JoinTree {
  private static final class Step {
    private final Join join;
    private From right;
    private @Nullable Expression condition;
    private int depth;

    Step(Join join, From right) {
      this.join = join;
      this.right = right;
    }

    boolean awaitsCondition() {
      return condition == null && !join.isNatural() && !join.isCross();
    }
  }

  private final GeneralTree tree;
  private int depth;

  JoinTree(Sketch sketch) {
    this.tree = new GeneralTree(sketch);
  }

  List<From> items(PlainSelect select) {
    List<From> items = new ArrayList<>();
    From first = item(select.getFromItem());
    List<Step> steps = new ArrayList<>();
    for (Join join : select.getJoins()) {
      if (join.isSimple()) {
        items.add(chain(first, steps));
        first = item(join.getFromItem());
        steps = new ArrayList<>();
      } else {
        steps.add(new Step(join, item(join.getFromItem())));
      }
      for (Expression condition : join.getOnExpressions()) {
        attach(condition, steps);
      }
    }
    items.add(chain(first, steps));
    return items;
  }

  /** How many levels of joins nest without parentheses. */
  int depth() {
    return depth;
  }

  /** The nearest join that lacks a condition takes it, and all that follows as its right side. */
  private void attach(Expression condition, List<Step> steps) {
    int owner = steps.size() - 1;
    while (owner >= 0 && !steps.get(owner).awaitsCondition()) {
      owner--;
    }
    if (owner < 0) {
      throw GeneralGrammar.notUnderstood();
    }
    Step step = steps.get(owner);
    List<Step> inside = steps.subList(owner + 1, steps.size());
    step.depth = inside.stream().mapToInt(nested -> nested.depth + 1).max().orElse(0);
    depth = Math.max(depth, step.depth);
    step.right = chain(step.right, inside);
    step.condition = condition;
    inside.clear();
  }

  private From item(Object node) {
    if (tree.placeholder(node) instanceof From item) {
      return item;
    }
    throw GeneralGrammar.notUnderstood();
  }

  private From chain(From first, List<Step> steps) {
    return steps.isEmpty() ? first : new From.Chain(first, steps.stream().map(this::join).toList());
  }

  private From.Join join(Step step) {
    Join join = step.join;
    From.Kind kind =
        join.isFull()
            ? From.Kind.FULL
            : join.isLeft() ? From.Kind.LEFT : join.isRight() ? From.Kind.RIGHT : From.Kind.INNER;
    if (step.condition != null
        && tree.placeholder(step.condition) instanceof FromBridge.Using using) {
      return new From.Join(kind, false, step.right, null, using.columns(), using.alias());
    }
    return new From.Join(
        kind,
        join.isNatural(),
        step.right,
        tree.optional(step.condition),
        List.of(),
        From.Alias.NONE);
  }
}
