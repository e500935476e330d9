package io.rowlatch.driver;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A daemon thread that repeats a task until it is stopped. */
final class Ticker {
  private final CountDownLatch stopped = new CountDownLatch(1);
  private final Thread thread;

  Ticker(String name, Duration interval, Runnable task) {
    thread = startDaemon(name, () -> repeat(interval.toNanos(), task));
  }

  static Thread startDaemon(String name, Runnable task) {
    Thread daemon = new Thread(null, task, name, 0, false);
    daemon.setDaemon(true);
    daemon.start();
    return daemon;
  }

  /** Returns once the thread has ended. */
  void stop() {
    stopped.countDown();
    try {
      thread.join();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Limits and reloads depend on it, so neither a failure nor a stray interrupt ends it. */
  private void repeat(long intervalNanos, Runnable task) {
    while (stopped.getCount() > 0) {
      try {
        if (!stopped.await(intervalNanos, TimeUnit.NANOSECONDS)) {
          task.run();
        }
      } catch (InterruptedException | RuntimeException | OutOfMemoryError failure) {
        Log.warn(Thread.currentThread().getName() + " failed, and goes on", failure);
      }
    }
  }
}
