package io.rowlatch.rewriter.plan;

import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Limits;
import io.rowlatch.rewriter.lex.LiteralKind;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.plan.Scope.Output;
import io.rowlatch.rewriter.splice.Part;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.Query;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Binds the clauses of one SELECT, in the order in which their names come into sight. */
final class SelectBinder {
  private final Binding binding;
  private final Scope scope;
  private final boolean labelsMatter;

  SelectBinder(Binding binding, Scope scope, boolean labelsMatter) {
    this.binding = binding;
    this.scope = scope;
    this.labelsMatter = labelsMatter;
  }

  QueryBinder.Result bind(Query.Select select, List<Expr> orderBy) {
    binding.selects.add(scope);
    List<Runnable> joinConditions = new ArrayList<>();
    List<Field> star = binding.from.bind(select.from(), scope, joinConditions);
    spellOut(select);

    scope.perGroup = true;
    for (Query.Item item : select.items()) {
      scope.inFinalItem = scope.outermost && !select.distinct();
      bindItem(item, star);
      Limits.check(scope.outputs.size(), Limits.COLUMNS_IN_ONE_SELECT, "columns in one SELECT");
    }
    scope.inFinalItem = false;
    scope.item = -1;

    scope.perGroup = false;
    joinConditions.forEach(Runnable::run);
    if (select.where() != null) {
      binding.expressions.restrict(select.where(), scope, 0, scope.sources.size());
    }
    scope.aliasesCompete = true;
    scope.groupByEnd = select.groupByEnd();
    select.groupBy().forEach(group -> scope.alwaysGrouped.addAll(bindGroup(group)));

    scope.perGroup = true;
    if (select.having() != null) {
      binding.expressions.bindCondition(select.having(), scope);
    }
    select.windows().forEach(key -> binding.expressions.bindKey(key, scope));
    select.distinctOn().forEach(key -> bindSortKey(key, false));
    orderBy.forEach(key -> bindSortKey(key, false));

    if (select.distinct()) {
      scope.outputs.forEach(output -> sortBy(output.value()));
    }
    keepTypes(select);
    // With no row to aggregate, some engines take a bare column from a row that failed a filter.
    binding.riskIf(scope.aggregates && select.groupBy().isEmpty() && !scope.groupReads.isEmpty());
    binding.riskIf(scope.positionsUnsure && !scope.outermost);
    return new QueryBinder.Result(scope.outputs, scope.positionsUnsure);
  }

  /** Fences a table whose column would otherwise pass through a temporary table as another type. */
  private void keepTypes(Query.Select select) {
    List<Field.Origin> passing = new ArrayList<>();
    boolean buffered = select.distinct() || scope.windows || (labelsMatter && !scope.outermost);
    if (buffered || !select.groupBy().isEmpty()) {
      passing.addAll(scope.extremes);
    }
    if (binding.tokens.get(select.groupByEnd()).is("rollup")
        || scope.grouped.size() > scope.alwaysGrouped.size()) {
      passing.addAll(scope.grouped);
    }
    for (Field.Origin column : passing) {
      column.source().fenced |=
          !binding.syntax.keepsTypeWhenFlattened(column.access().column().type());
    }
  }

  private void spellOut(Query.Select select) {
    if (select.spelling() == Query.Spelling.NAME_ALONE) {
      binding.edits.surround(select.span(), "(SELECT * FROM ", ")");
      return;
    }
    binding.claims.claim(select.span().first(), Role.QUERY);
    if (select.spelling() == Query.Spelling.TABLE_KEYWORD) {
      binding.edits.replace(Span.of(select.span().first()), "SELECT * FROM ");
    } else if (binding.syntax.has(Trait.FRAGILE_SEMI_JOINS)
        && !labelsMatter
        && scope.isInsideOn()) {
      binding.edits.after(select.span().first(), Part.text(binding.writer.outOfJoin()));
    }
  }

  private void bindItem(Query.Item item, List<Field> allFields) {
    scope.item = scope.outputs.size();
    scope.finalItemRisky = false;
    Expr expression = item.expression().unwrapped();
    if (item.alias() != null) {
      binding.claims.claim(item.alias().token(), Role.ALIAS);
    }
    if (expression instanceof Expr.Star star) {
      bindStar(star, item.span(), allFields);
      return;
    }
    String name = item.alias() == null ? null : item.alias().name();
    if (expression instanceof Expr.Name column) {
      Value value = binding.columns.bind(column, scope, !scope.outermost);
      Field field = binding.fields.get(column.column().token());
      boolean named = field != null || binding.syntax.has(Trait.ROWS_ARE_VALUES);
      addOutput(name == null && named ? nameOf(column, field) : name, value, field);
      if (name == null && field != null && labelsMatter) {
        keepSpelling(column.column().name(), field, item.span());
      }
      return;
    }
    boolean spreads = spreads(item);
    scope.positionsUnsure |= spreads;
    addOutput(spreads ? null : name, binding.expressions.bind(expression, scope), null);
    if (name == null && labelsMatter && binding.syntax.has(Trait.LABELS_FROM_TEXT)) {
      binding.unnamedItems.add(item.span());
    }
  }

  /** {@code (row).*} becomes columns that are not known, and takes no notice of an alias. */
  private boolean spreads(Query.Item item) {
    int last = item.span().last();
    for (Expr inner = item.expression();
        inner instanceof Expr.Row row && row.items().size() == 1;
        inner = row.items().get(0)) {
      last--;
    }
    return binding.tokens.get(last).is("*");
  }

  private void keepSpelling(String written, Field field, Span item) {
    if (binding.syntax.has(Trait.LABELS_KEEP_SPELLING)
        && field.source.restricted()
        && field.source.listing == null
        && !written.equals(field.name)) {
      binding.edits.after(item.last(), Part.text(" AS " + binding.writer.name(written)));
    }
  }

  /** A row's number goes by the name of the column that holds it, or by none that is known. */
  private @Nullable String nameOf(Expr.Name column, @Nullable Field field) {
    String written = column.column().name();
    boolean same =
        field == null
            || (field.name != null
                && binding.syntax.columnKey(field.name).equals(binding.syntax.columnKey(written)));
    return same ? written : null;
  }

  private void bindStar(Expr.Star star, Span span, List<Field> allFields) {
    List<Field> fields =
        star.qualifier().isEmpty() ? allFields : binding.columns.starOf(star, scope);
    scope.stars.add(new Scope.StarItem(span, fields));
    for (Field field : fields) {
      scope.item = scope.outputs.size();
      scope.finalItemRisky = false;
      binding.columns.read(field, scope, null);
      if (!scope.outermost) {
        field.expose();
      }
      addOutput(field.name, Value.of(field.type), field);
      // Engines differ on where a merged column goes; the order here is the standard's.
      scope.positionsUnsure |=
          field.source.open || (field.merged && !binding.syntax.has(Trait.ROWS_ARE_VALUES));
    }
  }

  private void addOutput(@Nullable String name, Value value, @Nullable Field field) {
    binding.countColumns(1);
    if (name == null) {
      scope.unnamedOutputs = true;
      scope.riskyUnnamedOutputs |= scope.finalItemRisky;
    } else {
      Scope.index(scope.outputsByKey, binding.declareColumn(name), scope.outputs.size());
    }
    scope.outputs.add(new Output(name, value, field, scope.finalItemRisky));
  }

  /** Returns the columns that are in every grouping set that the item makes. */
  private Set<Field.Origin> bindGroup(Expr group) {
    Set<Field.Origin> always = new HashSet<>();
    if (group instanceof Expr.Row row) {
      row.items().forEach(item -> always.addAll(bindGroup(item)));
    } else if (group instanceof Expr.Call call && binding.calls.isGroupingSets(call)) {
      binding.calls.check(call);
      List<Set<Field.Origin>> sets = call.arguments().stream().map(this::bindGroup).toList();
      if (binding.tokens.get(call.function().token()).is("grouping")) {
        always.addAll(sets.get(0));
        sets.forEach(always::retainAll);
      }
    } else {
      Field field = bindSortKey(group, true);
      if (field != null && field.origin != null) {
        always.add(field.origin);
        scope.grouped.add(field.origin);
      }
    }
    return always;
  }

  /** Binds a key that may be an output's number or name. Returns its column, if it is one. */
  private @Nullable Field bindSortKey(Expr written, boolean grouping) {
    Expr key = written.unwrapped();
    if (key instanceof Expr.Literal literal) {
      binding.expressions.bind(key, scope);
      return sortByPosition(literal, grouping);
    }
    if (!(key instanceof Expr.Name name)) {
      binding.expressions.bindKey(key, scope);
      return null;
    }
    if (name.parts().size() == 1) {
      String text = binding.syntax.columnKey(name.column().name());
      List<Integer> outputs = scope.outputsByKey.getOrDefault(text, List.of());
      binding.countIfMany(outputs);
      binding.countIfMany(scope.fieldsByKey.get(text));
      boolean column = !scope.fields(text, 0, scope.sources.size()).isEmpty();
      // The engine may have given an unnamed output this very name.
      binding.riskIf(scope.riskyUnnamedOutputs);
      if (!outputs.isEmpty() && !(grouping && column)) {
        binding.claims.claim(name.parts(), Role.COLUMN);
        outputs.forEach(output -> sortByOutput(output, grouping));
        return scope.outputs.get(outputs.get(0)).field();
      }
      scope.lenient = scope.unnamedOutputs;
    }
    binding.expressions.bindKey(name, scope);
    scope.lenient = false;
    return binding.fields.get(name.column().token());
  }

  private @Nullable Field sortByPosition(Expr.Literal literal, boolean grouping) {
    int first = literal.span().first();
    Token token = binding.tokens.get(first);
    if (token.kind() != Token.Kind.NUMBER
        || token.literal() != LiteralKind.INTEGER
        || scope.positionsUnsure) {
      binding.risk();
      return null;
    }
    binding.pin(first);
    long position = Long.parseLong(token.text());
    if (position < 1 || position > scope.outputs.size()) {
      binding.risk();
      return null;
    }
    sortByOutput((int) position - 1, grouping);
    return scope.outputs.get((int) position - 1).field();
  }

  private void sortByOutput(int index, boolean grouping) {
    Output output = scope.outputs.get(index);
    binding.riskIf(output.risky());
    sortBy(output.value());
    if (grouping) {
      scope.groupedOutputs.set(index);
    }
  }

  private void sortBy(Value value) {
    binding.riskIf(!value.sortsQuietly() && !(value.aggregated() && scope.outermost));
  }
}
