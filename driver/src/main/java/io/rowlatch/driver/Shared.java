package io.rowlatch.driver;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Values that live while they have a user. Each acquire is paired with one release. */
final class Shared<K, V> {
  private record Use<V>(V value, int users) {}

  private final Map<K, Use<V>> uses = new HashMap<>();

  synchronized V acquire(K key, Supplier<V> create) {
    Use<V> use = uses.get(key);
    V value = use == null ? create.get() : use.value();
    uses.put(key, new Use<>(value, use == null ? 1 : use.users() + 1));
    return value;
  }

  /** The last user's clean-up ends before anyone can acquire the key again. */
  synchronized void release(K key, Runnable ifLast) {
    Use<V> use = Objects.requireNonNull(uses.remove(key));
    if (use.users() > 1) {
      uses.put(key, new Use<>(use.value(), use.users() - 1));
    } else {
      ifLast.run();
    }
  }
}
