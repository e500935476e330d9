package io.rowlatch.driver;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rowlatch.policy.Limits;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.identity.Identity;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One caller's statements a minute and rows an hour. The counts belong to the process, so all
 * connections and all versions of a policy share them.
 *
 * @param account whose counts they are
 */
record Quota(Account account, long statementsPerMinute, long rowsPerHour) {
  static final Quota NONE = new Quota(new Account("", null), Limits.UNLIMITED, Limits.UNLIMITED);

  private static final int MAX_SUBJECTS = 100_000;
  private static final Cache<Account, Usage> USAGE =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumSize(MAX_SUBJECTS)
          .expireAfterAccess(Duration.ofMinutes(62))
          .build();

  /** Callers with no subject share one. */
  record Account(Object policy, @Nullable String subject) {}

  private record Usage(SlidingWindow statements, SlidingWindow rows) {}

  static Quota of(LoadedPolicy policy, Identity identity, Limits limits) {
    return limits.statementsPerMinute() == Limits.UNLIMITED
            && limits.rowsPerHour() == Limits.UNLIMITED
        ? NONE
        : new Quota(
            new Account(policy.origin(), identity.subject()),
            limits.statementsPerMinute(),
            limits.rowsPerHour());
  }

  boolean countsRows() {
    return rowsPerHour != Limits.UNLIMITED;
  }

  /** Counts a statement, or refuses it if either quota is used up. */
  void takeStatement() {
    long rowWait = countsRows() ? usage().rows().waitFor(1, rowsPerHour, System.nanoTime()) : 0;
    if (rowWait > 0) {
      throw outOfRows("The statement did not run", rowWait);
    }
    if (statementsPerMinute != Limits.UNLIMITED) {
      long wait = usage().statements().take(1, statementsPerMinute, System.nanoTime());
      if (wait > 0) {
        throw new Refusal(
            RefusalCode.QUOTA,
            "The caller has used its " + statementsPerMinute + " statements a minute.",
            tryAgain(wait) + ", and ask for more in one statement.");
      }
    }
  }

  /** Counts rows before the caller gets them, or refuses them all. */
  void takeRows(long rows) {
    long wait = countsRows() ? usage().rows().take(rows, rowsPerHour, System.nanoTime()) : 0;
    if (wait > 0) {
      throw outOfRows("What was read is not the whole answer", wait);
    }
  }

  /** Looked up each time: a result may stay open for longer than an idle entry is kept. */
  private Usage usage() {
    return USAGE.get(
        account,
        any ->
            new Usage(
                new SlidingWindow(Duration.ofMinutes(1)), new SlidingWindow(Duration.ofHours(1))));
  }

  private Refusal outOfRows(String outcome, long waitNanos) {
    return new Refusal(
        RefusalCode.QUOTA,
        outcome + ": the caller may read no more than " + rowsPerHour + " rows an hour.",
        waitNanos == SlidingWindow.NEVER
            ? "Waiting will not help: aggregate or filter."
            : tryAgain(waitNanos) + ", and aggregate or filter rather than page.");
  }

  private static String tryAgain(long waitNanos) {
    return "Try again in " + (TimeUnit.NANOSECONDS.toSeconds(waitNanos) + 1) + " s";
  }
}
