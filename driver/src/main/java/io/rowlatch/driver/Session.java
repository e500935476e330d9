package io.rowlatch.driver;

import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.identity.Identity;
import io.rowlatch.rewriter.dialect.BufferLimit;
import io.rowlatch.rewriter.dialect.ConnectionSetup;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Syntax;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One real connection, its state, and its share of what connections have in common. */
final class Session implements AutoCloseable {
  private final Database database;
  private final ConnectionSetup setup;
  private final Link link;
  private final Connection real;
  private final PolicyFile policyFile;
  private final ServerLimits serverLimits;
  private final Recorder recorder;
  private final TokenSource tokenSource;
  private final Duration catalogTtl;
  private final Clock clock;
  private final Syntax syntax;
  private final Names names;
  private final SharedCatalog.Key key;
  private final SharedCatalog catalog;
  private final Gate gate = new Gate(this);
  private final Set<Execution> running = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean closed = new AtomicBoolean();

  /** Whether the caller has done anything since the last commit or rollback. */
  private volatile boolean usedTransaction;

  /** Null once Rowlatch has run SQL of its own since. */
  private volatile @Nullable Execution latest;

  static Session open(Database database, Settings settings, PolicyFile policy, Clock clock)
      throws SQLException {
    Duration timeout = policy.latest().policy().longestTimeout();
    Link link = database.connect(timeout);
    Session session = null;
    try {
      session = new Session(database, link, timeout, policy, settings, clock);
      if (session.definitions() instanceof Definitions.Broken
          && session.definitionsAfterMiss() instanceof Definitions.Broken broken) {
        // Once a policy is in service, connecting is part of a caller's request.
        throw broken.policy().equals(policy.lastFitted())
            ? Definitions.Broken.refusal()
            : broken.reason();
      }
      policy.follow(session.recorder);
      return session;
    } catch (SQLException | RuntimeException | Error failure) {
      try (link;
          Session opened = session) {
        throw failure;
      }
    }
  }

  private Session(
      Database database,
      Link link,
      Duration timeout,
      PolicyFile policy,
      Settings settings,
      Clock clock)
      throws SQLException {
    this.database = database;
    this.link = link;
    real = link.connection();
    policyFile = policy;
    this.clock = clock;
    setup = link.setup();
    serverLimits = new ServerLimits(link, timeout);
    tokenSource = settings.token();
    catalogTtl = settings.catalogTtl();
    syntax = link.syntax();
    List<String> serverPath = setup.searchPath(real);
    names = new Names(link, serverPath, () -> policy().defaultSchema());
    key = new SharedCatalog.Key(policy, link.databaseKey(), serverPath, syntax);
    recorder = new Recorder(settings.auditDirectory(), link.publicUrl());
    // Nothing below can fail, so close() releases all or none.
    catalog = SharedCatalog.acquire(key);
    Watchdog.acquire();
  }

  Connection real() {
    return real;
  }

  Link link() {
    return link;
  }

  Dialect dialect() {
    return link.dialect();
  }

  ConnectionSetup setup() {
    return setup;
  }

  Syntax syntax() {
    return syntax;
  }

  /** That of the {@link #definitions} which this connection last asked for. */
  Policy policy() {
    return recorder.policy().policy();
  }

  Clock clock() {
    return clock;
  }

  Gate gate() {
    return gate;
  }

  Recorder recorder() {
    return recorder;
  }

  TokenSource tokenSource() {
    return tokenSource;
  }

  Identity authenticate(TokenSource source) {
    return source.identityUnder(recorder.policy());
  }

  BufferLimit bufferLimit() {
    return serverLimits.buffer();
  }

  void keepServerTimeout(LoadedPolicy policy) throws SQLException {
    serverLimits.keepTimeout(policy.policy().longestTimeout(), usedTransaction);
  }

  String publicUrl() {
    return RowlatchDriver.PREFIX + link.publicUrl().substring("jdbc:".length());
  }

  Names names() {
    return names;
  }

  /**
   * Keeps what this session shares alive after it closes.
   *
   * @return what lets go of it
   */
  Runnable holdShared(Settings settings) {
    Recorder heldRecorder = new Recorder(settings.auditDirectory(), link.publicUrl());
    heldRecorder.follow(recorder.policy());
    policyFile.follow(heldRecorder);
    SharedCatalog heldCatalog = SharedCatalog.acquire(key);
    Watchdog.acquire();
    return () -> {
      Watchdog.release();
      policyFile.unfollow(heldRecorder);
      heldCatalog.release();
      heldRecorder.close();
    };
  }

  Definitions definitions() throws SQLException {
    return inForce(shared -> shared.current(catalogTtl, this::readCatalogIfPossible, recorder));
  }

  Definitions definitionsAfterMiss() throws SQLException {
    return inForce(shared -> shared.afterMiss(this::readCatalogIfPossible, recorder));
  }

  void refreshCatalog() throws SQLException {
    inForce(shared -> shared.refresh(wanted -> Optional.of(readCatalog(wanted)), recorder));
  }

  /** A policy is on record before anything is done under it. */
  private Definitions inForce(SqlFunction<SharedCatalog, Definitions> ask) throws SQLException {
    try {
      Definitions definitions = ask.apply(catalog);
      recorder.follow(definitions.policy());
      return definitions;
    } catch (RuntimeException failure) {
      throw Errors.logged(Errors.asRefusal(failure, RefusalCode.CONNECTION));
    }
  }

  SharedCatalog catalog() {
    return catalog;
  }

  /**
   * Does Rowlatch's own reading where it sees the present and cannot spoil the caller's
   * transaction: on this connection if it is idle, else on another that is closed at once.
   */
  <R> R aside(SqlFunction<Connection, R> work) throws SQLException {
    if (!isIdle()) {
      try (Link another = database.connect(policy().longestTimeout())) {
        return work.apply(another.connection());
      }
    }
    startedOwnReading();
    if (real.getAutoCommit()) {
      return work.apply(real);
    }
    real.rollback();
    try {
      return work.apply(real);
    } finally {
      real.rollback();
    }
  }

  List<Execution> running() {
    return List.copyOf(running);
  }

  void started(Execution execution) {
    running.add(execution);
    latest = execution;
  }

  void startedOwnReading() {
    latest = null;
  }

  /** Another statement's warnings can quote another caller's rows. */
  boolean hasWarningsOf(Execution execution) {
    return !setup.sharesWarnings() || execution.equals(latest);
  }

  void ended(Execution execution) {
    running.remove(execution);
  }

  void usedTransaction(boolean used) {
    usedTransaction = used;
  }

  boolean isClosed() {
    return closed.get();
  }

  void checkOpen() throws SQLException {
    if (isClosed()) {
      throw new SQLException("The connection is closed.", "08003");
    }
  }

  @Override
  public void close() throws SQLException {
    if (closed.compareAndSet(false, true)) {
      try (link) {
        for (Execution execution : running()) {
          execution.abandon();
          // Not every pool closes what its borrower left open, and an open result can hold a lock.
          if (link.isBorrowed()) {
            execution.closeStatement();
          }
        }
      } finally {
        Watchdog.release();
        policyFile.unfollow(recorder);
        catalog.release();
        recorder.close();
      }
    }
  }

  private boolean isIdle() throws SQLException {
    return running.isEmpty() && (!usedTransaction || real.getAutoCommit());
  }

  private Catalog readCatalog(Predicate<String> wanted) throws SQLException {
    return aside(connection -> link.dialect().readCatalog(connection, wanted));
  }

  /** A server that has no second connection to spare must not fail the caller's transaction. */
  private Optional<Catalog> readCatalogIfPossible(Predicate<String> wanted) throws SQLException {
    if (isIdle()) {
      return Optional.of(readCatalog(wanted));
    }
    try {
      return Optional.of(readCatalog(wanted));
    } catch (SQLException | Refusal failure) {
      Log.warn("The catalog could not be read beside an open transaction", failure);
      return Optional.empty();
    }
  }
}
