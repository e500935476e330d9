package io.rowlatch.driver;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** A statement's plain properties. They are kept here, since the real statement comes and goes. */
abstract class StatementOptions extends Opaque implements Statement {
  private final int type;
  private final int holdability;
  private long maxRows;
  private int queryTimeout;
  private int maxFieldSize;
  private int fetchSize;
  private int fetchDirection = ResultSet.FETCH_FORWARD;
  private boolean poolable;
  private boolean closeOnCompletion;

  /** A result that is sensitive to changes would read its rows again, past the guard. */
  StatementOptions(int type, int holdability) {
    this.type = type == ResultSet.TYPE_FORWARD_ONLY ? type : ResultSet.TYPE_SCROLL_INSENSITIVE;
    this.holdability = holdability;
  }

  @Override
  public final long getLargeMaxRows() throws SQLException {
    checkOpen();
    return maxRows;
  }

  @Override
  public final void setLargeMaxRows(long maxRows) throws SQLException {
    checkOpen();
    requireNotNegative(maxRows);
    this.maxRows = maxRows;
  }

  @Override
  public final int getQueryTimeout() throws SQLException {
    checkOpen();
    return queryTimeout;
  }

  @Override
  public final void setQueryTimeout(int queryTimeout) throws SQLException {
    checkOpen();
    requireNotNegative(queryTimeout);
    this.queryTimeout = queryTimeout;
  }

  @Override
  public final int getMaxFieldSize() throws SQLException {
    checkOpen();
    return maxFieldSize;
  }

  @Override
  public final void setMaxFieldSize(int maxFieldSize) throws SQLException {
    checkOpen();
    requireNotNegative(maxFieldSize);
    this.maxFieldSize = maxFieldSize;
  }

  @Override
  public final int getFetchSize() throws SQLException {
    checkOpen();
    return fetchSize;
  }

  @Override
  public final void setFetchSize(int fetchSize) throws SQLException {
    checkOpen();
    checkFetchSize(fetchSize);
    this.fetchSize = fetchSize;
  }

  @Override
  public final int getFetchDirection() throws SQLException {
    checkOpen();
    return fetchDirection;
  }

  @Override
  public final void setFetchDirection(int fetchDirection) throws SQLException {
    checkOpen();
    if (fetchDirection < ResultSet.FETCH_FORWARD || fetchDirection > ResultSet.FETCH_UNKNOWN) {
      throw Errors.invalidArgument("The fetch direction is none of ResultSet's three constants.");
    }
    this.fetchDirection = fetchDirection;
  }

  @Override
  public final boolean isPoolable() throws SQLException {
    checkOpen();
    return poolable;
  }

  @Override
  public final void setPoolable(boolean poolable) throws SQLException {
    checkOpen();
    this.poolable = poolable;
  }

  @Override
  public int getResultSetType() throws SQLException {
    checkOpen();
    return type;
  }

  @Override
  public int getResultSetHoldability() throws SQLException {
    checkOpen();
    return holdability;
  }

  @Override
  public int getResultSetConcurrency() throws SQLException {
    checkOpen();
    return ResultSet.CONCUR_READ_ONLY;
  }

  @Override
  public int getMaxRows() throws SQLException {
    checkOpen();
    return (int) Math.min(maxRows, Integer.MAX_VALUE);
  }

  @Override
  public void setMaxRows(int rows) throws SQLException {
    setLargeMaxRows(rows);
  }

  /** The rewriter reads escapes itself, and sends none. */
  @Override
  public void setEscapeProcessing(boolean enable) throws SQLException {
    checkOpen();
  }

  /** Cursors are named for positioned updates. */
  @Override
  public void setCursorName(String name) throws SQLException {
    checkOpen();
  }

  @Override
  public void closeOnCompletion() throws SQLException {
    checkOpen();
    closeOnCompletion = true;
  }

  @Override
  public boolean isCloseOnCompletion() throws SQLException {
    checkOpen();
    return closeOnCompletion;
  }

  abstract void checkOpen() throws SQLException;

  /** The least integer is one driver's way to ask for streaming. */
  static void checkFetchSize(int rows) throws SQLException {
    if (rows != Integer.MIN_VALUE) {
      requireNotNegative(rows);
    }
  }

  private static void requireNotNegative(long value) throws SQLException {
    if (value < 0) {
      throw Errors.invalidArgument("A limit cannot be negative.");
    }
  }
}
