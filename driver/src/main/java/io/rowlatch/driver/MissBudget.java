package io.rowlatch.driver;

import java.util.concurrent.TimeUnit;

/** Lets a missing name cause a reading of the catalog: a burst at once, then one a second. */
final class MissBudget {
  private static final int BURST = 10;
  private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(1);

  /** Each reading moves this on by one interval. */
  private long paidUntil;

  MissBudget(long nowNanos) {
    paidUntil = nowNanos;
  }

  boolean take(long nowNanos) {
    long ahead = Math.max(0, paidUntil - nowNanos);
    if (ahead > (BURST - 1) * INTERVAL_NANOS) {
      return false;
    }
    paidUntil = nowNanos + ahead + INTERVAL_NANOS;
    return true;
  }
}
