package io.rowlatch.driver;

import io.rowlatch.policy.Policy;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.identity.Identity;
import io.rowlatch.rewriter.dialect.ConnectionSetup;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Syntax;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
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
  private final Connection real;
  private final LoadedPolicy policy;
  private final Recorder recorder;
  private final TokenSource tokenSource;
  private final Duration catalogTtl;
  private final Syntax syntax;
  private final List<String> initialSearchPath;
  private final SharedCatalog catalog;
  private final Gate gate = new Gate(this);
  private final Set<Execution> running = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean closed = new AtomicBoolean();
  private volatile List<String> searchPath;

  /** Whether the caller has done anything since the last commit or rollback. */
  private volatile boolean usedTransaction;

  static Session open(Dialect dialect, Settings settings) throws SQLException {
    ConnectionSetup setup = dialect.connectionSetup();
    LoadedPolicy policy = LoadedPolicy.current(settings.policy());
    Database database =
        new Database(
            dialect,
            RealDrivers.find(setup.driverClassName()),
            setup.vet(settings.remainder()),
            policy.policy().longestTimeout());
    Connection real = database.connect();
    Session session = null;
    try {
      session = new Session(database, real, policy, settings);
      if (session.definitions() instanceof Definitions.Broken
          && session.definitionsAfterMiss() instanceof Definitions.Broken broken) {
        throw broken.reason();
      }
      return session;
    } catch (SQLException | RuntimeException | Error failure) {
      try (real;
          Session opened = session) {
        throw failure;
      }
    }
  }

  private Session(Database database, Connection real, LoadedPolicy policy, Settings settings)
      throws SQLException {
    this.database = database;
    this.real = real;
    this.policy = policy;
    setup = database.dialect().connectionSetup();
    tokenSource = settings.token();
    catalogTtl = settings.catalogTtl();
    syntax = database.dialect().readSyntax(real);
    initialSearchPath = setup.searchPath(real);
    searchPath = initialSearchPath;
    String defaultSchema =
        Objects.requireNonNullElse(
            policy.policy().defaultSchema(), searchPath.isEmpty() ? "" : searchPath.get(0));
    SharedCatalog.Key key =
        new SharedCatalog.Key(
            policy,
            setup.databaseKey(database.endpoint(), real),
            initialSearchPath,
            defaultSchema,
            syntax);
    // Nothing below can fail once the recorder is held, so close() releases all or none.
    recorder = Recorder.open(settings.auditDirectory(), policy, database.publicUrl());
    catalog = SharedCatalog.acquire(key);
    Watchdog.acquire();
  }

  Connection real() {
    return real;
  }

  ConnectionSetup setup() {
    return setup;
  }

  Syntax syntax() {
    return syntax;
  }

  Policy policy() {
    return policy.policy();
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
    return policy.authenticator().authenticate(source.token().get());
  }

  String publicUrl() {
    return RowlatchDriver.PREFIX + database.publicUrl().substring("jdbc:".length());
  }

  List<String> searchPath() {
    return searchPath;
  }

  /**
   * The server is not told. The rewriter names every table in full, and the server's own path also
   * decides which function a name means, in the policy's filters too.
   */
  void useSchema(@Nullable String schema) {
    searchPath = schema == null ? initialSearchPath : List.of(schema);
  }

  Definitions definitions() throws SQLException {
    return catalog.current(catalogTtl, this::readCatalogIfPossible);
  }

  Definitions definitionsAfterMiss() throws SQLException {
    return catalog.afterMiss(this::readCatalogIfPossible);
  }

  void refreshCatalog() throws SQLException {
    catalog.refresh(wanted -> Optional.of(readCatalog(wanted)));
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
      try (Connection another = database.connect()) {
        return work.apply(another);
      }
    }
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
      try (real) {
        running.forEach(Execution::abandon);
      } finally {
        Watchdog.release();
        catalog.release();
        recorder.close();
      }
    }
  }

  private boolean isIdle() throws SQLException {
    return running.isEmpty() && (!usedTransaction || real.getAutoCommit());
  }

  private Catalog readCatalog(Predicate<String> wanted) throws SQLException {
    return aside(connection -> database.dialect().readCatalog(connection, wanted));
  }

  /** A server that has no second connection to spare must not fail the caller's transaction. */
  private Optional<Catalog> readCatalogIfPossible(Predicate<String> wanted) throws SQLException {
    if (isIdle()) {
      return Optional.of(readCatalog(wanted));
    }
    try {
      return Optional.of(readCatalog(wanted));
    } catch (SQLException failure) {
      Log.warn("The catalog could not be read beside an open transaction", failure);
      return Optional.empty();
    }
  }
}
