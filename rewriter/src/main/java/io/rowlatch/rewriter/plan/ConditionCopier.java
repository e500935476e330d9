package io.rowlatch.rewriter.plan;

import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.splice.Part;
import io.rowlatch.rewriter.tree.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Repeats quiet conditions inside the fences, where indexes can serve them. The original stays
 * where it is, so a copy need only drop no row that the statement would have kept.
 *
 * <p>That holds under any outer join for a condition that is NULL whenever its table's columns are:
 * a row that the copy drops comes back null-extended, and the original then drops it.
 */
final class ConditionCopier {
  /** Twice as many must still fit the engines' own limits, the least of which is 32,766. */
  private static final int MOST_PARAMETERS_TO_REPEAT = 16_000;

  private final Binding binding;

  ConditionCopier(Binding binding) {
    this.binding = binding;
  }

  void copyAll() {
    for (Binding.Restriction restriction : binding.restrictions) {
      if (!restriction.scope().unknownMerges && !binding.truthWordTaken) {
        conjuncts(restriction.condition(), conjunct -> copy(conjunct, restriction));
      }
    }
  }

  static void conjuncts(Expr condition, Consumer<Expr> each) {
    if (condition.unwrapped() instanceof Expr.Junction junction
        && junction.connective() == Expr.Connective.AND) {
      junction.operands().forEach(operand -> conjuncts(operand, each));
    } else {
      each.accept(condition.unwrapped());
    }
  }

  private void copy(Expr conjunct, Binding.Restriction restriction) {
    Copy copy = new Copy(restriction.scope());
    if (copy.write(conjunct)
        && copy.target != null
        && copy.target.fenced
        && restriction.covers(copy.target)) {
      copy.target.conditions.add(copy.parts);
    }
  }

  /** One conjunct in the words of the subquery. Each method fails if it cannot be put so. */
  private final class Copy {
    private final Scope scope;
    private final List<Part> parts = new ArrayList<>();
    private @Nullable Source target;

    Copy(Scope scope) {
      this.scope = scope;
    }

    boolean write(Expr written) {
      Expr expression = written.unwrapped();
      if (expression instanceof Expr.Not not) {
        return text("NOT (") && write(not.operand()) && text(")");
      }
      if (expression instanceof Expr.Junction junction
          && junction.connective() != Expr.Connective.XOR) {
        String separator = "(";
        for (Expr operand : junction.operands()) {
          if (!(text(separator) && write(operand))) {
            return false;
          }
          separator = ") " + junction.connective() + " (";
        }
        return text(")");
      }
      return expression instanceof Expr.Condition condition
          && binding.quiet.containsKey(condition)
          && writeTest(condition);
    }

    private boolean writeTest(Expr.Condition condition) {
      List<Expr> operands = condition.operands();
      boolean nullWithoutRow =
          isOwn(condition.subject())
              || (condition.test() == Expr.Test.COMPARISON && isOwn(operands.get(0)));
      if (!nullWithoutRow
          || !writeOperand(condition.subject())
          || !text(" " + condition.operator() + " ")) {
        return false;
      }
      return switch (condition.test()) {
        case NULL -> !scope.outerJoins;
        case COMPARISON, LIKE -> writeOperand(operands.get(0));
        case BETWEEN -> writeOperands(operands, " AND ");
        case IN -> !operands.isEmpty() && text("(") && writeOperands(operands, ", ") && text(")");
      };
    }

    private boolean isOwn(Expr operand) {
      Field field = binding.fieldOf(operand);
      return field != null && field.source.scope == scope;
    }

    private boolean writeOperands(List<Expr> operands, String separator) {
      for (int i = 0; i < operands.size(); i++) {
        if (!(text(i == 0 ? "" : separator) && writeOperand(operands.get(i)))) {
          return false;
        }
      }
      return true;
    }

    private boolean writeOperand(Expr operand) {
      if (operand.unwrapped() instanceof Expr.Literal literal) {
        boolean parameter =
            binding.tokens.get(literal.span().first()).kind() == Token.Kind.PARAMETER;
        return (!parameter || binding.tokens.parameterCount() <= MOST_PARAMETERS_TO_REPEAT)
            && parts.add(new Part.Copy(literal.span()));
      }
      Field field = binding.fieldOf(operand);
      if (field == null || field.name == null || field.type == null || !field.exact) {
        return false;
      }
      if (field.source.scope != scope) {
        // A bare name could be taken over by a hidden column of the real table.
        return binding.syntax.has(Trait.CORRELATED_DERIVED_TABLES)
            && operand.unwrapped() instanceof Expr.Name name
            && !name.qualifier().isEmpty()
            && field.source.name != null
            && text(binding.writer.name(field.source.name) + "." + binding.writer.name(field.name));
      }
      Field.Origin origin = field.origin;
      if (origin == null || (target != null && target != origin.source())) {
        return false;
      }
      target = origin.source();
      return text(target.table().innerAlias() + "." + binding.writer.name(origin.name()));
    }

    private boolean text(String sql) {
      return parts.add(new Part.Text(sql));
    }
  }
}
