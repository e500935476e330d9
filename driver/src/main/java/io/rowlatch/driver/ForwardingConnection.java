package io.rowlatch.driver;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.Executor;

/** The calls on a connection that need no decision. */
abstract class ForwardingConnection extends Opaque implements Connection {
  final Connection real;

  ForwardingConnection(Connection real) {
    this.real = real;
  }

  @Override
  public boolean getAutoCommit() throws SQLException {
    return real.getAutoCommit();
  }

  @Override
  public boolean isClosed() throws SQLException {
    return real.isClosed();
  }

  @Override
  public void setTransactionIsolation(int level) throws SQLException {
    real.setTransactionIsolation(level);
  }

  @Override
  public int getTransactionIsolation() throws SQLException {
    return real.getTransactionIsolation();
  }

  @Override
  public void clearWarnings() throws SQLException {
    real.clearWarnings();
  }

  @Override
  public Map<String, Class<?>> getTypeMap() throws SQLException {
    return real.getTypeMap();
  }

  @Override
  public void setTypeMap(Map<String, Class<?>> map) throws SQLException {
    real.setTypeMap(map);
  }

  @Override
  public void setHoldability(int holdability) throws SQLException {
    real.setHoldability(holdability);
  }

  @Override
  public int getHoldability() throws SQLException {
    return real.getHoldability();
  }

  @Override
  public boolean isValid(int timeout) throws SQLException {
    return real.isValid(timeout);
  }

  @Override
  public void setNetworkTimeout(Executor executor, int milliseconds) throws SQLException {
    real.setNetworkTimeout(executor, milliseconds);
  }

  @Override
  public int getNetworkTimeout() throws SQLException {
    return real.getNetworkTimeout();
  }
}
