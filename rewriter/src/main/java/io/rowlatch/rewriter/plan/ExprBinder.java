package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.ColumnType.Family;
import io.rowlatch.rewriter.dialect.Vocabulary.FunctionKind;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.lex.LiteralKind;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Binds expressions, and judges which of them could fail or warn on a row not yet filtered. */
final class ExprBinder {
  private static final Set<Family> NUMBERS = Set.of(Family.INTEGER, Family.DECIMAL);

  private final Binding binding;

  ExprBinder(Binding binding) {
    this.binding = binding;
  }

  /** Binds a WHERE or ON that restricts a range of the scope's sources. */
  void restrict(Expr condition, Scope scope, int firstSource, int endSource) {
    bindCondition(condition, scope);
    binding.restrictions.add(new Binding.Restriction(condition, scope, firstSource, endSource));
  }

  /** Binds an expression that is taken as true or false, which may itself be a conversion. */
  Value bindCondition(Expr condition, Scope scope) {
    Value value = bind(condition, scope);
    boolean truth =
        value.truth()
            || value.literal() == LiteralKind.BOOLEAN
            || value.literal() == LiteralKind.INTEGER
            || value.literal() == LiteralKind.NULL
            || (value.type() != null
                && (value.type().family() == Family.BOOLEAN
                    || value.type().family() == Family.INTEGER));
    if (!truth) {
      operation(List.of(value), scope);
    }
    return value;
  }

  /** Binds what rows are sorted, grouped or partitioned by, which may happen before any join. */
  void bindKey(Expr key, Scope scope) {
    Value value = bindOperand(key, scope);
    binding.riskIf(!value.sortsQuietly() && !(value.aggregated() && scope.outermost));
  }

  Value bind(Expr written, Scope scope) {
    Expr expression = written.unwrapped();
    if (expression instanceof Expr.Name name) {
      return binding.columns.bind(name, scope, true);
    }
    if (expression instanceof Expr.Literal literal) {
      literal.types().forEach(binding.calls::checkType);
      return new Value(null, literal.kind(), false, false);
    }
    if (expression instanceof Expr.Condition condition) {
      return bindTest(condition, scope);
    }
    if (expression instanceof Expr.Junction junction) {
      List<Value> values = new ArrayList<>();
      for (Expr operand : junction.operands()) {
        values.add(bindCondition(operand, scope));
      }
      return Value.test(Value.allWait(values));
    }
    if (expression instanceof Expr.Not not) {
      return Value.test(bindCondition(not.operand(), scope).aggregated());
    }
    if (expression instanceof Expr.Call call) {
      return bindCall(call, scope);
    }
    if (expression instanceof Expr.Subquery subquery) {
      bindSubquery(subquery, scope);
      // As a value, it fails on a second row.
      return subquery.exists() ? Value.test(false) : operation(List.of(), scope);
    }
    if (expression instanceof Expr.Opaque opaque) {
      return operation(bindOperation(opaque.operands(), scope), scope);
    }
    if (expression instanceof Expr.Row row) {
      return operation(bindAll(row.items(), scope), scope);
    }
    bindRare(expression, scope);
    return Value.UNKNOWN;
  }

  private void bindRare(Expr expression, Scope scope) {
    if (expression instanceof Expr.TypeName type) {
      binding.calls.checkType(type);
    } else if (expression instanceof Expr.FieldName field) {
      binding.calls.checkField(field.name());
    } else if (expression instanceof Expr.Setting setting) {
      binding.calls.checkSetting(setting.token());
    } else if (expression instanceof Expr.TextSearch search) {
      bindAll(search.columns(), scope);
      bindAll(search.query(), scope);
      binding.risk();
      binding.textSearches.add(search);
    } else if (expression instanceof Expr.Star star && !star.qualifier().isEmpty()) {
      binding.claims.claim(star.qualifier(), Role.COLUMN);
      binding.risk();
      if (!binding.columns.bindWholeRow(star, star.qualifier(), scope)) {
        throw binding.columns.unknownQualifier(star.qualifier(), scope);
      }
    }
  }

  private List<Value> bindOperation(List<Expr> operands, Scope scope) {
    if (operands.size() < 2 || !(operands.get(1) instanceof Expr.TypeName type)) {
      return bindAll(operands, scope);
    }
    Value first = bind(operands.get(0), scope);
    int next = binding.listings.answers(operands.get(0), first, type) ? 2 : 1;
    List<Value> values = bindAll(operands.subList(next, operands.size()), scope);
    values.add(first);
    return values;
  }

  private List<Value> bindAll(List<Expr> expressions, Scope scope) {
    List<Value> values = new ArrayList<>(expressions.size());
    for (Expr expression : expressions) {
      Value value = bind(expression, scope);
      if (!(expression instanceof Expr.TypeName)) {
        values.add(value);
      }
    }
    return values;
  }

  /** Notes an operation that could fail, unless it waits for the result's own aggregates. */
  private Value operation(List<Value> operands, Scope scope) {
    boolean aggregated = Value.allWait(operands);
    if (!(aggregated && scope.outermost)) {
      binding.risk(scope);
    }
    return Value.computed(aggregated);
  }

  /** Binds an operand of something that is known to be quiet for a plain column. */
  private Value bindOperand(Expr operand, Scope scope) {
    return operand.unwrapped() instanceof Expr.Name name
        ? binding.columns.bind(name, scope, false)
        : bind(operand, scope);
  }

  private QueryBinder.Result bindSubquery(Expr.Subquery subquery, Scope scope) {
    return binding.queries.bind(subquery.query(), scope, scope.ctes, QueryBinder.Use.OPERAND);
  }

  private Value bindTest(Expr.Condition condition, Scope scope) {
    Value subject = bindOperand(condition.subject(), scope);
    List<Value> values = new ArrayList<>(List.of(subject));
    // A literal between two columns, or in a list of them, can bring one to the other's type.
    boolean quiet = subject.type() != null || condition.operands().size() < 2;
    for (Expr operand : condition.operands()) {
      Value value;
      if (condition.test() == Expr.Test.IN
          && condition.operands().size() == 1
          && operand instanceof Expr.Subquery subquery
          && !subquery.exists()) {
        List<Scope.Output> outputs = bindSubquery(subquery, scope).outputs();
        value = outputs.size() == 1 ? Value.of(outputs.get(0).value().type()) : Value.UNKNOWN;
      } else {
        value = bindOperand(operand, scope);
      }
      values.add(value);
      quiet &=
          condition.test() == Expr.Test.LIKE
              ? matchesQuietly(subject, value)
              : comparesQuietly(subject, value);
    }
    if (quiet) {
      binding.quiet.put(condition, true);
    } else {
      expose(condition.subject());
      condition.operands().forEach(this::expose);
      operation(values, scope);
    }
    return Value.test(Value.allWait(values));
  }

  private void expose(Expr operand) {
    Field field = binding.fieldOf(operand);
    if (field != null) {
      field.expose();
    }
  }

  private boolean matchesQuietly(Value subject, Value pattern) {
    return subject.type() != null
        && binding.syntax.matchesQuietly(subject.type())
        && (pattern.literal() == LiteralKind.TEXT || pattern.literal() == LiteralKind.DATE_TEXT);
  }

  private boolean comparesQuietly(Value left, Value right) {
    if (left.type() != null && right.type() != null) {
      return binding.syntax.comparesQuietly(left.type(), right.type());
    }
    ColumnType column = left.type() != null ? left.type() : right.type();
    LiteralKind literal = left.type() != null ? right.literal() : left.literal();
    if (column != null) {
      return literal != null && binding.syntax.comparesQuietly(column, literal);
    }
    return left.literal() == LiteralKind.INTEGER && right.literal() == LiteralKind.INTEGER;
  }

  private Value bindCall(Expr.Call call, Scope scope) {
    FunctionKind kind = binding.calls.check(call);
    String name = Ascii.lower(call.function().name());
    // With two arguments, min and max are plain functions on some engines.
    boolean extreme = name.equals("min") || name.equals("max");
    boolean aggregate =
        kind == FunctionKind.AGGREGATE
            && !(extreme
                && call.arguments().size() > 1
                && call.window() == null
                && !call.filtered());
    if (!aggregate && call.window() == null) {
      return operation(bindAll(call.arguments(), scope), scope);
    }
    // The planner may work out an aggregate's input below a join, and so before a filter.
    boolean inFinalItem = scope.inFinalItem;
    boolean perGroup = scope.perGroup;
    scope.inFinalItem = false;
    scope.perGroup &= call.window() != null;
    boolean quiet = true;
    for (Expr argument : call.arguments()) {
      Value value = bindOperand(argument, scope);
      Field field = binding.fieldOf(argument);
      if (extreme && field != null && field.origin != null) {
        scope.extremes.add(field.origin);
      }
      boolean sums =
          scope.outermost
              && (name.equals("sum") || name.equals("avg"))
              && value.type() != null
              && NUMBERS.contains(value.type().family());
      boolean counts = (extreme || name.equals("count")) && value.sortsQuietly();
      // Over an outer query's column it is that query's aggregate, which may have bare columns.
      boolean own =
          scope.outermost
              || value.literal() != null
              || (field != null && field.source.scope == scope);
      quiet &= argument instanceof Expr.Star || (own && (sums || counts));
    }
    if (call.window() != null) {
      call.window().forEach(key -> bindKey(key, scope));
      scope.windows = true;
      // A window works on the rows of its SELECT, which for the outermost have passed all filters.
      binding.riskIf(!scope.outermost);
    } else {
      scope.aggregates = true;
      binding.riskIf(!quiet);
    }
    scope.inFinalItem = inFinalItem;
    scope.perGroup = perGroup;
    return Value.computed(true);
  }
}
