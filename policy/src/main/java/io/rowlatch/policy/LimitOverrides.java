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
    Optional<Long> maxRows,
    Optional<Overflow> onOverflow,
    Optional<Duration> timeout,
    Optional<Long> maxBytes,
    Optional<Long> statementsPerMinute,
    Optional<Long> rowsPerHour) {
  static final LimitOverrides NONE =
      new LimitOverrides(
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty());

  private static final long MOST_ROWS = 1_000_000_000;
  private static final long MOST_BYTES = 1024L << 30;
  private static final long LARGEST_QUOTA = 1_000_000_000_000L;
  private static final Duration LONGEST_TIMEOUT = Duration.ofHours(24);

  static LimitOverrides read(Node limits) {
    limits.allowKeys(
        "max_rows",
        "on_overflow",
        "timeout",
        "max_bytes",
        "statements_per_minute",
        "rows_per_hour");
    return new LimitOverrides(
        limits.get("max_rows").map(node -> node.integer(1, MOST_ROWS)),
        limits.get("on_overflow").map(node -> node.choice(Overflow.class)),
        limits.get("timeout").map(node -> node.duration(LONGEST_TIMEOUT)),
        limits.get("max_bytes").map(node -> node.bytes(MOST_BYTES)),
        limits.get("statements_per_minute").map(LimitOverrides::quota),
        limits.get("rows_per_hour").map(LimitOverrides::quota));
  }

  private static long quota(Node node) {
    return node.text().equalsIgnoreCase("unlimited")
        ? Limits.UNLIMITED
        : node.integer(1, LARGEST_QUOTA);
  }

  /** Fills each gap with the most generous value that one of the extended roles states. */
  LimitOverrides inheriting(List<LimitOverrides> parents) {
    return new LimitOverrides(
        ownOrLargest(parents, LimitOverrides::maxRows),
        onOverflow.or(() -> stated(parents, LimitOverrides::onOverflow).reduce(Overflow::and)),
        ownOrLargest(parents, LimitOverrides::timeout),
        ownOrLargest(parents, LimitOverrides::maxBytes),
        ownOrLargest(parents, LimitOverrides::statementsPerMinute),
        ownOrLargest(parents, LimitOverrides::rowsPerHour));
  }

  private <T extends Comparable<T>> Optional<T> ownOrLargest(
      List<LimitOverrides> parents, Function<LimitOverrides, Optional<T>> field) {
    return field.apply(this).or(() -> stated(parents, field).max(Comparator.naturalOrder()));
  }

  Limits over(Limits defaults) {
    return new Limits(
        maxRows.orElse(defaults.maxRows()),
        onOverflow.orElse(defaults.onOverflow()),
        timeout.orElse(defaults.timeout()),
        maxBytes.orElse(defaults.maxBytes()),
        statementsPerMinute.orElse(defaults.statementsPerMinute()),
        rowsPerHour.orElse(defaults.rowsPerHour()));
  }

  private static <T> Stream<T> stated(
      List<LimitOverrides> parents, Function<LimitOverrides, Optional<T>> field) {
    return parents.stream().map(field).flatMap(Optional::stream);
  }
}
