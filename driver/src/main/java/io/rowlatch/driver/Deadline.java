package io.rowlatch.driver;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The time that one execution may spend inside the database. */
final class Deadline {
  /** A cancel that arrives just before the database starts is lost, so it is repeated. */
  private static final long CANCEL_AGAIN_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

  /** A server that is silent for this long after a cancel is given up, with its connection. */
  private static final long GIVE_UP_NANOS = TimeUnit.SECONDS.toNanos(5);

  private final long startedAt = System.nanoTime();
  private final long limitNanos;
  private final Runnable cancel;
  private final Runnable giveUp;
  private final AtomicBoolean inCall = new AtomicBoolean();
  private volatile boolean expired;
  private volatile boolean givenUp;
  private boolean stopped;

  // Only the watchdog's thread uses these.
  private long spentNanos;
  private long cancelledAt;
  private @Nullable Thread canceller;

  Deadline(Duration limit, Runnable cancel, Runnable giveUp) {
    this.giveUp = giveUp;
    this.limitNanos = TimeUnit.NANOSECONDS.convert(limit);
    this.cancel = cancel;
  }

  void enterCall() {
    inCall.setRelease(true);
  }

  void leaveCall() {
    inCall.setRelease(false);
  }

  boolean isInCall() {
    return inCall.get();
  }

  void expire() {
    expired = true;
  }

  boolean expired() {
    return expired;
  }

  boolean givenUp() {
    return givenUp;
  }

  long elapsedNanos() {
    return System.nanoTime() - startedAt;
  }

  /** Waits for a cancel that is under way, which could otherwise hit the next statement. */
  void stop() {
    if (!givenUp) {
      synchronized (this) {
        stopped = true;
      }
    }
    Watchdog.forget(this);
  }

  void sample(long now, long tickNanos) {
    if (!inCall.getAcquire()) {
      return;
    }
    spentNanos = Math.min(spentNanos + tickNanos, now - startedAt);
    if (givenUp) {
      return;
    }
    if (expired && spentNanos - limitNanos >= GIVE_UP_NANOS) {
      givenUp = true;
      Ticker.startDaemon("rowlatch-cancel", giveUp);
      return;
    }
    boolean cancelling =
        canceller != null && (canceller.isAlive() || now - cancelledAt < CANCEL_AGAIN_NANOS);
    if (spentNanos >= limitNanos && !cancelling) {
      expired = true;
      cancelledAt = now;
      // Cancelling opens a socket, and must not hold up the other executions' clocks.
      canceller = Ticker.startDaemon("rowlatch-cancel", this::cancelIfInCall);
    }
  }

  void cancelIfInCall() {
    if (!givenUp) {
      synchronized (this) {
        if (!stopped && inCall.get()) {
          cancel.run();
        }
      }
    }
  }
}
