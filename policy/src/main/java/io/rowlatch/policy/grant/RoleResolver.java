package io.rowlatch.policy.grant;

import io.rowlatch.policy.Location;
import io.rowlatch.policy.Mask;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.rule.TableRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Works out what one role may read. Every doubt takes a table away; none adds one. */
final class RoleResolver {
  private final String role;
  private final List<Reach> own;
  private final List<Reach> all;
  private final CatalogIndex index;
  private final Set<Problem> mismatches;
  private final Map<RelationName, List<TableRule>> restrictions = new HashMap<>();
  private final Map<RelationName, Optional<TableGrant>> resolved = new HashMap<>();

  RoleResolver(
      String role,
      List<Reach> own,
      List<Reach> always,
      CatalogIndex index,
      Set<Problem> mismatches) {
    this.role = role;
    this.own = own;
    this.all = Stream.concat(always.stream(), own.stream()).toList();
    this.index = index;
    this.mismatches = mismatches;
    own.forEach(reach -> mismatches.addAll(reach.mismatches()));
    for (Reach reach : all) {
      for (RelationName name : reach.restricted()) {
        restrictions.computeIfAbsent(name, unseen -> new ArrayList<>()).add(reach.rule());
      }
    }
  }

  Map<RelationName, TableGrant> resolve() {
    boolean restrictsAnything = all.stream().anyMatch(reach -> reach.rule().restricts());
    Set<RelationName> vouchedFor = new HashSet<>();
    for (Reach reach : all) {
      TableRule rule = reach.rule();
      if (rule.tables().isExact() && (rule.restrictsRows() || rule.unfiltered())) {
        vouchedFor.addAll(reach.named());
      }
    }
    Map<RelationName, TableGrant> grants = new LinkedHashMap<>();
    granted()
        .forEach(
            (name, location) -> {
              if (restrictsAnything && index.isView(name) && !vouchedFor.contains(name)) {
                String reason =
                    name
                        + " is a view, which could show what role "
                        + role
                        + " may not see. Give it its own filter, or unfiltered: true.";
                mismatches.add(TableResolver.blocking(name, location, reason));
              } else {
                restrict(name)
                    .filter(RoleResolver::hasColumn)
                    .filter(this::coversDescendants)
                    .ifPresent(grant -> grants.put(name, grant));
              }
            });
    Set<RelationName> named = new HashSet<>();
    own.forEach(reach -> named.addAll(reach.named()));
    FollowsGraph.prune(grants, named, role, mismatches);
    return Collections.unmodifiableMap(grants);
  }

  /** Each granted table, with an entry that grants it. */
  private Map<RelationName, Location> granted() {
    boolean patternsOn = own.stream().allMatch(reach -> reach.mismatches().isEmpty());
    Set<RelationName> belowRestricted = index.descendants(restrictions.keySet());
    Map<RelationName, Location> granted = new LinkedHashMap<>();
    for (Reach reach : own) {
      boolean exact = reach.rule().tables().isExact();
      for (RelationName name : reach.granted()) {
        if (exact || (patternsOn && !belowRestricted.contains(name))) {
          granted.putIfAbsent(name, reach.rule().location());
        }
      }
    }
    return granted;
  }

  private Optional<TableGrant> restrict(RelationName name) {
    return resolved.computeIfAbsent(
        name, unseen -> TableResolver.resolve(name, rulesOf(name), index, mismatches));
  }

  private List<TableRule> rulesOf(RelationName name) {
    return restrictions.getOrDefault(name, List.of());
  }

  private static boolean hasColumn(TableGrant grant) {
    return grant.relation().columns().stream()
        .anyMatch(column -> column.inStar() && !grant.hidden().contains(column.name()));
  }

  /** Reading a parent reads its descendants, so it must be restricted at least as they are. */
  private boolean coversDescendants(TableGrant parent) {
    RelationName name = parent.relation().name();
    for (RelationName child : index.descendants(List.of(name))) {
      Optional<TableRule> extra =
          rulesOf(child).stream().filter(rule -> !rulesOf(name).contains(rule)).findFirst();
      if (extra.isPresent() && restrict(child).filter(grant -> covers(parent, grant)).isEmpty()) {
        String reason =
            "Reading "
                + name
                + " would go round this restriction on "
                + child
                + ", whose rows it shows. Restrict both alike.";
        mismatches.add(TableResolver.blocking(name, extra.get().location(), reason));
        return false;
      }
    }
    return true;
  }

  private static boolean covers(TableGrant parent, TableGrant child) {
    for (Column column : parent.relation().columns()) {
      String name = column.name();
      Mask mask = child.masks().get(name);
      boolean exposed =
          child.hidden().contains(name)
              || (mask != null && !TableResolver.same(mask, parent.masks().get(name)));
      if (exposed && !parent.hidden().contains(name)) {
        return false;
      }
    }
    return rowConditions(parent).containsAll(rowConditions(child));
  }

  /** Filters and references, less the place where each was written. */
  private static Set<Object> rowConditions(TableGrant grant) {
    Set<Object> conditions = new HashSet<>();
    grant.filters().forEach(filter -> conditions.add(filter.sql()));
    grant
        .follows()
        .forEach(
            follows ->
                conditions.add(List.of(follows.via(), follows.parent(), follows.parentColumns())));
    return conditions;
  }
}
