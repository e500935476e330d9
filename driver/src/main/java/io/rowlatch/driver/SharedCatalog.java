package io.rowlatch.driver;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rowlatch.hints.Hints;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.rewriter.Rewriter;
import io.rowlatch.rewriter.dialect.Syntax;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The definitions that all connections with one policy, database and login share. Readings are
 * taken one at a time and never inside a caller's transaction, so a later one is never older.
 */
final class SharedCatalog {
  private static final int MAX_IDLE = 8;
  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(5);

  private static final Shared<Key, SharedCatalog> IN_USE = new Shared<>();

  /** Keeps plans for clients that open a connection for each query. Holds memory and no more. */
  private static final Cache<Key, Definitions> IDLE =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(MAX_IDLE).build();

  /** All that a reading, and the plans made from it, depend on. */
  record Key(
      LoadedPolicy policy,
      List<Object> database,
      List<String> searchPath,
      String defaultSchema,
      Syntax syntax) {}

  /** Reads the catalog; empty if that cannot be done just now without disturbing the caller. */
  interface Reader {
    Optional<Catalog> read(Predicate<String> wantedSchema) throws SQLException;
  }

  private record Anchor(long readAt, @Nullable LocalDate day) {}

  private final Key key;
  private final ReentrantLock reading = new ReentrantLock();
  private final MissBudget misses = new MissBudget(System.nanoTime());
  private volatile @Nullable Definitions definitions;
  private volatile long readAt;
  private volatile long noRetryBefore = System.nanoTime();
  private final ReentrantLock askingForAnchor = new ReentrantLock();
  private @Nullable Anchor anchor;

  private SharedCatalog(Key key) {
    this.key = key;
  }

  /** With no other connection open, the database may be another one, so it is read again. */
  static SharedCatalog acquire(Key key) {
    return IN_USE.acquire(key, () -> new SharedCatalog(key));
  }

  void release() {
    IN_USE.release(
        key, () -> Optional.ofNullable(definitions).ifPresent(last -> IDLE.put(key, last)));
  }

  /** While one thread renews an expired reading, the others go on with it. */
  Definitions current(Duration ttl, Reader reader) throws SQLException {
    Definitions known = definitions;
    long now = System.nanoTime();
    if (known == null) {
      reading.lock();
    } else if (now - readAt < ttl.toNanos() || now - noRetryBefore < 0 || !reading.tryLock()) {
      return known;
    }
    try {
      Definitions meanwhile = definitions;
      return meanwhile == null || meanwhile.equals(known) ? read(reader) : meanwhile;
    } finally {
      reading.unlock();
    }
  }

  Definitions afterMiss(Reader reader) throws SQLException {
    long missedAt = System.nanoTime();
    reading.lock();
    try {
      boolean readSince = readAt - missedAt > 0;
      return readSince || !misses.take(missedAt)
          ? Objects.requireNonNull(definitions)
          : read(reader);
    } finally {
      reading.unlock();
    }
  }

  void refresh(Reader reader) throws SQLException {
    reading.lock();
    try {
      read(reader);
    } finally {
      reading.unlock();
    }
  }

  /** The day that the DBA's query gives, asked once for each reading of the catalog. */
  @Nullable LocalDate anchorDay(Supplier<Optional<LocalDate>> ask) {
    askingForAnchor.lock();
    try {
      long latest = readAt;
      if (anchor == null || anchor.readAt() != latest) {
        anchor = new Anchor(latest, ask.get().orElse(null));
      }
      return anchor.day();
    } finally {
      askingForAnchor.unlock();
    }
  }

  private Definitions read(Reader reader) throws SQLException {
    long startedAt = System.nanoTime();
    Policy policy = key.policy().policy();
    Optional<Catalog> catalog =
        reader.read(schema -> schema.equals(key.defaultSchema()) || policy.mentionsSchema(schema));
    Definitions known = definitions;
    if (catalog.isEmpty()) {
      noRetryBefore = System.nanoTime() + RETRY_NANOS;
      return Objects.requireNonNull(known);
    }
    if (known == null) {
      known = IDLE.asMap().remove(key);
    }
    Definitions fresh =
        known != null && known.catalog().equals(catalog.get()) ? known : resolve(catalog.get());
    readAt = startedAt;
    definitions = fresh;
    return fresh;
  }

  private Definitions resolve(Catalog catalog) {
    LoadedPolicy loaded = key.policy();
    try {
      Rewriter rewriter = Rewriter.of(loaded.policy(), catalog, key.defaultSchema(), key.syntax());
      Hints hints =
          new Hints(
              loaded.glossary(),
              loaded.policy(),
              catalog,
              key.defaultSchema(),
              rewriter,
              key.syntax());
      rewriter.mismatches().forEach(mismatch -> Log.warn(mismatch.toString()));
      hints.mismatches().forEach(mismatch -> Log.warn(mismatch.toString()));
      return new Definitions.Resolved(catalog, rewriter, hints);
    } catch (RuntimeException failure) {
      Refusal reason = Errors.asRefusal(failure, RefusalCode.POLICY);
      Log.warn("Every statement is refused until this is mended: " + reason.getMessage());
      return new Definitions.Broken(catalog, reason);
    }
  }
}
