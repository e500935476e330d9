package io.rowlatch.driver;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.Snapshot;
import java.time.Duration;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Follows a policy and the files that it names through their edits. The first half of a policy can
 * be a valid one that grants more, so an edit counts only once all files have stood still for a
 * second. A thread looks at them while a connection is open; statements read only {@link #latest}.
 */
final class PolicyFile {
  private static final int MAX_KEPT = 64;
  private static final Duration POLL = Duration.ofMillis(200);
  private static final Duration SETTLE = Duration.ofSeconds(1);
  private static final int MAX_POLLS_AT_CONNECT = 10;
  private static final Cache<String, PolicyFile> KEPT =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(MAX_KEPT).build();

  /** What the files held at one time: a policy, or else a fault. */
  private record Attempt(
      Snapshot files, long madeAt, @Nullable LoadedPolicy policy, @Nullable Refusal fault) {}

  private final String name;
  private final Set<Recorder> followers = new HashSet<>();
  private @Nullable Ticker watcher;
  private @Nullable Attempt seen;
  private boolean settling;
  private @Nullable Refusal rejection;
  private volatile @Nullable LoadedPolicy latest;
  private volatile @Nullable LoadedPolicy lastFitted;

  private PolicyFile(String name) {
    this.name = name;
  }

  /**
   * Waits for an edit that is under way, so that a connection opened after an edit obeys it.
   *
   * @throws Refusal if the files are broken, and no earlier version was ever in force
   */
  static PolicyFile open(String name) {
    PolicyFile file = KEPT.get(name, PolicyFile::new);
    if (file.lastFitted == null) {
      file.loadAtOnce();
      return file;
    }
    for (int polls = 0; polls < MAX_POLLS_AT_CONNECT && file.poll(); polls++) {
      LockSupport.parkNanos(POLL.toNanos());
    }
    return file;
  }

  /** The newest version that is sound by itself. It may yet fail against a catalog. */
  LoadedPolicy latest() {
    return Objects.requireNonNull(latest);
  }

  /** The version that last came into force on any database. */
  @Nullable LoadedPolicy lastFitted() {
    return lastFitted;
  }

  void fitted(LoadedPolicy policy) {
    lastFitted = policy;
  }

  /** Until {@link #unfollow}, the files are watched and this recorder hears of broken edits. */
  synchronized void follow(Recorder recorder) {
    followers.add(recorder);
    if (watcher == null) {
      watcher = new Ticker("rowlatch-policy-watch", POLL, this::poll);
    }
    if (rejection != null) {
      recorder.rejected(rejection, inForce());
    }
  }

  void unfollow(Recorder recorder) {
    Ticker idle = null;
    synchronized (this) {
      if (followers.remove(recorder) && followers.isEmpty()) {
        idle = watcher;
        watcher = null;
      }
    }
    if (idle != null) {
      idle.stop();
    }
  }

  static void logRejection(Refusal fault) {
    Log.warn("An edit was rejected, and the last good policy stays: " + fault.explanation());
  }

  private synchronized void loadAtOnce() {
    if (seen == null || !seen.files().isCurrent()) {
      seen = attempt();
    }
    if (seen.fault() != null) {
      throw seen.fault();
    }
    latest = seen.policy();
  }

  /** Returns whether an edit is still settling. */
  private synchronized boolean poll() {
    if (seen == null || !seen.files().isCurrent()) {
      seen = attempt();
      settling = true;
    } else if (settling && System.nanoTime() - seen.madeAt() >= SETTLE.toNanos()) {
      settling = false;
      accept(seen);
    }
    return settling;
  }

  private Attempt attempt() {
    Snapshot files = new Snapshot();
    try {
      LoadedPolicy policy = new LoadedPolicy(name, files);
      return new Attempt(files, System.nanoTime(), policy, null);
    } catch (RuntimeException failure) {
      Refusal fault = Errors.asRefusal(failure, RefusalCode.POLICY);
      return new Attempt(files, System.nanoTime(), null, fault);
    }
  }

  private void accept(Attempt edit) {
    Snapshot before = latest().files();
    Refusal fault =
        edit.fault() != null
            ? edit.fault()
            : edit.files().fileCutShortSince(before).map(PolicyFile::cutShort).orElse(null);
    rejection = fault;
    if (fault != null) {
      logRejection(fault);
      followers.forEach(recorder -> recorder.rejected(fault, inForce()));
    } else if (!edit.files().hasSameTexts(before)) {
      latest = edit.policy();
    }
  }

  private LoadedPolicy inForce() {
    return Objects.requireNonNullElse(lastFitted, latest());
  }

  private static Refusal cutShort(String file) {
    return new Refusal(
        RefusalCode.POLICY,
        file + " no longer ends with the line \"...\", so it is taken to be half written.",
        "Finish the file with that line.");
  }
}
