package io.rowlatch.policy;

import io.rowlatch.policy.Limits.Overflow;
import io.rowlatch.policy.yaml.Node;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A {@code limits} section, in which each value may be left to the level above. */
record LimitOverrides(
    Optional<Long> maxRows, Optional<Overflow> onOverflow, Optional<Duration> timeout) {
  static final LimitOverrides NONE =
      new LimitOverrides(Optional.empty(), Optional.empty(), Optional.empty());

  private static final long MOST_ROWS = 1_000_000_000;
  private static final Duration LONGEST_TIMEOUT = Duration.ofHours(24);

  static LimitOverrides read(Node limits) {
    limits.allowKeys("max_rows", "on_overflow", "timeout");
    return new LimitOverrides(
        limits.get("max_rows").map(node -> node.integer(1, MOST_ROWS)),
        limits.get("on_overflow").map(node -> node.choice(Overflow.class)),
        limits.get("timeout").map(node -> node.duration(LONGEST_TIMEOUT)));
  }

  /** Fills each gap with the most generous value that one of the extended roles states. */
  LimitOverrides inheriting(List<LimitOverrides> parents) {
    return new LimitOverrides(
        maxRows.or(() -> stated(parents, LimitOverrides::maxRows).max(Comparator.naturalOrder())),
        onOverflow.or(() -> stated(parents, LimitOverrides::onOverflow).reduce(Overflow::and)),
        timeout.or(() -> stated(parents, LimitOverrides::timeout).max(Comparator.naturalOrder())));
  }

  Limits over(Limits defaults) {
    return new Limits(
        maxRows.orElse(defaults.maxRows()),
        onOverflow.orElse(defaults.onOverflow()),
        timeout.orElse(defaults.timeout()));
  }

  private static <T> Stream<T> stated(
      List<LimitOverrides> parents, Function<LimitOverrides, Optional<T>> field) {
    return parents.stream().map(field).flatMap(Optional::stream);
  }
}
