package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.SetUp;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A statement whose every execution passes the {@link Gate}. */
class GuardedStatement extends StatementOptions implements RowlatchStatement {
  /** The most that every real driver's {@code setMaxRows} takes. */
  private static final int MAX_DRIVER_ROWS = 50_000_000;

  final Session session;
  private final Connection connection;
  private @Nullable Statement plain;
  private volatile @Nullable Execution execution;
  private @Nullable ResultSet result;
  private boolean movedPastResult;
  private UnaryOperator<String> tableNames = UnaryOperator.identity();
  private int updateCount = -1;
  private boolean limitedFieldSize;
  private volatile boolean closed;

  GuardedStatement(Connection connection, Session session, int type, int holdability) {
    super(type, holdability);
    this.connection = connection;
    this.session = session;
  }

  @Override
  public ResultSet executeQuery(String sql) throws SQLException {
    return query(
        call(sql, null), run -> configured(plain(), run).executeQuery(run.rewritten().sql()));
  }

  final Gate.Call call(String sql, @Nullable List<@Nullable Object> parameters)
      throws SQLException {
    return new Gate.Call(sql, parameters, getLargeMaxRows(), getQueryTimeout());
  }

  /** If the database lacks a name, the catalog is read again and the statement checked anew. */
  final ResultSet query(Gate.Call call, SqlFunction<Execution, ResultSet> send)
      throws SQLException {
    reset();
    Admission admission = session.gate().admit(call);
    Execution first = start(admission);
    try {
      return open(first, send);
    } catch (SQLException error) {
      // Inside a transaction the error may have aborted it, and a second one would hide the first.
      if (!first.missedAName()
          || session.definitionsAfterMiss().equals(admission.definitions())
          || !connection.getAutoCommit()) {
        throw error;
      }
      return open(start(session.gate().admit(call)), send);
    }
  }

  final Execution start(Admission admission) {
    session.usedTransaction(true);
    tableNames = admission::callersName;
    return new Execution(session, session.real(), admission, this);
  }

  private ResultSet open(Execution run, SqlFunction<Execution, ResultSet> send)
      throws SQLException {
    execution = run;
    ResultSet rows = run.step(send, run);
    result =
        getResultSetType() == ResultSet.TYPE_FORWARD_ONLY
            ? new StreamingResultSet(rows, run)
            : run.step(all -> new ScrollingResultSet(all, run), rows);
    return result;
  }

  final ResultSetMetaData guard(ResultSetMetaData columns) {
    return new ForwardingResultSetMetaData(columns, tableNames);
  }

  /** Carries the caller's options over to a real statement. */
  final <S extends Statement> S configured(S real, Execution run) throws SQLException {
    // Bounds the driver's buffer where the SQL has no LIMIT. One more, so that a LIMIT ends first.
    long bound = run.cap().rowsToAskFor() + 1;
    boolean needed = !run.rewritten().limited();
    real.setMaxRows(needed && bound <= MAX_DRIVER_ROWS ? (int) bound : 0);
    if (getMaxFieldSize() > 0 || limitedFieldSize) {
      limitedFieldSize = true;
      real.setMaxFieldSize(getMaxFieldSize());
    }
    if (getFetchSize() > 0 && session.setup().fetchesInBatches()) {
      real.setFetchSize((int) Math.min(getFetchSize(), bound));
    }
    return run.using(real);
  }

  private Statement plain() throws SQLException {
    checkOpen();
    if (plain == null || plain.isClosed()) {
      plain =
          session
              .real()
              .createStatement(
                  getResultSetType(), ResultSet.CONCUR_READ_ONLY, getResultSetHoldability());
      plain.setEscapeProcessing(false);
    }
    return plain;
  }

  @Override
  public final boolean execute(String sql) throws SQLException {
    if (runIfSetUp(sql)) {
      return false;
    }
    executeQuery(sql);
    return true;
  }

  /** Returns whether it was a statement about the session. */
  boolean runIfSetUp(@Nullable String sql) throws SQLException {
    checkOpen();
    SetUp setUp = sql == null ? null : session.names().read(sql).orElse(null);
    if (sql == null || setUp == null) {
      return false;
    }
    reset();
    session.gate().admitSetUp(sql);
    session.names().apply(setUp);
    updateCount = 0;
    return true;
  }

  @Override
  public final long executeLargeUpdate(String sql) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public final void addBatch(String sql) throws SQLException {
    throw refuseUpdate(sql);
  }

  final SQLException refuseUpdate(String sql) throws SQLException {
    checkOpen();
    return session
        .gate()
        .refuse(
            sql,
            new Refusal(
                RefusalCode.NOT_READ_ONLY,
                "This connection is read-only, so it runs no update and no batch.",
                "Run one SELECT at a time, as a query."));
  }

  @Override
  public final int executeUpdate(String sql) throws SQLException {
    if (!runIfSetUp(sql)) {
      throw refuseUpdate(sql);
    }
    return 0;
  }

  @Override
  public final boolean execute(String sql, int autoGeneratedKeys) throws SQLException {
    return execute(sql);
  }

  @Override
  public final int executeUpdate(String sql, int autoGeneratedKeys) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public final long executeLargeUpdate(String sql, int autoGeneratedKeys) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public final boolean execute(String sql, int[] keyColumns) throws SQLException {
    return execute(sql);
  }

  @Override
  public final int executeUpdate(String sql, int[] keyColumns) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public final long executeLargeUpdate(String sql, int[] keyColumns) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public final boolean execute(String sql, String[] keyColumns) throws SQLException {
    return execute(sql);
  }

  @Override
  public final int executeUpdate(String sql, String[] keyColumns) throws SQLException {
    return executeUpdate(sql);
  }

  @Override
  public final long executeLargeUpdate(String sql, String[] keyColumns) throws SQLException {
    return executeUpdate(sql);
  }

  /** Nothing can have been added. */
  @Override
  public final int[] executeBatch() throws SQLException {
    checkOpen();
    return new int[0];
  }

  @Override
  public final long[] executeLargeBatch() throws SQLException {
    checkOpen();
    return new long[0];
  }

  @Override
  public final void clearBatch() throws SQLException {
    checkOpen();
  }

  @Override
  public final ResultSet getGeneratedKeys() throws SQLException {
    checkOpen();
    return new MemoryResultSet(Heading.of("GENERATED_KEY"), List.of());
  }

  @Override
  public final @Nullable ResultSet getResultSet() throws SQLException {
    checkOpen();
    return movedPastResult ? null : result;
  }

  @Override
  public final int getUpdateCount() throws SQLException {
    checkOpen();
    return updateCount;
  }

  @Override
  public final long getLargeUpdateCount() throws SQLException {
    return getUpdateCount();
  }

  @Override
  public final boolean getMoreResults() throws SQLException {
    return getMoreResults(CLOSE_CURRENT_RESULT);
  }

  @Override
  public final boolean getMoreResults(int current) throws SQLException {
    checkOpen();
    if (current != KEEP_CURRENT_RESULT) {
      closeResult();
    }
    movedPastResult = true;
    updateCount = -1;
    return false;
  }

  @Override
  public final Optional<String> executedSql() {
    return Optional.ofNullable(execution).map(run -> run.rewritten().loggedSql());
  }

  @Override
  public final @Nullable SQLWarning getWarnings() throws SQLException {
    checkOpen();
    Execution run = execution;
    return run == null ? null : run.statementWarnings();
  }

  @Override
  public final void clearWarnings() throws SQLException {
    checkOpen();
    Execution run = execution;
    if (run != null) {
      run.clearWarnings();
    }
  }

  @Override
  public final void cancel() throws SQLException {
    Execution run = execution;
    if (run != null) {
      run.cancel();
    }
  }

  @Override
  public final Connection getConnection() throws SQLException {
    checkOpen();
    return connection;
  }

  @Override
  public final String enquoteLiteral(String value) throws SQLException {
    return plain().enquoteLiteral(value);
  }

  @Override
  public final String enquoteNCharLiteral(String value) throws SQLException {
    return plain().enquoteNCharLiteral(value);
  }

  @Override
  public final String enquoteIdentifier(String name, boolean alwaysQuote) throws SQLException {
    return plain().enquoteIdentifier(name, alwaysQuote);
  }

  @Override
  public final boolean isClosed() {
    return closed || session.isClosed();
  }

  @Override
  public void close() throws SQLException {
    closed = true;
    try (Statement real = plain) {
      closeResult();
    }
  }

  final void resultClosed(Execution run) throws SQLException {
    if (!isClosed() && isCloseOnCompletion() && result != null && run.equals(execution)) {
      close();
    }
  }

  @Override
  final void checkOpen() throws SQLException {
    session.checkOpen();
    if (closed) {
      throw Errors.misuse("The statement is closed.");
    }
  }

  private void reset() throws SQLException {
    checkOpen();
    closeResult();
    execution = null;
    movedPastResult = false;
    updateCount = -1;
  }

  private void closeResult() throws SQLException {
    Execution run = execution;
    try (ResultSet open = result) {
      result = null;
      if (run != null) {
        run.abandon();
      }
    }
  }
}
