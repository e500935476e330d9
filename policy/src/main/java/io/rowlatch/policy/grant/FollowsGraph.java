package io.rowlatch.policy.grant;

import io.rowlatch.policy.Problem;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.grant.TableGrant.Follows;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks a role's {@code follows} references as a whole. */
final class FollowsGraph {
  private FollowsGraph() {}

  /**
   * Removes each table that follows a blocked one, however indirectly.
   *
   * @param named every table that the role's entries name, blocked or not
   * @throws Refusal for a parent that the role never grants, or a cycle
   */
  static void prune(
      Map<RelationName, TableGrant> grants,
      Set<RelationName> named,
      String role,
      Set<Problem> mismatches) {
    Map<RelationName, List<TableGrant>> followers = new LinkedHashMap<>();
    Map<RelationName, Integer> parentsLeft = new LinkedHashMap<>();
    grants.forEach(
        (name, grant) -> {
          for (Follows follows : grant.follows()) {
            if (!named.contains(follows.parent())) {
              String message =
                  name
                      + " follows "
                      + follows.parent()
                      + ", which role "
                      + role
                      + " does not grant. Grant it, or write a filter instead.";
              throw new Problem(follows.location(), message).toRefusal();
            }
            followers.computeIfAbsent(follows.parent(), unseen -> new ArrayList<>()).add(grant);
            parentsLeft.merge(name, 1, Integer::sum);
          }
        });
    // Parents are settled before their followers; whatever is never reached is in or below a cycle.
    Deque<RelationName> settled = new ArrayDeque<>();
    followers.keySet().stream()
        .filter(parent -> !parentsLeft.containsKey(parent))
        .forEach(settled::add);
    while (!settled.isEmpty()) {
      for (TableGrant follower : followers.getOrDefault(settled.remove(), List.of())) {
        RelationName name = follower.relation().name();
        if (parentsLeft.merge(name, -1, Integer::sum) == 0) {
          parentsLeft.remove(name);
          settled.add(name);
          for (Follows follows : follower.follows()) {
            if (!grants.containsKey(follows.parent())) {
              grants.remove(name);
              mismatches.add(
                  TableResolver.blocking(
                      name,
                      follows.location(),
                      name + " follows " + follows.parent() + ", which is blocked."));
            }
          }
        }
      }
    }
    if (!parentsLeft.isEmpty()) {
      throw cycle(grants, parentsLeft.keySet());
    }
  }

  private static Refusal cycle(Map<RelationName, TableGrant> grants, Set<RelationName> unsettled) {
    Set<RelationName> path = new LinkedHashSet<>();
    RelationName at = unsettled.iterator().next();
    while (true) {
      path.add(at);
      Follows next =
          Objects.requireNonNull(grants.get(at)).follows().stream()
              .filter(follows -> unsettled.contains(follows.parent()))
              .findFirst()
              .orElseThrow();
      at = next.parent();
      if (path.contains(at)) {
        String steps =
            path.stream().map(RelationName::toString).collect(Collectors.joining(" -> "));
        return new Problem(
                next.location(),
                "Tables follow each other in a circle: "
                    + steps
                    + " -> "
                    + at
                    + ". Give one a filter instead.")
            .toRefusal();
      }
    }
  }
}
