package io.rowlatch.rewriter;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.access.Schema;
import io.rowlatch.rewriter.access.TableAccess;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.Limits;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.listing.CatalogSql;
import io.rowlatch.rewriter.plan.Environment;
import io.rowlatch.rewriter.plan.Plan;
import io.rowlatch.rewriter.plan.Planner;
import io.rowlatch.rewriter.rule.Rules;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Checks and rewrites statements under one policy, catalog and lexing mode; a change to any of them
 * takes a new instance. It is safe to share between threads. {@link Planner} says why the output is
 * safe.
 */
public final class Rewriter {
  public static final int MAX_SQL_CHARS = Limits.SQL_CHARS;

  private static final long PLAN_CACHE_BYTES = 32L << 20;
  private static final long CACHED_TABLES = 200_000;

  /** All that a plan depends on, besides this instance. */
  private record Shape(
      String tokens, Set<String> roles, List<String> searchPath, List<String> pinnedValues) {}

  private final Syntax syntax;
  private final Planner planner;
  private final Schema everything;
  private final Rules rules;

  // Upkeep runs on the calling thread, so that Rowlatch starts no thread for it.
  private final Cache<Shape, Plan> plans =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(PLAN_CACHE_BYTES)
          .<Shape, Plan>weigher(Rewriter::weigh)
          .build();
  private final Cache<Set<String>, Schema> schemas =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(CACHED_TABLES)
          .<Set<String>, Schema>weigher((roles, schema) -> 1 + schema.relations().size())
          .build();

  private Rewriter(Policy policy, Environment environment, boolean reviewing) {
    this.syntax = environment.syntax();
    this.planner = new Planner(environment);
    this.everything =
        new Schema(
            environment.catalog().relations().values().stream().map(TableAccess::whole).toList(),
            syntax);
    this.rules = new Rules(policy, environment, everything, reviewing);
  }

  /**
   * Resolves the policy against the catalog, and binds its filters and masks.
   *
   * @throws Refusal if the policy has an error that is more than a mismatch with the catalog
   */
  public static Rewriter of(Policy policy, Catalog catalog, String defaultSchema, Syntax syntax) {
    return new Rewriter(policy, environment(policy, catalog, defaultSchema, syntax), false);
  }

  /** The same, but a filter or mask that is in error counts as one more of the mismatches. */
  public static Rewriter forReview(
      Policy policy, Catalog catalog, String defaultSchema, Syntax syntax) {
    return new Rewriter(policy, environment(policy, catalog, defaultSchema, syntax), true);
  }

  private static Environment environment(
      Policy policy, Catalog catalog, String defaultSchema, Syntax syntax) {
    Set<String> functions =
        policy.allowedFunctions().stream()
            .map(name -> name.toLowerCase(Locale.ROOT))
            .collect(Collectors.toUnmodifiableSet());
    return new Environment(syntax, catalog, defaultSchema, functions);
  }

  private static int weigh(Shape shape, Plan plan) {
    int pinned = plan.pinnedValues().stream().mapToInt(value -> 64 + value.length()).sum();
    int facts = 40 * plan.facts().columns().size();
    return 400 + 2 * shape.tokens().length() + plan.template().weight() + pinned + facts;
  }

  /** Where the policy and the catalog disagree. Each has closed something. */
  public List<Problem> mismatches() {
    return rules.mismatches();
  }

  /** Under review, a query for each filter and mask, for the database to plan and never run. */
  public List<SqlText> trials() {
    return rules.trials();
  }

  public Map<RelationName, VisibleRelation> visibleTo(Set<String> roles) {
    return schemaFor(roles).relations();
  }

  private Schema schemaFor(Set<String> roles) {
    return schemas.get(Set.copyOf(roles), rules::schemaFor);
  }

  /**
   * Returns what to send to the database for this caller.
   *
   * @throws Refusal if the statement may not run
   */
  public Rewritten rewrite(Request request) {
    Tokens tokens = syntax.lex(new Lexer.Input(request.sql(), request.parameters(), false));
    if (!tokens.get(0).is("select")) {
      tokens = asSelect(tokens, request);
    }
    Plan plan = planFor(tokens, request);
    return plan.template().fill(tokens, request, syntax.writer(), plan.facts());
  }

  /** Turns DESCRIBE and its kin into a SELECT, and leaves any other statement as it is. */
  private Tokens asSelect(Tokens tokens, Request request) {
    CatalogSql.Translation translation =
        syntax.catalogSql().translate(tokens, request.searchPath());
    if (translation == null) {
      return tokens;
    }
    RelationName table = translation.table();
    if (table != null
        && request.knowledge().relations().stream()
            .noneMatch(known -> isSame(known.name(), table))) {
      throw new Refusal(
          RefusalCode.UNKNOWN_RELATION,
          "No table or view of that name is available.",
          "List the tables first, and use one of those.");
    }
    return syntax.lex(new Lexer.Input(translation.sql(), request.parameters(), false));
  }

  private boolean isSame(RelationName one, RelationName other) {
    return syntax.relationKey(one.schema()).equals(syntax.relationKey(other.schema()))
        && syntax.relationKey(one.name()).equals(syntax.relationKey(other.name()));
  }

  private Plan planFor(Tokens tokens, Request request) {
    Shape shape = new Shape(tokens.shape(), request.roles(), request.searchPath(), List.of());
    Plan plan = plans.getIfPresent(shape);
    if (plan != null && !plan.fits(tokens)) {
      shape =
          new Shape(shape.tokens(), shape.roles(), shape.searchPath(), plan.pinnedValuesOf(tokens));
      plan = plans.getIfPresent(shape);
    }
    if (plan == null || !plan.fits(tokens)) {
      Set<String> roles = Set.copyOf(request.roles());
      List<String> searchPath = List.copyOf(request.searchPath());
      plan = planner.plan(tokens, schemaFor(roles), searchPath, !roles.isEmpty());
      plans.put(new Shape(shape.tokens(), roles, searchPath, shape.pinnedValues()), plan);
    }
    return plan;
  }

  /** The table name that the database reported for a result's column, as the caller knows it. */
  public String callersTableName(String reported) {
    return reported.startsWith(SqlWriter.ALIAS_PREFIX)
        ? rules.tableAliasedAs(reported).map(RelationName::name).orElse("")
        : reported;
  }

  /** How many parameters a prepared statement takes. */
  public int countParameters(String sql) {
    return syntax.lex(new Lexer.Input(sql, List.of(), false)).parameterCount();
  }

  /**
   * Checks a one-row read that the database's owner wrote, and applies no filter or mask to it.
   *
   * @throws Refusal that names the place in the owner's file
   */
  public Rewritten rewriteTrusted(SqlText query) {
    try {
      Tokens tokens = syntax.lex(new Lexer.Input(query.sql(), null, false));
      Plan plan = planner.planTrusted(tokens, everything);
      Request request = new Request(query.sql(), Set.of(), name -> List.of(), List.of(), null, 2);
      return plan.template().fill(tokens, request, syntax.writer(), plan.facts());
    } catch (Refusal refusal) {
      throw new Problem(query.location(), refusal.explanation()).toRefusal();
    }
  }
}
