package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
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
    size = execution == null ? delivered : (int) Math.min(delivered, execution.cap().rows());
    overflowed = execution != null && delivered > size && execution.cap().isPolicys();
    if (execution != null) {
      admitWhole(execution);
      execution.finish(size, overflowed);
    }
    real.beforeFirst();
  }

  /** Any row can be reached from now on, and again and again, so all of them count once. */
  private void admitWhole(Execution run) throws SQLException {
    int columns = real.getMetaData().getColumnCount();
    long bytes = 0;
    real.beforeFirst();
    for (int row = 0; row < size && real.next(); row++) {
      for (int column = 1; column <= columns; column++) {
        bytes += MeteredValues.storedSize(real, column);
      }
    }
    try {
      if (bytes > run.byteCap().bytes()) {
        throw run.byteCap().refusal(false);
      }
      run.quota().takeRows(size);
    } catch (Refusal refusal) {
      real.close();
      throw run.cutOff(refusal);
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
  public boolean isLast() throws SQLException {
    Errors.requireOpen(this);
    boolean moreIsRefused = overflowed && execution != null && !execution.cap().truncates();
    return size > 0 && position == size && !moreIsRefused;
  }

  @Override
  public boolean moveTo(long target) throws SQLException {
    Errors.requireOpen(this);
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
  public @Nullable Statement getStatement() throws SQLException {
    Errors.requireOpen(this);
    return execution == null ? null : execution.statement();
  }

  @Override
  public @Nullable SQLWarning getWarnings() throws SQLException {
    return execution == null ? null : execution.warnings(real.getWarnings());
  }

  @Override
  public boolean isClosed() throws SQLException {
    return (execution != null && execution.isConnectionClosed()) || super.isClosed();
  }

  @Override
  public void close() throws SQLException {
    closeReal();
    if (execution != null) {
      execution.resultClosed();
    }
  }
}
