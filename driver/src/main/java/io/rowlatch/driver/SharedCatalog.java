package io.rowlatch.driver;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.rewriter.dialect.Syntax;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The definitions that all connections with one policy file, database and login share. Readings are
 * taken one at a time and never inside a caller's transaction, so a later one is never older.
 */
final class SharedCatalog {
  /** How long past its time to live a reading may be used while no new one can be taken. */
  static final Duration GRACE = Duration.ofMinutes(5);

  private static final int MAX_IDLE = 8;
  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(5);

  private static final Shared<Key, SharedCatalog> IN_USE = new Shared<>();

  /** Keeps plans for clients that open a connection for each query. Holds memory and no more. */
  private static final Cache<Key, Left> IDLE =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(MAX_IDLE).build();

  /** All that a reading, and the plans made from it, depend on. */
  record Key(PolicyFile policyFile, List<Object> database, List<String> searchPath, Syntax syntax) {
    String defaultSchema(LoadedPolicy loaded) {
      return Objects.requireNonNullElse(
          loaded.policy().defaultSchema(), searchPath.isEmpty() ? "" : searchPath.get(0));
    }

    boolean needs(@Nullable LoadedPolicy loaded, String schema) {
      return loaded != null
          && (schema.equals(defaultSchema(loaded)) || loaded.policy().mentionsSchema(schema));
    }
  }

  /** Reads the catalog; empty if that cannot be done just now without disturbing the caller. */
  interface Reader {
    Optional<Catalog> read(Predicate<String> wantedSchema) throws SQLException;
  }

  /**
   * @param tried the newest policy that has met the catalog, whether or not it fitted
   * @param lastGood what to keep if a newer one does not fit
   */
  private record State(
      Definitions definitions, LoadedPolicy tried, @Nullable LoadedPolicy lastGood) {}

  /** What the last connection left behind. */
  private record Left(State state, long readAt) {}

  private record Anchor(long readAt, Definitions definitions, @Nullable LocalDate day) {}

  private record Listed(long readAt, Catalog catalog, KeptListings listings) {}

  private final Key key;
  private final LongSupplier nanoTime;
  private final ReentrantLock reading = new ReentrantLock();
  private final MissBudget misses;
  private volatile @Nullable State state;
  private volatile long readAt;

  /** Whether the reading is from before any open connection: the database may be another now. */
  private volatile boolean inherited;

  private volatile long noRetryBefore;
  private final ReentrantLock askingForAnchor = new ReentrantLock();
  private @Nullable Anchor anchor;
  private @Nullable Listed listed;

  SharedCatalog(Key key, LongSupplier nanoTime) {
    this.key = key;
    this.nanoTime = nanoTime;
    noRetryBefore = nanoTime.getAsLong();
    misses = new MissBudget(noRetryBefore);
    Left left = IDLE.asMap().remove(key);
    if (left != null) {
      state = left.state();
      readAt = left.readAt();
      inherited = true;
    }
  }

  static SharedCatalog acquire(Key key) {
    return IN_USE.acquire(key, () -> new SharedCatalog(key, System::nanoTime));
  }

  void release() {
    IN_USE.release(
        key,
        () -> Optional.ofNullable(state).ifPresent(last -> IDLE.put(key, new Left(last, readAt))));
  }

  /**
   * While one thread renews an expired reading, the others go on with it. They wait for a changed
   * policy, and for a reading that is past its grace.
   *
   * @throws Refusal if the reading is past its grace and cannot be renewed
   */
  Definitions current(Duration ttl, Reader reader, Recorder recorder) throws SQLException {
    State known = state;
    if (known == null || isOutdated(known) || isOlderThan(ttl.toNanos() + GRACE.toNanos())) {
      reading.lock();
    } else if (!isOlderThan(ttl.toNanos())
        || nanoTime.getAsLong() - noRetryBefore < 0
        || !reading.tryLock()) {
      return known.definitions();
    }
    try {
      State meanwhile = state;
      if (meanwhile != null && !isOutdated(meanwhile) && !isOlderThan(ttl.toNanos())) {
        return meanwhile.definitions();
      }
      Definitions fresh = read(reader, recorder);
      if (isOlderThan(ttl.toNanos() + GRACE.toNanos())) {
        throw new Refusal(
            RefusalCode.CONNECTION,
            "The database's definitions could not be read again, and the last reading is too old.",
            "End the transaction and close open results, then try again.");
      }
      return fresh;
    } finally {
      reading.unlock();
    }
  }

  Definitions afterMiss(Reader reader, Recorder recorder) throws SQLException {
    long missedAt = nanoTime.getAsLong();
    reading.lock();
    try {
      boolean readSince = readAt - missedAt > 0;
      return readSince || !misses.take(missedAt)
          ? Objects.requireNonNull(state).definitions()
          : read(reader, recorder);
    } finally {
      reading.unlock();
    }
  }

  Definitions refresh(Reader reader, Recorder recorder) throws SQLException {
    reading.lock();
    try {
      return read(reader, recorder);
    } finally {
      reading.unlock();
    }
  }

  /** New for each reading, even of an equal catalog: listings tell more than it holds. */
  synchronized KeptListings listings(Catalog catalog) {
    long latest = readAt;
    if (listed == null || listed.readAt() != latest || !listed.catalog().equals(catalog)) {
      listed = new Listed(latest, catalog, new KeptListings(catalog));
    }
    return listed.listings();
  }

  /** The day that the DBA's query gives, asked once for each reading and each glossary. */
  @Nullable LocalDate anchorDay(Definitions definitions, Supplier<Optional<LocalDate>> ask) {
    askingForAnchor.lock();
    try {
      long latest = readAt;
      if (anchor == null
          || anchor.readAt() != latest
          || !anchor.definitions().equals(definitions)) {
        anchor = new Anchor(latest, definitions, ask.get().orElse(null));
      }
      return anchor.day();
    } finally {
      askingForAnchor.unlock();
    }
  }

  private boolean isOutdated(State known) {
    return !known.tried().equals(key.policyFile().latest()) || inherited;
  }

  private boolean isOlderThan(long nanos) {
    return nanoTime.getAsLong() - readAt >= nanos;
  }

  /** If no reading can be taken, a changed policy still applies, to the last one. */
  private Definitions read(Reader reader, Recorder recorder) throws SQLException {
    long startedAt = nanoTime.getAsLong();
    State known = state;
    LoadedPolicy wanted = key.policyFile().latest();
    LoadedPolicy kept =
        known == null || known.lastGood() == null
            ? key.policyFile().lastFitted()
            : known.lastGood();
    Optional<Catalog> read =
        reader.read(schema -> key.needs(wanted, schema) || key.needs(kept, schema));
    Catalog catalog = read.orElseGet(() -> Objects.requireNonNull(known).definitions().catalog());
    State fresh =
        known != null
                && known.tried().equals(wanted)
                && known.definitions().catalog().equals(catalog)
            ? known
            : choose(wanted, kept, catalog, recorder);
    // In this order, so that whoever sees the new time sees the new reading.
    state = fresh;
    if (read.isPresent()) {
      readAt = startedAt;
    } else {
      noRetryBefore = nanoTime.getAsLong() + RETRY_NANOS;
    }
    inherited = false;
    return fresh.definitions();
  }

  private State choose(
      LoadedPolicy wanted, @Nullable LoadedPolicy kept, Catalog catalog, Recorder recorder) {
    boolean isEdit = kept != null && !kept.equals(wanted);
    Definitions fresh = Definitions.of(wanted, catalog, key);
    if (isEdit && fresh instanceof Definitions.Resolved) {
      try {
        recorder.prepareFor(wanted);
      } catch (Refusal unwritable) {
        fresh = new Definitions.Broken(wanted, catalog, unwritable);
      }
    }
    if (!(fresh instanceof Definitions.Broken broken)) {
      key.policyFile().fitted(wanted);
      return new State(fresh, wanted, wanted);
    }
    if (isEdit
        && Definitions.of(Objects.requireNonNull(kept), catalog, key)
            instanceof Definitions.Resolved fallback) {
      PolicyFile.logRejection(broken.reason());
      recorder.follow(fallback.policy());
      recorder.rejected(broken.reason(), fallback.policy());
      return new State(fallback, wanted, kept);
    }
    Log.warn("Every statement is refused until this is mended: " + broken.reason().getMessage());
    return new State(broken, wanted, kept);
  }
}
