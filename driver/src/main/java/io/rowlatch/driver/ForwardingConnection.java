package io.rowlatch.driver;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;

/** The calls on a connection that need no decision. */
abstract class ForwardingConnection extends Opaque implements Connection {
  final Session session;
  private final Set<String> changed = ConcurrentHashMap.newKeySet();

  ForwardingConnection(Session session) {
    this.session = session;
  }

  /** Once this one is closed, a borrowed connection may be someone else's. */
  final Connection real() throws SQLException {
    session.checkOpen();
    return session.real();
  }

  @Override
  public boolean getAutoCommit() throws SQLException {
    return real().getAutoCommit();
  }

  @Override
  public boolean isClosed() throws SQLException {
    return session.isClosed() || session.real().isClosed();
  }

  @Override
  public void setTransactionIsolation(int level) throws SQLException {
    remember("isolation", Connection::getTransactionIsolation, Connection::setTransactionIsolation);
    real().setTransactionIsolation(level);
  }

  @Override
  public int getTransactionIsolation() throws SQLException {
    return real().getTransactionIsolation();
  }

  @Override
  public void clearWarnings() throws SQLException {
    real().clearWarnings();
  }

  /** A copy, so that only {@link #setTypeMap} changes the real one. */
  @Override
  public Map<String, Class<?>> getTypeMap() throws SQLException {
    return new HashMap<>(real().getTypeMap());
  }

  @Override
  public void setTypeMap(Map<String, Class<?>> map) throws SQLException {
    remember("type map", Connection::getTypeMap, Connection::setTypeMap);
    real().setTypeMap(map);
  }

  @Override
  public void setHoldability(int holdability) throws SQLException {
    remember("holdability", Connection::getHoldability, Connection::setHoldability);
    real().setHoldability(holdability);
  }

  @Override
  public int getHoldability() throws SQLException {
    return real().getHoldability();
  }

  @Override
  public boolean isValid(int timeout) throws SQLException {
    return !session.isClosed() && real().isValid(timeout);
  }

  @Override
  public void setNetworkTimeout(Executor executor, int milliseconds) throws SQLException {
    remember(
        "network timeout",
        Connection::getNetworkTimeout,
        (real, old) -> real.setNetworkTimeout(Runnable::run, old));
    real().setNetworkTimeout(executor, milliseconds);
  }

  @Override
  public int getNetworkTimeout() throws SQLException {
    return real().getNetworkTimeout();
  }

  private interface Setter<T> {
    void set(Connection real, T value) throws SQLException;
  }

  /** A borrowed connection goes back with the value that it came with. */
  private <T> void remember(String property, SqlFunction<Connection, T> getter, Setter<T> setter)
      throws SQLException {
    Connection real = real();
    if (session.link().isBorrowed() && changed.add(property)) {
      T old = getter.apply(real);
      session.link().onReturn(() -> setter.set(real, old));
    }
  }
}
