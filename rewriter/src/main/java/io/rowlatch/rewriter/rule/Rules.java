package io.rowlatch.rewriter.rule;

import io.rowlatch.policy.Location;
import io.rowlatch.policy.Mask;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.grant.Grants;
import io.rowlatch.policy.grant.TableGrant;
import io.rowlatch.rewriter.access.Schema;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.plan.Environment;
import io.rowlatch.rewriter.plan.Planner;
import io.rowlatch.rewriter.splice.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Every role's filters and masks, bound to a catalog. A rule that does not fit blocks its table.
 */
public final class Rules {
  private record Written(RelationName table, String sql) {}

  private final Policy policy;
  private final Syntax syntax;
  private final Planner planner;
  private final Schema everything;
  private final BuiltInMasks builtInMasks;
  private final Set<Problem> mismatches;
  private final @Nullable Trials trials;
  private final Map<RelationName, String> aliases = new HashMap<>();
  private final Map<Written, Planner.Rule> bound = new HashMap<>();
  private final Map<String, Map<RelationName, Optional<RoleAccess>>> byRole = new HashMap<>();

  /**
   * Binds every rule.
   *
   * @param reviewing whether to go on past a rule that is in error, and to write {@link #trials}
   */
  public Rules(Policy policy, Environment environment, Schema everything, boolean reviewing) {
    Grants grants = Grants.resolve(policy, environment.catalog(), environment.defaultSchema());
    this.policy = policy;
    this.syntax = environment.syntax();
    this.planner = new Planner(environment);
    this.everything = everything;
    this.builtInMasks = new BuiltInMasks(syntax.writer(), policy.hashKey());
    this.mismatches = new LinkedHashSet<>(grants.mismatches());
    this.trials = reviewing ? new Trials(policy, syntax.writer()) : null;
    int number = 0;
    for (RelationName name : environment.catalog().relations().keySet()) {
      aliases.put(name, SqlWriter.ALIAS_PREFIX + ++number);
    }
    new TreeMap<>(grants.byRole())
        .forEach((role, tables) -> tables.keySet().forEach(table -> access(role, table, tables)));
  }

  public List<Problem> mismatches() {
    return List.copyOf(mismatches);
  }

  /** The table that stands under one of the guard's own aliases. */
  public Optional<RelationName> tableAliasedAs(String alias) {
    return aliases.entrySet().stream()
        .filter(entry -> entry.getValue().equals(alias))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  public List<SqlText> trials() {
    return trials == null ? List.of() : trials.queries();
  }

  /** What the roles may read together. */
  public Schema schemaFor(Set<String> roles) {
    Map<RelationName, List<RoleAccess>> byTable =
        new TreeMap<>(Comparator.comparing(RelationName::schema).thenComparing(RelationName::name));
    for (String role : new TreeSet<>(roles)) {
      byRole
          .getOrDefault(role, Map.of())
          .forEach(
              (table, access) ->
                  access.ifPresent(
                      granted ->
                          byTable.computeIfAbsent(table, t -> new ArrayList<>()).add(granted)));
    }
    return new Schema(
        byTable.values().stream().map(all -> new RoleUnion(all, syntax.writer()).access()).toList(),
        syntax);
  }

  private Optional<RoleAccess> access(
      String role, RelationName table, Map<RelationName, TableGrant> grants) {
    Map<RelationName, Optional<RoleAccess>> known =
        byRole.computeIfAbsent(role, r -> new HashMap<>());
    Optional<RoleAccess> access = known.get(table);
    if (access == null) {
      TableGrant grant = grants.get(table);
      access = grant == null ? Optional.empty() : compile(role, grant, grants);
      known.put(table, access);
    }
    return access;
  }

  private Optional<RoleAccess> compile(
      String role, TableGrant grant, Map<RelationName, TableGrant> grants) {
    Relation table = grant.relation();
    String alias = Objects.requireNonNull(aliases.get(table.name()));
    List<Optional<Planner.Rule>> filters = new ArrayList<>();
    List<String> rowRules = new ArrayList<>();
    for (SqlText filter : grant.filters()) {
      Optional<Planner.Rule> rule = bind(filter, table, alias);
      filters.add(rule);
      if (trials != null && rule.isPresent()) {
        trials.addFilter(filter.location(), partsOf(rule), table, alias);
      }
      rowRules.add(describe("filter", table.name().toString(), filter.location()));
    }
    for (TableGrant.Follows follows : grant.follows()) {
      Optional<RoleAccess> parent = access(role, follows.parent(), grants);
      if (parent.isEmpty()) {
        block(follows.location(), table, "It follows " + follows.parent() + ", which is blocked.");
      }
      filters.add(parent.map(visible -> exists(follows, alias, visible)));
      if (trials != null && parent.isPresent()) {
        // Without the parent's filter, whose faults are reported where it is written.
        String join = startOfExists(follows, alias, parent.get()) + ")";
        trials.addFilter(follows.location(), Part.text(join), table, alias);
      }
      rowRules.add(describe("follows", table.name().toString(), follows.location()));
    }
    Map<String, Optional<Planner.Rule>> masks = new HashMap<>();
    grant.masks().keySet().forEach(column -> masks.put(column, mask(role, grant, column, alias)));

    List<Optional<Planner.Rule>> all = new ArrayList<>(filters);
    all.addAll(masks.values());
    if (all.stream().anyMatch(Optional::isEmpty)) {
      return Optional.empty();
    }
    List<List<Part>> conditions = filters.stream().map(Rules::partsOf).distinct().toList();
    Map<String, List<Part>> maskParts = new HashMap<>();
    masks.forEach((column, mask) -> maskParts.put(column, partsOf(mask)));
    return Optional.of(
        new RoleAccess(
            role,
            grant,
            alias,
            conditions.isEmpty() ? null : Part.join(conditions, " AND "),
            maskParts,
            rowRules,
            all.stream().anyMatch(rule -> rule.orElseThrow().usesTruthWords())));
  }

  private static List<Part> partsOf(Optional<Planner.Rule> rule) {
    return rule.orElseThrow().parts();
  }

  static String describe(String kind, String subject, Location location) {
    return kind + " " + subject + " (" + location.key() + ", line " + location.line() + ")";
  }

  private String startOfExists(TableGrant.Follows follows, String alias, RoleAccess parent) {
    SqlWriter writer = syntax.writer();
    StringJoiner keys = new StringJoiner(" AND ");
    for (int i = 0; i < follows.via().size(); i++) {
      keys.add(
          "%s.%s = %s.%s"
              .formatted(
                  parent.alias(),
                  writer.name(follows.parentColumns().get(i)),
                  alias,
                  writer.name(follows.via().get(i))));
    }
    return "EXISTS (SELECT 1 FROM "
        + writer.name(follows.parent())
        + " "
        + parent.alias()
        + " WHERE "
        + keys;
  }

  private Planner.Rule exists(TableGrant.Follows follows, String alias, RoleAccess parent) {
    String start = startOfExists(follows, alias, parent);
    List<Part> parts =
        parent.filter() == null
            ? Part.text(start + ")")
            : Part.around(start + " AND (", parent.filter(), "))");
    return new Planner.Rule(parts, parent.usesTruthWords());
  }

  private Optional<Planner.Rule> mask(String role, TableGrant grant, String column, String alias) {
    Relation table = grant.relation();
    Column masked = table.column(column).orElseThrow();
    Mask mask = Objects.requireNonNull(grant.masks().get(column));
    if (trials == null) {
      return write(mask, table, masked, alias);
    }
    Location location = trials.locationOfMask(role, grant, column);
    try {
      Optional<Planner.Rule> rule = write(mask, table, masked, alias);
      if (rule.isPresent()) {
        trials.addMask(location, partsOf(rule), table, masked, alias);
      }
      return rule;
    } catch (Refusal unsupported) {
      mismatches.add(new Problem(location, unsupported.explanation()));
      return Optional.empty();
    }
  }

  private Optional<Planner.Rule> write(Mask mask, Relation table, Column masked, String alias) {
    if (mask instanceof Mask.Sql sql) {
      SqlWriter.Around stored = syntax.writer().storedAs(masked.type());
      return bind(sql.expression(), table, alias)
          .map(rule -> around(stored.before(), rule, stored.after()));
    }
    List<Part> parts = builtInMasks.write((Mask.BuiltIn) mask, table, masked, alias);
    return Optional.of(new Planner.Rule(parts, false));
  }

  private static Planner.Rule around(String before, Planner.Rule rule, String after) {
    return new Planner.Rule(Part.around(before, rule.parts(), after), rule.usesTruthWords());
  }

  private Optional<Planner.Rule> bind(SqlText text, Relation table, String alias) {
    try {
      return Optional.of(
          bound.computeIfAbsent(
              new Written(table.name(), text.sql()),
              unseen -> {
                Tokens tokens = syntax.lex(new Lexer.Input(text.sql(), null, true));
                return planner.rule(tokens, table, alias, everything, policy.attributes());
              }));
    } catch (Refusal refusal) {
      if (trials == null
          && refusal.code() != RefusalCode.UNKNOWN_COLUMN
          && refusal.code() != RefusalCode.UNKNOWN_RELATION) {
        throw new Problem(text.location(), refusal.explanation()).toRefusal();
      }
      block(text.location(), table, refusal.explanation());
      return Optional.empty();
    }
  }

  private void block(Location location, Relation table, String reason) {
    mismatches.add(new Problem(location, table.name() + " is blocked. " + reason));
  }
}
