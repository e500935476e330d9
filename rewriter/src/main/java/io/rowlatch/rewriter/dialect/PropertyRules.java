package io.rowlatch.rewriter.dialect;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * What becomes of a real driver's properties. Names match in any letter case, in the URL and in
 * Properties alike, since drivers disagree on which of the two wins. Others pass untouched.
 */
public final class PropertyRules {
  private final Map<String, String> forced = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> dropped = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Check> checks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private record Check(Predicate<String> harmless, String reason) {}

  /** These get the value, whatever the user gave. */
  public PropertyRules force(String value, String... names) {
    for (String name : names) {
      forced.put(name, value);
    }
    return drop(names);
  }

  /** These never reach the driver. */
  public PropertyRules drop(String... names) {
    dropped.addAll(List.of(names));
    return this;
  }

  /**
   * Refuses the connection if the property has a value that is neither empty nor harmless.
   *
   * @param reason completes "it ..."
   */
  public PropertyRules refuseUnless(String name, Predicate<String> harmless, String reason) {
    checks.put(name, new Check(harmless, reason));
    return this;
  }

  public PropertyRules refuse(String name, String reason) {
    return refuseUnless(name, value -> false, reason);
  }

  public boolean governs(String name) {
    return dropped.contains(name) || checks.containsKey(name);
  }

  public Endpoint applyTo(Endpoint requested) {
    for (JdbcUrl.Parameter parameter : requested.url().parameters()) {
      check(parameter.name(), parameter::value);
    }
    requested.properties().forEach((name, value) -> check(name, value::toString));
    Map<String, Object> properties = new HashMap<>(requested.properties());
    properties.keySet().removeIf(dropped::contains);
    properties.putAll(forced);
    return new Endpoint(
        requested.url().without(parameter -> dropped.contains(parameter.name())), properties);
  }

  private void check(String name, Supplier<String> value) {
    Check check = checks.get(name);
    if (check != null && !value.get().isBlank() && !check.harmless().test(value.get().strip())) {
      throw new Refusal(
          RefusalCode.CONNECTION,
          "The connection property "
              + name
              + " is not allowed as given: it "
              + check.reason()
              + ".",
          "Take it out of the URL and the connection's properties.");
    }
  }
}
