package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.Rewritten;
import io.rowlatch.rewriter.dialect.BufferLimit;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One run of an admitted statement, from its sending to its record of the result. */
final class Execution {
  private final Session session;
  private final Connection connection;
  private final Admission admission;
  private final @Nullable GuardedStatement owner;
  private final Deadline deadline;
  private final AtomicBoolean finished = new AtomicBoolean();
  private volatile @Nullable Statement real;
  private volatile boolean cancelled;
  private long rows;
  private boolean warnOfTruncation;
  private boolean missingName;

  /**
   * @param connection the real one that it runs on
   * @param owner null for the DBA's own query
   */
  Execution(
      Session session,
      Connection connection,
      Admission admission,
      @Nullable GuardedStatement owner) {
    this.session = session;
    this.connection = connection;
    this.admission = admission;
    this.owner = owner;
    deadline = new Deadline(admission.timeout(), this::cancelOrLog, this::abortConnection);
    Watchdog.watch(deadline);
    session.started(this);
  }

  Rewritten rewritten() {
    return admission.rewritten();
  }

  RowCap cap() {
    return admission.cap();
  }

  ByteCap byteCap() {
    return admission.byteCap();
  }

  Quota quota() {
    return admission.quota();
  }

  /** Whether moving to the next row may bring more rows into memory. */
  boolean fetchesInBatches(ResultSet result) throws SQLException {
    return session.setup().fetchesInBatches() && result.getFetchSize() > 0;
  }

  @Nullable Statement statement() {
    return owner;
  }

  /** Whether it failed because the database lacks a name that the catalog has. */
  boolean missedAName() {
    return missingName;
  }

  /** Says which real statement to cancel. */
  <S extends Statement> S using(S statement) {
    real = statement;
    return statement;
  }

  /** Takes a step that the execution cannot outlive the failure of. */
  <A, R> R step(SqlFunction<A, R> action, A argument) throws SQLException {
    try {
      return call(action, argument);
    } catch (SQLException | RuntimeException failure) {
      end(false, String.valueOf(failure.getMessage()));
      throw failure;
    }
  }

  /** A {@link #step} to the next row. It is written out, as it runs for every row. */
  boolean fetch(ResultSet result) throws SQLException {
    boolean more;
    deadline.enterCall();
    try {
      more = result.next();
    } catch (SQLException error) {
      throw failed(translated(error));
    } finally {
      deadline.leaveCall();
    }
    if (deadline.expired()) {
      throw failed(timedOut());
    }
    return more;
  }

  /** Calls the real driver on the clock, and scrubs what it throws. */
  <A, R> R call(SqlFunction<A, R> action, A argument) throws SQLException {
    R answer;
    BufferLimit buffer = session.bufferLimit();
    buffer.impose(byteCap().bufferBytes());
    deadline.enterCall();
    try {
      answer = action.apply(argument);
    } catch (SQLException error) {
      throw translated(error);
    } finally {
      deadline.leaveCall();
      buffer.lift();
    }
    // A cancelled statement can end without an error, and with only some of its rows.
    if (deadline.expired()) {
      throw timedOut();
    }
    return answer;
  }

  /** Whether its result is on record, so that no further row may be read. */
  boolean isFinished() {
    return finished.get();
  }

  boolean isConnectionClosed() {
    return session.isClosed();
  }

  void delivered(long rowsSoFar) {
    rows = rowsSoFar;
  }

  void finish(long rowsDelivered, boolean overflowed) {
    rows = rowsDelivered;
    warnOfTruncation |= overflowed && cap().truncates();
    end(overflowed, overflowed && !cap().truncates() ? RefusalCode.ROW_CAP.id() : null);
  }

  /** Ends the result at a limit, and returns the refusal for the caller to throw. */
  SQLException cutOff(Refusal refusal) {
    end(true, refusal.code().id());
    return Errors.logged(refusal);
  }

  /** For a result that is closed from above, perhaps while another thread waits for it. */
  void abandon() {
    deadline.cancelIfInCall();
    end(false, null);
  }

  void resultClosed() throws SQLException {
    if (owner != null) {
      owner.resultClosed(this);
    }
  }

  void cancel() throws SQLException {
    Statement statement = real;
    // Between two calls, a server would stop whichever other statement is running.
    boolean stoppable = deadline.isInCall() || session.setup().cancelsWholeConnection();
    if (statement != null && stoppable && !finished.get()) {
      cancelled = true;
      session.setup().cancel(connection, statement);
    }
  }

  @Nullable SQLWarning warnings(@Nullable SQLWarning fromDatabase) {
    return Errors.scrubbed(warnOfTruncation ? cap().warning() : null, fromDatabase, this::scrub);
  }

  @Nullable SQLWarning statementWarnings() throws SQLException {
    Statement statement = real;
    if (statement == null || statement.isClosed() || !session.hasWarningsOf(this)) {
      return warnings(null);
    }
    SQLWarning fromDatabase = statement.getWarnings();
    // Another thread may have used the connection meanwhile.
    return warnings(session.hasWarningsOf(this) ? fromDatabase : null);
  }

  void clearWarnings() throws SQLException {
    warnOfTruncation = false;
    Statement statement = real;
    if (statement != null && !statement.isClosed()) {
      statement.clearWarnings();
    }
  }

  private void end(boolean truncated, @Nullable String error) {
    if (recordResult(truncated, error)) {
      if (cancelled && session.setup().cancelsWholeConnection()) {
        session.running().stream()
            .filter(other -> other.connection.equals(connection))
            .forEach(Execution::closeAfterCancel);
      }
      session.ended(this);
    }
  }

  /**
   * A closing connection waits here for a thread that got in first, or it would close the trail
   * before that thread's record is in it.
   *
   * @return false if the result was on record already
   */
  private synchronized boolean recordResult(boolean truncated, @Nullable String error) {
    if (!finished.compareAndSet(false, true)) {
      return false;
    }
    deadline.stop();
    session.recorder().result(admission.id(), rows, truncated, deadline.elapsedNanos(), error);
    return true;
  }

  /** Marked first, since a closed result may answer next() as if its rows had ended. */
  private void closeAfterCancel() {
    deadline.expire();
    end(false, RefusalCode.TIMEOUT.id());
    closeStatement();
  }

  void closeStatement() {
    Statement statement = real;
    try {
      if (statement != null) {
        statement.close();
      }
    } catch (SQLException failure) {
      Log.warn("A statement could not be closed", failure);
    }
  }

  private SQLException failed(SQLException error) {
    end(false, error.getMessage());
    return error;
  }

  private SQLException translated(SQLException error) {
    BufferLimit buffer = session.bufferLimit();
    if (buffer.caused(error)) {
      SQLException refusal = cutOff(byteCap().refusal(buffer.breaksConnection()));
      return buffer.breaksConnection() ? withConnectionLost(refusal) : refusal;
    }
    if (deadline.givenUp()) {
      return withConnectionLost(failed(timedOut()));
    }
    missingName = session.setup().reportsMissingName(error);
    return deadline.expired() || stoppedByServer(error)
        ? timedOut()
        : Errors.scrubbed(error, this::scrub);
  }

  /** Pools look along the chain for a state that tells them to drop the connection. */
  private SQLException withConnectionLost(SQLException refusal) {
    if (connection.equals(session.real())) {
      abortConnection();
      refusal.setNextException(new SQLException("The connection is closed.", "08003"));
    }
    return refusal;
  }

  private void abortConnection() {
    try {
      connection.abort(Runnable::run);
    } catch (SQLException | RuntimeException failure) {
      Log.warn("A connection could not be aborted", failure);
    }
  }

  private String scrub(String message) {
    return session.syntax().scrub(message, admission.sql());
  }

  private boolean stoppedByServer(SQLException error) {
    return session.setup().reportsTimeout(error)
        && Duration.ofNanos(deadline.elapsedNanos()).compareTo(admission.timeout()) >= 0;
  }

  private SQLException timedOut() {
    String seconds =
        BigDecimal.valueOf(admission.timeout().toMillis(), 3).stripTrailingZeros().toPlainString();
    return Errors.logged(
        new Refusal(
            RefusalCode.TIMEOUT,
            "The statement was stopped at its time limit of " + seconds + " s.",
            "Check that each join has a condition, and filter to fewer rows."));
  }

  private void cancelOrLog() {
    try {
      cancel();
    } catch (SQLException | RuntimeException failure) {
      Log.warn("A statement could not be cancelled", failure);
    }
  }
}
