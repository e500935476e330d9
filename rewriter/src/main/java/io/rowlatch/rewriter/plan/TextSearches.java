package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.splice.Part;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Moves MATCH ... AGAINST beside the real table, the only place where its index can be used. */
final class TextSearches {
  private final Binding binding;

  TextSearches(Binding binding) {
    this.binding = binding;
  }

  void moveInside() {
    Map<Span, Binding.Restriction> conjuncts = new HashMap<>();
    for (Binding.Restriction restriction : binding.restrictions) {
      ConditionCopier.conjuncts(
          restriction.condition(),
          conjunct -> {
            if (conjunct instanceof Expr.TextSearch search) {
              conjuncts.put(search.span(), restriction);
            }
          });
    }
    binding.textSearches.forEach(search -> move(search, conjuncts.get(search.span())));
  }

  private void move(Expr.TextSearch search, Binding.@Nullable Restriction restriction) {
    List<Field.Origin> columns = new ArrayList<>();
    for (Expr column : search.columns()) {
      Field field = binding.fieldOf(column);
      if (field != null && field.origin != null && field.origin.source().restricted()) {
        columns.add(field.origin);
      }
    }
    if (columns.isEmpty()) {
      return;
    }
    Source source = columns.get(0).source();
    if (columns.size() != search.columns().size()
        || !columns.stream().allMatch(column -> column.source() == source && column.stored())
        || !search.query().stream().allMatch(Expr.Literal.class::isInstance)) {
      throw new Refusal(
          RefusalCode.UNSUPPORTED_SQL,
          "MATCH works here only on unmasked columns of one table, against a literal.",
          "Use LIKE instead.");
    }
    Span against = search.against();
    if (source.table().filter() != null && binding.tokens.get(against.last() - 1).is("expansion")) {
      // It would add the words of the best matches, hidden or not.
      throw new Refusal(
          RefusalCode.UNSUPPORTED_SQL,
          "WITH QUERY EXPANSION cannot be used on a table whose rows the policy filters.",
          "Leave it out, and list the related words yourself.");
    }
    SqlWriter writer = binding.writer;
    String list =
        columns.stream()
            .map(column -> source.table().innerAlias() + "." + writer.name(column.name()))
            .collect(Collectors.joining(", "));
    List<Part> inside = List.of(new Part.Text("MATCH (" + list + ") "), new Part.Copy(against));
    String name = writer.name(binding.uniqueName("match"));
    source.extras.put(name, inside);
    String score = writer.name(Objects.requireNonNull(source.name)) + "." + name;
    // A row that an outer join makes up scores zero.
    binding.edits.replace(
        search.span(), source.scope.outerJoins ? " coalesce(" + score + ", 0)" : score);
    if (restriction != null && restriction.covers(source)) {
      source.conditions.add(inside);
    }
  }
}
