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
  public final long getLargeMaxRows() {
    return maxRows;
  }

  @Override
  public final void setLargeMaxRows(long maxRows) throws SQLException {
    requireNotNegative(maxRows);
    this.maxRows = maxRows;
  }

  @Override
  public final int getQueryTimeout() {
    return queryTimeout;
  }

  @Override
  public final void setQueryTimeout(int queryTimeout) throws SQLException {
    requireNotNegative(queryTimeout);
    this.queryTimeout = queryTimeout;
  }

  @Override
  public final int getMaxFieldSize() {
    return maxFieldSize;
  }

  @Override
  public final void setMaxFieldSize(int maxFieldSize) throws SQLException {
    requireNotNegative(maxFieldSize);
    this.maxFieldSize = maxFieldSize;
  }

  @Override
  public final int getFetchSize() {
    return fetchSize;
  }

  @Override
  public final void setFetchSize(int fetchSize) {
    this.fetchSize = fetchSize;
  }

  @Override
  public final int getFetchDirection() {
    return fetchDirection;
  }

  @Override
  public final void setFetchDirection(int fetchDirection) {
    this.fetchDirection = fetchDirection;
  }

  @Override
  public final boolean isPoolable() {
    return poolable;
  }

  @Override
  public final void setPoolable(boolean poolable) {
    this.poolable = poolable;
  }

  @Override
  public int getResultSetType() {
    return type;
  }

  @Override
  public int getResultSetHoldability() {
    return holdability;
  }

  @Override
  public int getResultSetConcurrency() {
    return ResultSet.CONCUR_READ_ONLY;
  }

  @Override
  public int getMaxRows() {
    return (int) Math.min(maxRows, Integer.MAX_VALUE);
  }

  @Override
  public void setMaxRows(int rows) throws SQLException {
    setLargeMaxRows(rows);
  }

  /** The rewriter reads escapes itself, and sends none. */
  @Override
  public void setEscapeProcessing(boolean enable) {}

  /** Cursors are named for positioned updates. */
  @Override
  public void setCursorName(String name) {}

  @Override
  public void closeOnCompletion() {
    closeOnCompletion = true;
  }

  @Override
  public boolean isCloseOnCompletion() {
    return closeOnCompletion;
  }

  private static void requireNotNegative(long value) throws SQLException {
    if (value < 0) {
      throw Errors.invalidArgument("A limit cannot be negative.");
    }
  }
}
