package io.rowlatch.driver;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * One daemon thread that keeps the time of all executions, and lives while a connection is open. It
 * samples which of them are inside a database call, so reading a row never reads a clock, and the
 * time that a caller spends between two rows does not count.
 */
final class Watchdog {
  private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
  private static final Set<Deadline> WATCHED = ConcurrentHashMap.newKeySet();

  private static int users;
  private static @Nullable Thread thread;

  private Watchdog() {}

  static synchronized void acquire() {
    if (users++ == 0) {
      thread = startDaemon("rowlatch-watchdog", Watchdog::patrol);
    }
  }

  static synchronized void release() {
    if (--users == 0 && thread != null) {
      thread.interrupt();
      try {
        thread.join();
      } catch (InterruptedException interrupted) {
        Thread.currentThread().interrupt();
      }
      thread = null;
    }
  }

  static void watch(Deadline deadline) {
    WATCHED.add(deadline);
  }

  static void forget(Deadline deadline) {
    WATCHED.remove(deadline);
  }

  static Thread startDaemon(String name, Runnable task) {
    Thread daemon = new Thread(null, task, name, 0, false);
    daemon.setDaemon(true);
    daemon.start();
    return daemon;
  }

  private static void patrol() {
    long previous = System.nanoTime();
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(TICK_NANOS);
      long now = System.nanoTime();
      for (Deadline deadline : WATCHED) {
        deadline.sample(now, now - previous);
      }
      previous = now;
    }
  }
}
