package io.rowlatch.driver;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Counts what was taken in the last minute or hour, in sixty steps. An amount stays until the whole
 * window has passed since the end of its step, so no window ever holds more than the limit.
 */
final class SlidingWindow {
  static final long NEVER = Long.MAX_VALUE;

  private static final int STEPS = 60;

  private static final class Step {
    final long endsAt;
    long amount;

    Step(long endsAt) {
      this.endsAt = endsAt;
    }
  }

  private final long lengthNanos;
  private final Deque<Step> steps = new ArrayDeque<>(1);
  private long total;

  SlidingWindow(Duration length) {
    lengthNanos = length.toNanos();
  }

  /** Nanoseconds until the amount fits: 0 if it does now, or {@link #NEVER}. */
  synchronized long waitFor(long amount, long limit, long now) {
    while (!steps.isEmpty() && now - steps.getFirst().endsAt >= lengthNanos) {
      total -= steps.removeFirst().amount;
    }
    long excess = total + amount - limit;
    if (excess <= 0) {
      return 0;
    }
    for (Step step : steps) {
      excess -= step.amount;
      if (excess <= 0) {
        return step.endsAt + lengthNanos - now;
      }
    }
    return NEVER;
  }

  /** As {@link #waitFor}, and takes the amount if it fits now. */
  synchronized long take(long amount, long limit, long now) {
    long wait = waitFor(amount, limit, now);
    if (wait == 0) {
      if (steps.isEmpty() || now - steps.getLast().endsAt > 0) {
        steps.addLast(new Step(now + lengthNanos / STEPS));
      }
      steps.getLast().amount += amount;
      total += amount;
    }
    return wait;
  }
}
