package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/** A forward-only result that counts its rows, and keeps the time while they are read. */
final class StreamingResultSet extends MeteredValues {
  private final Execution execution;
  private final long cap;
  private final boolean batched;
  private final boolean countsForQuota;
  private long row;
  private boolean ended;

  /** Thrown again at each {@code next}, so that a cut-off result never seems to end well. */
  private @Nullable SQLException failure;

  StreamingResultSet(ResultSet real, Execution execution) throws SQLException {
    super(real, execution.byteCap());
    this.execution = execution;
    this.cap = execution.cap().rows();
    batched = execution.fetchesInBatches(real);
    countsForQuota = execution.quota().countsRows();
  }

  @Override
  public boolean next() throws SQLException {
    if (failure != null) {
      throw failure;
    }
    if (ended) {
      Errors.requireOpen(this);
      return false;
    }
    try {
      boolean more = fetch();
      if (more && row < cap) {
        if (countsForQuota) {
          takeFromQuota();
        }
        execution.delivered(++row);
        return true;
      }
      end(more);
      return false;
    } catch (SQLException error) {
      failure = error;
      throw error;
    }
  }

  private boolean fetch() throws SQLException {
    boolean more = batched ? execution.step(ResultSet::next, real) : execution.fetch(real);
    // Closed from above, a real result may go on, or answer as if its rows had ended.
    if (execution.isFinished()) {
      throw Errors.closedResult();
    }
    return more;
  }

  private void takeFromQuota() throws SQLException {
    try {
      execution.quota().takeRows(1);
    } catch (Refusal refusal) {
      throw cutOff(refusal);
    }
  }

  @Override
  long row() {
    return row;
  }

  @Override
  SQLException tooLarge() {
    return failure != null ? failure : cutOff(execution.byteCap().refusal(false));
  }

  /** Closes the real result, which stands on a row that the caller must not read. */
  private SQLException cutOff(Refusal refusal) {
    SQLException error = execution.cutOff(refusal);
    failure = error;
    ended = true;
    try {
      closeReal();
    } catch (SQLException notClosed) {
      Log.warn("A result that was cut off could not be closed", notClosed);
    }
    return error;
  }

  private void end(boolean onExtraRow) throws SQLException {
    ended = true;
    if (onExtraRow) {
      leaveExtraRow();
    }
    boolean overflowed = onExtraRow && execution.cap().isPolicys();
    execution.finish(row, overflowed);
    if (overflowed) {
      execution.cap().refuseUnlessTruncating();
    }
  }

  /** The row that proved the overflow must not be readable through the getters. */
  private void leaveExtraRow() throws SQLException {
    boolean more = true;
    while (more) {
      more = fetch();
    }
  }

  @Override
  public int getRow() throws SQLException {
    Errors.requireOpen(this);
    return ended ? 0 : (int) row;
  }

  @Override
  public boolean isBeforeFirst() throws SQLException {
    return !ended && row == 0 && real.isBeforeFirst();
  }

  @Override
  public boolean isFirst() throws SQLException {
    return getRow() == 1;
  }

  @Override
  public boolean isAfterLast() throws SQLException {
    Errors.requireOpen(this);
    return ended && row > 0 && failure == null;
  }

  @Override
  public boolean isLast() throws SQLException {
    boolean lastAllowed = row == cap && execution.cap().truncates();
    return !ended && (lastAllowed || execution.call(ResultSet::isLast, real));
  }

  @Override
  public int getType() throws SQLException {
    Errors.requireOpen(this);
    return TYPE_FORWARD_ONLY;
  }

  @Override
  public @Nullable Statement getStatement() throws SQLException {
    Errors.requireOpen(this);
    return execution.statement();
  }

  @Override
  public @Nullable SQLWarning getWarnings() throws SQLException {
    return execution.warnings(real.getWarnings());
  }

  @Override
  public void close() throws SQLException {
    try {
      execution.finish(row, false);
    } finally {
      closeReal();
    }
    execution.resultClosed();
  }

  @Override
  public boolean isClosed() throws SQLException {
    return execution.isConnectionClosed() || super.isClosed();
  }

  @Override
  public boolean previous() throws SQLException {
    throw forwardOnly();
  }

  @Override
  public boolean relative(int rows) throws SQLException {
    throw forwardOnly();
  }

  @Override
  public boolean absolute(int row) throws SQLException {
    throw forwardOnly();
  }

  @Override
  public boolean first() throws SQLException {
    throw forwardOnly();
  }

  @Override
  public boolean last() throws SQLException {
    throw forwardOnly();
  }

  @Override
  public void beforeFirst() throws SQLException {
    throw forwardOnly();
  }

  @Override
  public void afterLast() throws SQLException {
    throw forwardOnly();
  }

  private static SQLException forwardOnly() {
    return new SQLException("The result is TYPE_FORWARD_ONLY: only next() moves it.", "24000");
  }
}
