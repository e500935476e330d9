package io.rowlatch.driver;

import java.util.concurrent.Callable;

/** Waits for what another thread brings about. */
final class Eventually {
  private static final int PATIENCE = 3000;

  private Eventually() {}

  static void holds(Callable<Boolean> condition) throws Exception {
    for (int tries = 0; !condition.call(); tries++) {
      if (tries == PATIENCE) {
        throw new AssertionError("The condition never came to hold");
      }
      Thread.sleep(20);
    }
  }
}
