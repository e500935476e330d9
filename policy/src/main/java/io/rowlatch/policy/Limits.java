package io.rowlatch.policy;

import java.time.Duration;

/** What one statement may cost. */
public record Limits(long maxRows, Overflow onOverflow, Duration timeout) {
  public static final Limits DEFAULT = new Limits(1000, Overflow.ERROR, Duration.ofSeconds(30));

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
        timeout.compareTo(other.timeout) >= 0 ? timeout : other.timeout);
  }
}
