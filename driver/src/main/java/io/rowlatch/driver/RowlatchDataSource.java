package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.io.PrintWriter;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Guards the connections of a DataSource, which may be a pool that the application also writes
 * through: each is checked when it is borrowed, and goes back as it came.
 *
 * <p>From the first connection until {@link #close}, it keeps the policy, the catalog and the audit
 * file open, so that borrowing is cheap.
 */
public final class RowlatchDataSource extends Opaque implements DataSource, AutoCloseable {
  private final DataSource real;
  private final Settings settings;
  private final Map<SharedCatalog, Runnable> held = new HashMap<>();
  private @Nullable PolicyFile policy;
  private boolean closed;

  private interface Lender {
    Connection lend() throws SQLException;
  }

  /**
   * @param policy a path, {@code classpath:name}, or {@code builtin:read-only}
   */
  public RowlatchDataSource(DataSource real, String policy) {
    this(real, withPolicy(policy));
  }

  /**
   * @param settings the driver's {@code rowlatch.*} settings; system properties and the environment
   *     supply the rest
   * @throws IllegalArgumentException if one of them is unknown
   */
  public RowlatchDataSource(DataSource real, Properties settings) {
    this.real = Objects.requireNonNull(real, "real");
    try {
      this.settings = Settings.of(settings);
    } catch (Refusal refusal) {
      throw new IllegalArgumentException(refusal.getMessage(), refusal);
    }
  }

  private static Properties withPolicy(String policy) {
    Properties settings = new Properties();
    settings.setProperty(Setting.POLICY.key(), policy);
    return settings;
  }

  @Override
  public Connection getConnection() throws SQLException {
    return guard(real::getConnection);
  }

  /** These are the database's user and password, and say nothing of the caller's identity. */
  @Override
  public Connection getConnection(String user, String password) throws SQLException {
    return guard(() -> real.getConnection(user, password));
  }

  private Connection guard(Lender lender) throws SQLException {
    try {
      Database database = timeout -> Link.borrowed(lender.lend(), real, timeout);
      Session session = Session.open(database, settings, policy(), Clock.systemUTC());
      hold(session);
      return new GuardedConnection(session);
    } catch (RuntimeException failure) {
      throw Errors.logged(Errors.asRefusal(failure, RefusalCode.CONNECTION));
    }
  }

  private synchronized PolicyFile policy() throws SQLException {
    if (closed) {
      throw new SQLException("The DataSource is closed.", "08003");
    }
    // Until a connection has opened, nothing watches the files.
    if (policy == null || held.isEmpty()) {
      policy = PolicyFile.open(settings.policy());
    }
    return policy;
  }

  private synchronized void hold(Session session) {
    if (!closed) {
      held.computeIfAbsent(session.catalog(), any -> session.holdShared(settings));
    }
  }

  /** Connections that are still out go on working. The wrapped DataSource stays open. */
  @Override
  public synchronized void close() {
    closed = true;
    held.values().forEach(Runnable::run);
    held.clear();
  }

  @Override
  public @Nullable PrintWriter getLogWriter() throws SQLException {
    return real.getLogWriter();
  }

  @Override
  public void setLogWriter(PrintWriter writer) throws SQLException {
    real.setLogWriter(writer);
  }

  @Override
  public int getLoginTimeout() throws SQLException {
    return real.getLoginTimeout();
  }

  @Override
  public void setLoginTimeout(int seconds) throws SQLException {
    real.setLoginTimeout(seconds);
  }

  @Override
  public Logger getParentLogger() throws SQLFeatureNotSupportedException {
    throw Log.noParentLogger();
  }
}
