package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.LiteralKind;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.plan.Scope.Output;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.Query;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds a query's CTEs, arms and limit. */
final class QueryBinder {
  /** What a query's rows are for. */
  enum Use {
    /** They are the statement's result. */
    RESULT,
    /** Their labels matter: it is a table, or the first arm of one or of the result. */
    TABLE,
    OPERAND
  }

  /** A query's columns; there may be others among them if {@code positionsUnsure}. */
  record Result(List<Output> outputs, boolean positionsUnsure) {
    static final Result UNKNOWN = new Result(List.of(), true);
  }

  private final Binding binding;

  QueryBinder(Binding binding) {
    this.binding = binding;
  }

  Result bind(Query query, @Nullable Scope parent, @Nullable Ctes ctes, Use use) {
    return bind(query, List.of(), parent, ctes, use);
  }

  private Result bind(
      Query query, List<Expr> outerOrder, @Nullable Scope parent, @Nullable Ctes outer, Use use) {
    Ctes ctes = query.ctes().isEmpty() ? outer : bindCtes(query, parent, outer);
    List<Expr> orderBy = new ArrayList<>(query.orderBy());
    orderBy.addAll(outerOrder);
    Result result =
        query.arms().size() == 1
            ? bindArm(query.arms().get(0), orderBy, parent, ctes, use)
            : bindSetOperation(query.arms(), orderBy, parent, ctes, use);
    if (query.limit() != null) {
      bindLimit(query.limit(), new Scope(parent, ctes, false), use);
    }
    return result;
  }

  private Ctes bindCtes(Query query, @Nullable Scope parent, @Nullable Ctes outer) {
    Ctes ctes = new Ctes(outer, binding.syntax);
    List<Ctes.Entry> entries = new ArrayList<>();
    for (Query.Cte cte : query.ctes()) {
      Ctes.Entry entry = new Ctes.Entry(cte, binding.uniqueName(cte.name().name()));
      binding.claims.claim(cte.name().token(), Role.ALIAS);
      binding.claims.claim(cte.columns(), Role.ALIAS);
      binding.edits.replace(Span.of(cte.name().token()), binding.writer.name(entry.renamed));
      entries.add(entry);
    }
    boolean recursive = query.recursive() || binding.syntax.has(Trait.CTES_ALWAYS_RECURSIVE);
    if (recursive && binding.syntax.has(Trait.RECURSIVE_CTES_SEE_AHEAD)) {
      entries.forEach(ctes::reveal);
    }
    for (Ctes.Entry entry : entries) {
      if (recursive) {
        ctes.reveal(entry);
      }
      int firstSelect = binding.selects.size();
      Result result = bind(entry.definition.query(), parent, ctes, Use.TABLE);
      entry.stored = !isMergeable(entry.definition.query(), firstSelect);
      binding.ctes.add(entry);
      entry.result = entry.definition.addsColumns() ? new Result(result.outputs(), true) : result;
      ctes.reveal(entry);
    }
    return ctes;
  }

  private boolean isMergeable(Query query, int firstSelect) {
    if (query.limit() != null
        || query.arms().size() > 1
        || !(query.arms().get(0) instanceof Query.Select select)) {
      return false;
    }
    Scope scope = binding.selects.get(firstSelect);
    return binding.selects.size() == firstSelect + 1
        && !select.from().isEmpty()
        && !select.distinct()
        && select.groupBy().isEmpty()
        && !scope.aggregates
        && !scope.windows;
  }

  private Result bindArm(
      Query.Arm arm, List<Expr> orderBy, @Nullable Scope parent, @Nullable Ctes ctes, Use use) {
    if (arm instanceof Query.Nested nested) {
      return bind(nested.query(), orderBy, parent, ctes, use);
    }
    if (arm instanceof Query.Select select) {
      Scope scope = new Scope(parent, ctes, use == Use.RESULT);
      return new SelectBinder(binding, scope, use != Use.OPERAND).bind(select, orderBy);
    }
    Query.Values values = (Query.Values) arm;
    binding.claims.claim(values.keyword(), Role.QUERY);
    binding.risk();
    Scope scope = new Scope(parent, ctes, false);
    int selects = binding.selects.size();
    values.rows().stream().limit(1).forEach(row -> binding.expressions.bind(row, scope));
    if (binding.selects.size() > selects
        && use != Use.OPERAND
        && binding.syntax.has(Trait.VALUES_LABELLED_FROM_TEXT)) {
      // Its label would be the rewritten text, filter and all.
      throw new Refusal(
          RefusalCode.UNSUPPORTED_SQL,
          "The first row of VALUES may not hold a subquery.",
          "Write that row as a SELECT, with UNION ALL before the others.");
    }
    values.rows().stream().skip(1).forEach(row -> binding.expressions.bind(row, scope));
    bindOrderOfRows(orderBy, Result.UNKNOWN, scope);
    return Result.UNKNOWN;
  }

  private Result bindSetOperation(
      List<Query.Arm> arms,
      List<Expr> orderBy,
      @Nullable Scope parent,
      @Nullable Ctes ctes,
      Use use) {
    Result first =
        bindArm(arms.get(0), List.of(), parent, ctes, use == Use.OPERAND ? use : Use.TABLE);
    for (Query.Arm arm : arms.subList(1, arms.size())) {
      binding.riskIf(!uniteQuietly(first, bindArm(arm, List.of(), parent, ctes, Use.OPERAND)));
    }
    bindOrderOfRows(orderBy, first, new Scope(parent, ctes, false));
    return first;
  }

  /** If they do not, the statement is risky, and the types of the result no longer matter. */
  private boolean uniteQuietly(Result left, Result right) {
    if (left.positionsUnsure()
        || right.positionsUnsure()
        || left.outputs().size() != right.outputs().size()) {
      return false;
    }
    for (int i = 0; i < left.outputs().size(); i++) {
      ColumnType one = left.outputs().get(i).value().type();
      ColumnType other = right.outputs().get(i).value().type();
      if (one == null || other == null || !binding.syntax.comparesQuietly(one, other)) {
        return false;
      }
    }
    return true;
  }

  /** Such an ORDER BY can only repeat a column of the result, in whichever arm's words. */
  private void bindOrderOfRows(List<Expr> orderBy, Result result, Scope scope) {
    scope.lenient = true;
    for (Expr key : orderBy) {
      if (key instanceof Expr.Name name && name.parts().size() == 1 && !result.positionsUnsure()) {
        binding.claims.claim(name.parts(), Role.COLUMN);
      } else {
        binding.expressions.bind(key, scope);
      }
    }
  }

  private void bindLimit(Query.Limit limit, Scope scope, Use use) {
    for (Expr expression : limit.expressions()) {
      binding.expressions.bind(expression, scope);
      // A bad count fails when the subquery first runs, which a hidden row could bring about.
      boolean plain =
          expression instanceof Expr.Literal literal
              && literal.span().first() == literal.span().last()
              && literal.kind() == LiteralKind.INTEGER
              && binding.tokens.get(literal.span().first()).kind() == Token.Kind.NUMBER;
      binding.riskIf(!plain && use != Use.RESULT);
    }
  }
}
