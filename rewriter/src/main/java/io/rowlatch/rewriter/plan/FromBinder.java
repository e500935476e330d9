package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.rewriter.access.TableAccess;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.dialect.Vocabulary;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.lex.Limits;
import io.rowlatch.rewriter.listing.Listing;
import io.rowlatch.rewriter.splice.Part;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.From;
import io.rowlatch.rewriter.tree.Identifier;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Binds the items of FROM, each of which becomes a {@link Source} of its scope. */
final class FromBinder {
  private final Binding binding;

  FromBinder(Binding binding) {
    this.binding = binding;
  }

  /**
   * Returns what {@code *} stands for.
   *
   * @param later takes the join conditions that can be bound only after the select list
   */
  List<Field> bind(List<From> items, Scope scope, List<Runnable> later) {
    List<Field> star = new ArrayList<>();
    items.forEach(item -> star.addAll(bind(item, scope, later)));
    return star;
  }

  private List<Field> bind(From item, Scope scope, List<Runnable> later) {
    if (item instanceof From.Table table) {
      return bindTable(table, scope).star();
    }
    if (item instanceof From.Chain chain) {
      int first = scope.sources.size();
      List<Field> star = bind(chain.first(), scope, later);
      for (From.Join join : chain.joins()) {
        int middle = scope.sources.size();
        List<Field> right = bind(join.right(), scope, later);
        star = new JoinBinder(binding, scope, join, first, middle).bind(star, right, later);
        if (join.usingAlias().name() != null) {
          addUsingAlias(join, scope);
        }
      }
      return star;
    }
    if (item instanceof From.Derived derived) {

      Scope visible = derived.lateral() ? scope : scope.parent;
      QueryBinder.Result result =
          binding.queries.bind(derived.query(), visible, scope.ctes, QueryBinder.Use.TABLE);
      Source source = addQuery(scope, result, null, List.of(), derived.alias());
      return endingAt(derived.query().span().last() + 1, source).star();
    }
    if (item instanceof From.Functions functions) {
      return bindFunctions(functions, scope).star();
    }
    return item instanceof From.Group group ? bindGroup(group, scope, later) : List.of();
  }

  private void addUsingAlias(From.Join join, Scope scope) {
    Source source = addSource(scope, null, null, join.usingAlias());
    for (Identifier column : join.using()) {
      Field field = new Field(column.name(), source, null, null);
      field.shadowed = true;
      addField(field);
    }
  }

  private Source bindTable(From.Table node, Scope scope) {
    binding.claims.claim(node.name(), Role.RELATION);
    String name = node.name().get(node.name().size() - 1).name();
    Ctes.Entry cte = node.name().size() == 1 && scope.ctes != null ? scope.ctes.find(name) : null;
    if (cte == null) {
      TableFinder finder = new TableFinder(binding);
      TableAccess table = finder.find(node.name());
      Listing listing = table == null ? binding.listings.find(node.name()) : null;
      if (table == null && listing == null) {
        throw finder.missing(node.name());
      }
      return table != null
          ? addTable(scope, table, node)
          : addListing(scope, Objects.requireNonNull(listing), node);
    }
    int token = node.name().get(0).token();
    binding.edits.replace(Span.of(token), binding.writer.name(cte.renamed));
    if (node.alias().name() == null && !binding.inRule()) {
      binding.edits.after(token, Part.text(" AS " + binding.writer.name(name)));
    }
    if (cte.result != null && node.indexHints().isEmpty()) {
      cte.readers.add(token);
    }
    // One that is still being bound is recursive, and may run too deep.
    binding.riskIf(cte.result == null);
    QueryBinder.Result result = cte.result == null ? QueryBinder.Result.UNKNOWN : cte.result;
    return endingAt(
        node.span().last(), addQuery(scope, result, name, cte.definition.columns(), node.alias()));
  }

  private static Source endingAt(int token, Source source) {
    source.lastToken = source.aliased ? source.lastToken : token;
    return source;
  }

  /** Adds a table that stands at {@code node}, or with no node the table that a rule belongs to. */
  Source addTable(Scope scope, TableAccess table, From.@Nullable Table node) {
    Limits.check(binding.tables.size() + 1, Limits.TABLES, "tables");
    From.Alias alias = node == null ? From.Alias.NONE : node.alias();
    String name =
        node == null
            ? table.relation().name().name()
            : node.name().get(node.name().size() - 1).name();
    Source source = addSource(scope, name, table, alias);
    source.node = node;
    binding.tables.add(source);
    // A view's own expressions may fail on the rows that a hidden row leads to.
    binding.riskIf(table.isView() || (node != null && !node.sample().isEmpty()));
    for (TableAccess.ColumnAccess column : table.columns()) {
      Field.Origin origin = new Field.Origin(source, column);
      ColumnType type = origin.stored() ? column.column().type() : null;
      addField(new Field(renamed(source, origin.name(), alias.columns()), source, origin, type));
    }
    return source;
  }

  Source addListing(Scope scope, Listing listing, From.Table node) {
    Source source = addTable(scope, TableAccess.whole(listing.relation()), node);
    source.listing = listing;
    return source;
  }

  private Source addQuery(
      Scope scope,
      QueryBinder.Result result,
      @Nullable String name,
      List<Identifier> declared,
      From.Alias alias) {
    Source source = addSource(scope, name, null, alias);
    int renames = Math.max(declared.size(), alias.columns().size());
    // If positions are unsure, so is which of the query's own names the new ones replace.
    List<Scope.Output> outputs =
        result.positionsUnsure() && renames > 0 ? List.of() : result.outputs();
    for (int i = 0; i < Math.max(outputs.size(), renames); i++) {
      String own = renamed(source, i < outputs.size() ? outputs.get(i).name() : null, declared);
      ColumnType type = i < outputs.size() ? outputs.get(i).value().type() : null;
      addField(new Field(renamed(source, own, alias.columns()), source, null, type));
    }
    if (result.positionsUnsure()) {
      addField(new Field(null, source, null, null));
    }
    return source;
  }

  /** The name of the source's next field. */
  private static @Nullable String renamed(
      Source source, @Nullable String own, List<Identifier> names) {
    int position = source.fields.size();
    return position < names.size() ? names.get(position).name() : own;
  }

  private Source bindFunctions(From.Functions functions, Scope scope) {
    Source listing = binding.listings.bindCall(functions, scope);
    if (listing != null) {
      return listing;
    }
    binding.risk();
    for (Expr.Call call : functions.calls()) {
      binding.calls.checkInFrom(call);
      binding.expressions.bind(call, scope);
    }
    functions.definitions().forEach(definition -> bindColumnList(definition, scope));
    Expr.Call call = functions.calls().get(0);
    if (functions.alias().name() == null) {
      binding.calls.checkNamesItsTable(call);
    }
    Source source =
        addQuery(
            scope,
            QueryBinder.Result.UNKNOWN,
            call.function().name(),
            List.of(),
            functions.alias());
    source.possibleColumns = binding.inRule() ? possibleColumns(functions) : null;
    source.namesItsColumn = binding.syntax.has(Trait.ANY_FUNCTION_IN_FROM);
    return source.namesItsColumn ? source : endingAt(binding.calls.spanOf(call).last(), source);
  }

  private @Nullable Set<String> possibleColumns(From.Functions functions) {
    Vocabulary vocabulary = binding.syntax.vocabulary();
    Expr.Call call = functions.calls().get(0);
    // An array of a type from a schema may be one of rows, whose fields would become columns.
    boolean plainArguments =
        call.arguments().stream()
            .map(binding::fieldOf)
            .noneMatch(
                field -> field != null && field.type != null && field.type.sql().contains("."));
    boolean plain =
        functions.calls().size() == 1
            && plainArguments
            && vocabulary
                .words("plain-table-functions")
                .contains(Ascii.lower(call.function().name()));
    return plain ? vocabulary.words("plain-table-function-columns") : null;
  }

  private List<Field> bindGroup(From.Group group, Scope scope, List<Runnable> later) {
    int first = scope.sources.size();
    List<Field> star = bind(group.items(), scope, later);
    if (group.alias().name() == null) {
      if (scope.sources.size() == first + 1 && group.items().get(0) instanceof From.Table) {
        // Not every engine takes a lone subquery with its alias in parentheses.
        binding.edits.surround(group.parentheses(), " ", " ");
        binding.edits.replace(Span.of(group.parentheses().first()), "");
        binding.edits.replace(Span.of(group.parentheses().last()), "");
      }
      bindColumnList(group.alias(), scope);
      return star;
    }
    for (Source inner : scope.sources.subList(first, scope.sources.size())) {
      inner.shadowed = !binding.syntax.has(Trait.FLAT_JOINS);
    }
    boolean open = star.stream().anyMatch(field -> field.source.open);
    binding.riskIf(open);
    List<Scope.Output> outputs = new ArrayList<>();
    for (Field inner : star) {
      inner.shadowed = true;
      // Behind the alias no name leads to the table, so all of it counts as read.
      binding.columns.read(inner, scope, null);
      inner.expose();
      outputs.add(new Scope.Output(inner.name, Value.of(inner.type), null, false));
    }
    QueryBinder.Result joined = new QueryBinder.Result(outputs, open);
    return addQuery(scope, joined, null, List.of(), group.alias()).star();
  }

  private Source addSource(
      Scope scope, @Nullable String ownName, @Nullable TableAccess table, From.Alias alias) {
    String name = alias.name() == null ? ownName : alias.name().name();
    // The names that an engine makes up, such as "*VALUES*", start with a star.
    if (name != null
        && (Ascii.lower(name).startsWith(SqlWriter.ALIAS_PREFIX) || name.startsWith("*"))) {
      throw new Refusal(
          RefusalCode.UNSUPPORTED_SQL,
          "Names that start with " + SqlWriter.ALIAS_PREFIX + " or * are reserved.",
          "Give the table another alias.");
    }
    if (alias.name() != null) {
      // Quoted, so that the engine cannot take it for a keyword that brings in another table.
      binding.claims.claim(alias.name().token(), Role.ALIAS);
      binding.edits.replace(
          Span.of(alias.name().token()), binding.writer.name(alias.name().name()));
    }
    bindColumnList(alias, scope);
    Source source = new Source(scope, name, table);
    source.aliased = alias.name() != null;
    source.lastToken = alias.name() == null ? -1 : alias.name().token();
    binding.sources.add(source);
    scope.sources.add(source);
    Limits.check(scope.sources.size(), Limits.TABLES_IN_ONE_FROM, "tables in one FROM");
    if (name != null) {
      Scope.index(scope.sourcesByKey, binding.syntax.relationKey(name), source);
    }
    return source;
  }

  private void bindColumnList(From.Alias alias, Scope scope) {
    binding.claims.claim(alias.columns(), Role.ALIAS);
    alias.types().forEach(type -> binding.expressions.bind(type, scope));
  }

  private void addField(Field field) {
    binding.countColumns(1);
    Source source = field.source;
    source.fields.add(field);
    if (field.name == null) {
      source.open = true;
      source.scope.lastOpenSource = source.index;
    } else {
      String key = binding.declareColumn(field.name);
      Scope.index(source.fieldsByKey, key, field);
      Scope.index(source.scope.fieldsByKey, key, field);
    }
  }
}
