package io.rowlatch.policy;

import io.rowlatch.policy.rule.Role;
import io.rowlatch.policy.rule.TableRule;
import io.rowlatch.policy.yaml.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads the {@code roles} section and flattens {@code extends}. */
final class RoleReader {
  private static final int MAX_EXTENDS_DEPTH = 100;

  private record Flattened(List<TableRule> rules, LimitOverrides limits, int depth) {}

  private final Map<String, Node> declared;
  private final Map<String, Flattened> done = new HashMap<>();
  private final Set<String> underWay = new LinkedHashSet<>();

  private RoleReader(Map<String, Node> declared) {
    this.declared = declared;
  }

  static Map<String, Role> read(Node section, Limits defaults) {
    RoleReader reader = new RoleReader(section.nonEmpty().entries());
    Map<String, Role> roles = new LinkedHashMap<>();
    for (Map.Entry<String, Node> entry : reader.declared.entrySet()) {
      String name = entry.getKey();
      Flattened role = reader.flatten(name, entry.getValue());
      roles.put(name, new Role(name, role.rules(), role.limits().over(defaults)));
    }
    return Collections.unmodifiableMap(roles);
  }

  private Flattened flatten(String name, Node role) {
    Flattened known = done.get(name);
    if (known != null) {
      return known;
    }
    role.allowKeys("extends", "limits", "tables");
    underWay.add(name);
    Set<TableRule> rules = new LinkedHashSet<>();
    List<LimitOverrides> inherited = new ArrayList<>();
    int depth = 0;
    for (Node reference : role.get("extends").map(Node::items).orElse(List.of())) {
      Flattened parent = parent(reference);
      rules.addAll(parent.rules());
      inherited.add(parent.limits());
      depth = Math.max(depth, parent.depth() + 1);
    }
    underWay.remove(name);
    if (depth > MAX_EXTENDS_DEPTH) {
      throw tooDeep(role);
    }
    role.get("tables").map(TableRule::readGrants).ifPresent(rules::addAll);
    LimitOverrides own = role.get("limits").map(LimitOverrides::read).orElse(LimitOverrides.NONE);
    Flattened flattened = new Flattened(List.copyOf(rules), own.inheriting(inherited), depth);
    done.put(name, flattened);
    return flattened;
  }

  private Flattened parent(Node reference) {
    String name = reference.oneOf("role", declared.keySet());
    if (underWay.contains(name)) {
      throw reference.refusal(
          "Roles extend each other in a circle: "
              + String.join(" -> ", underWay)
              + " -> "
              + name
              + ".");
    }
    if (underWay.size() > MAX_EXTENDS_DEPTH) {
      throw tooDeep(reference);
    }
    return flatten(name, Objects.requireNonNull(declared.get(name)));
  }

  private static Refusal tooDeep(Node node) {
    return node.refusal("Roles extend each other more than " + MAX_EXTENDS_DEPTH + " deep.");
  }
}
