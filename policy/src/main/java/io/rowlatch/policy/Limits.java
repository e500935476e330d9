package io.rowlatch.policy;

import java.time.Duration;

/** What one statement may cost, and how much one subject may ask for. */
public record Limits(
    long maxRows,
    Overflow onOverflow,
    Duration timeout,
    long maxBytes,
    long statementsPerMinute,
    long rowsPerHour) {
  public static final long UNLIMITED = Long.MAX_VALUE;
  public static final Limits DEFAULT =
      new Limits(1000, Overflow.ERROR, Duration.ofSeconds(30), 64 << 20, UNLIMITED, UNLIMITED);

  /** What follows the last permitted row when there are more. */
  public enum Overflow {
    ERROR,
    TRUNCATE;

    /** Both deliver the same rows, so the one that cannot be overlooked wins. */
    Overflow and(Overflow other) {
      return this == other ? this : ERROR;
    }
  }

  Limits mostGenerous(Limits other) {
    return new Limits(
        Math.max(maxRows, other.maxRows),
        onOverflow.and(other.onOverflow),
        timeout.compareTo(other.timeout) >= 0 ? timeout : other.timeout,
        Math.max(maxBytes, other.maxBytes),
        Math.max(statementsPerMinute, other.statementsPerMinute),
        Math.max(rowsPerHour, other.rowsPerHour));
  }
}
