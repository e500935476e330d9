package io.rowlatch.policy.grant;

import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.rule.Role;
import io.rowlatch.policy.rule.TableRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A policy resolved against a catalog.
 *
 * @param byRole every role's readable tables; a blocked table is absent
 * @param mismatches where the policy and the catalog disagree; each has closed something
 */
public record Grants(Map<String, Map<RelationName, TableGrant>> byRole, List<Problem> mismatches) {
  /**
   * Applies a policy to a catalog.
   *
   * @param defaultSchema what bare names mean unless the policy has its own {@code default_schema}
   * @throws io.rowlatch.policy.Refusal for an error that closing a table would not mend
   */
  public static Grants resolve(Policy policy, Catalog catalog, String defaultSchema) {
    CatalogIndex index =
        new CatalogIndex(
            catalog, Objects.requireNonNullElse(policy.defaultSchema(), defaultSchema));
    Set<Problem> mismatches = new LinkedHashSet<>();
    List<Reach> always = new ArrayList<>();
    for (TableRule rule : policy.always()) {
      Reach reach = Reach.ofAlways(rule, index);
      mismatches.addAll(reach.mismatches());
      always.add(reach);
    }
    Map<TableRule, Reach> reaches = new HashMap<>();
    Map<String, Map<RelationName, TableGrant>> byRole = new LinkedHashMap<>();
    for (Role role : policy.roles().values()) {
      List<Reach> own = new ArrayList<>();
      for (TableRule rule : role.rules()) {
        own.add(
            reaches.computeIfAbsent(
                rule, unseen -> Reach.ofRole(unseen, index, policy.patternsGrantViews())));
      }
      byRole.put(
          role.name(), new RoleResolver(role.name(), own, always, index, mismatches).resolve());
    }
    return new Grants(
        Collections.unmodifiableMap(byRole),
        mismatches.stream()
            .sorted(Comparator.comparingInt(problem -> problem.location().line()))
            .toList());
  }
}
