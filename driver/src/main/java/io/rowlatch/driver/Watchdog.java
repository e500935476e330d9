package io.rowlatch.driver;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One daemon thread that keeps the time of all executions, and lives while a connection is open. It
 * samples which of them are inside a database call, so reading a row never reads a clock, and the
 * time that a caller spends between two rows does not count.
 */
final class Watchdog {
  private static final Duration TICK = Duration.ofMillis(20);
  private static final Set<Deadline> WATCHED = ConcurrentHashMap.newKeySet();

  private static int users;
  private static @Nullable Ticker ticker;

  private long previous = System.nanoTime();

  private Watchdog() {}

  static synchronized void acquire() {
    if (users++ == 0) {
      ticker = new Ticker("rowlatch-watchdog", TICK, new Watchdog()::patrol);
    }
  }

  static synchronized void release() {
    if (--users == 0 && ticker != null) {
      ticker.stop();
      ticker = null;
    }
  }

  static void watch(Deadline deadline) {
    WATCHED.add(deadline);
  }

  static void forget(Deadline deadline) {
    WATCHED.remove(deadline);
  }

  private void patrol() {
    long now = System.nanoTime();
    for (Deadline deadline : WATCHED) {
      deadline.sample(now, now - previous);
    }
    previous = now;
  }
}
