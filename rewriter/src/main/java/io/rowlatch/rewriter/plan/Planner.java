package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.identity.Attribute;
import io.rowlatch.rewriter.QueryFacts;
import io.rowlatch.rewriter.access.Schema;
import io.rowlatch.rewriter.access.TableAccess;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.parse.Parser;
import io.rowlatch.rewriter.splice.Part;
import io.rowlatch.rewriter.splice.Template;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.Query;
import io.rowlatch.rewriter.tree.Span;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Plans a statement: parses it, binds every name, and edits its tokens.
 *
 * <h2>Why the output is safe</h2>
 *
 * <p><b>Rows and columns.</b> Every relation is replaced by its full name, or by a subquery that
 * holds the filter and lists the visible columns. Hidden data is therefore out of reach whatever
 * the rest of the statement means, and no filter needs placing in a join. The one thing that must
 * be right is finding every relation and call. So the engine is left no choice in the matter: CTEs
 * are renamed, table aliases are quoted, built-ins are named in full, and {@link CrossCheck} finds
 * the places a second time from the tokens alone. Where {@code t.f} may be a call of f, binding
 * takes it for a column only if both the name of t and its columns are beyond doubt.
 *
 * <p><b>Errors and warnings.</b> A planner may flatten the subquery and try the caller's expression
 * on a hidden row. Binding therefore starts from "quiet", and turns the statement "risky" at
 * anything that is not on a short list of operations that cannot fail or warn. In a risky statement
 * every filtered table is fenced, since even an expression on a public table can betray the hidden
 * row that led to it. {@link ConditionCopier} repeats the quiet conditions inside the fences to
 * keep indexes in use. Where binding is unsure what a name means, the statement is risky.
 */
public final class Planner {
  /** A filter or mask, ready to stand beside the real table. */
  public record Rule(List<Part> parts, boolean usesTruthWords) {}

  private final Environment environment;

  public Planner(Environment environment) {
    this.environment = environment;
  }

  /** Plans a caller's statement; {@code identified} is false for a caller with no role. */
  public Plan plan(Tokens tokens, Schema schema, List<String> searchPath, boolean identified) {
    Binding.Author author = identified ? Binding.Author.CALLER : Binding.Author.NOBODY;
    return plan(new Binding(tokens, environment, schema, searchPath, author));
  }

  /** Plans a query that the policy's author wrote, which may read and call anything. */
  public Plan planTrusted(Tokens tokens, Schema everything) {
    return plan(new Binding(tokens, environment, everything, List.of(), Binding.Author.POLICY));
  }

  private static Plan plan(Binding binding) {
    return Parser.supervise(binding.tokens, binding.syntax, () -> bindAndSplice(binding));
  }

  private static Plan bindAndSplice(Binding binding) {
    Query query = binding.parser().statement();
    binding.queries.bind(query, null, null, QueryBinder.Use.RESULT);
    CrossCheck.run(binding);

    new TableSplicer(binding).spliceForCaller();
    for (Span item : binding.unnamedItems) {
      binding.edits.after(item.last(), List.of(new Part.Label(item, binding.edits.touches(item))));
    }
    RowCap.apply(query, binding);

    List<Integer> pinned = binding.pinnedTokens();
    return new Plan(
        new Template(binding.edits.parts(binding.tokens.size())),
        facts(binding),
        pinned,
        Plan.valuesOf(pinned, binding.tokens));
  }

  /**
   * Binds a filter or mask to its table. Every column gets an alias that callers cannot use, so
   * that a column which has since been dropped is an error, and never one of the caller's.
   */
  public Rule rule(
      Tokens tokens,
      Relation table,
      String alias,
      Schema everything,
      Map<String, Attribute> attributes) {
    Binding binding = new Binding(tokens, environment, everything, List.of(), Binding.Author.RULE);
    Expr expression = binding.parser().expression();
    Scope scope = new Scope(null, null, false);
    Source self = binding.from.addTable(scope, TableAccess.whole(table), null);
    binding.expressions.bind(expression, scope);
    if (scope.aggregates || scope.windows) {
      throw new Refusal(
          RefusalCode.UNSUPPORTED_SQL,
          "A rule works on one row at a time, so it cannot aggregate.",
          "Put the aggregate in a subquery.");
    }
    CrossCheck.run(binding);
    new TableSplicer(binding).spliceForRule(self, alias);
    AttributeSlots.splice(tokens, attributes, binding.edits);
    boolean truthWords =
        IntStream.range(0, tokens.size())
            .mapToObj(tokens::get)
            .anyMatch(token -> token.is("true") || token.is("false"));
    return new Rule(Template.detach(binding.edits.parts(tokens.size()), tokens), truthWords);
  }

  private static QueryFacts facts(Binding binding) {
    Set<RelationName> tables = new LinkedHashSet<>();
    Set<QueryFacts.ColumnUse> columns = new LinkedHashSet<>();
    Set<String> rules = new LinkedHashSet<>();
    for (Source source : binding.tables) {
      TableAccess table = source.table();
      RelationName name = table.relation().name();
      tables.add(name);
      rules.addAll(table.rules());
      for (TableAccess.ColumnAccess column : table.columns()) {
        if (source.used.contains(column.column().name())) {
          columns.add(
              new QueryFacts.ColumnUse(name, column.column().name(), !column.sometimesClear()));
          rules.addAll(column.rules());
        }
      }
    }
    return new QueryFacts(List.copyOf(tables), List.copyOf(columns), List.copyOf(rules));
  }
}
