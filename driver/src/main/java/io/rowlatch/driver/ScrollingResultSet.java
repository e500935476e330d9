package io.rowlatch.driver;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/** A scrollable result. The real driver holds all its rows, so their number is known at once. */
final class ScrollingResultSet extends GuardedValues implements Scrolling {
  private final @Nullable Execution execution;
  private final int size;
  private final boolean overflowed;
  private int position;

  /**
   * @param execution null for an array's elements, which have no statement and no cap
   */
  ScrollingResultSet(ResultSet real, @Nullable Execution execution) throws SQLException {
    super(real);
    this.execution = execution;
    int delivered = real.last() ? real.getRow() : 0;
    real.beforeFirst();
    size = execution == null ? delivered : (int) Math.min(delivered, execution.cap().rows());
    overflowed = execution != null && delivered > size && execution.cap().isPolicys();
    if (execution != null) {
      execution.finish(size, overflowed);
    }
  }

  @Override
  public int position() {
    return position;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int end() throws SQLException {
    if (overflowed && execution != null) {
      execution.cap().refuseUnlessTruncating();
    }
    return size;
  }

  @Override
  public boolean isLast() {
    boolean moreIsRefused = overflowed && execution != null && !execution.cap().truncates();
    return size > 0 && position == size && !moreIsRefused;
  }

  @Override
  public boolean moveTo(long target) throws SQLException {
    if (target > size) {
      position = end() + 1;
      real.afterLast();
      return false;
    }
    if (target < 1) {
      position = 0;
      real.beforeFirst();
      return false;
    }
    position = (int) target;
    return real.absolute(position);
  }

  @Override
  public @Nullable Statement getStatement() {
    return execution == null ? null : execution.statement();
  }

  @Override
  public @Nullable SQLWarning getWarnings() throws SQLException {
    return execution == null ? null : execution.warnings(real.getWarnings());
  }

  @Override
  public void close() throws SQLException {
    real.close();
    if (execution != null) {
      execution.resultClosed();
    }
  }
}
