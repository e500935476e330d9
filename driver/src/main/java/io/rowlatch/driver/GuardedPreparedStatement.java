package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.Rewritten;
import java.sql.Connection;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The SQL to send depends on who executes the statement, so the real one is prepared only then, and
 * kept while that SQL stays the same.
 */
final class GuardedPreparedStatement extends RecordedParameters {
  private final String sql;
  private final RealStatement executed = new RealStatement();

  /** Kept apart, since binding values again would disturb a result that is being read. */
  private final RealStatement described = new RealStatement();

  GuardedPreparedStatement(
      Connection connection, Session session, int type, int holdability, String sql, int parameters)
      throws SQLException {
    super(connection, session, type, holdability, parameters);
    this.sql = sql;
    setPoolable(true);
  }

  @Override
  public ResultSet executeQuery() throws SQLException {
    int unset = firstUnset();
    if (unset > 0) {
      checkOpen();
      throw session
          .gate()
          .refuse(
              sql,
              new Refusal(
                  RefusalCode.UNSUPPORTED_CALL,
                  "Parameter " + unset + " has no value.",
                  "Set every parameter before executing."));
    }
    return query(call(sql, plainValues()), run -> executed.readyFor(run).executeQuery());
  }

  @Override
  public boolean execute() throws SQLException {
    if (super.runIfSetUp(sql)) {
      return false;
    }
    executeQuery();
    return true;
  }

  @Override
  boolean runIfSetUp(@Nullable String otherSql) {
    return false;
  }

  @Override
  public ResultSet executeQuery(String otherSql) throws SQLException {
    checkOpen();
    throw session
        .gate()
        .refuse(
            otherSql,
            new Refusal(
                RefusalCode.UNSUPPORTED_CALL,
                "A prepared statement runs only the SQL that it was prepared with.",
                "Use createStatement for other SQL."));
  }

  @Override
  public int executeUpdate() throws SQLException {
    if (!super.runIfSetUp(sql)) {
      throw refuseUpdate(sql);
    }
    return 0;
  }

  @Override
  public long executeLargeUpdate() throws SQLException {
    return executeUpdate();
  }

  @Override
  public void addBatch() throws SQLException {
    throw refuseUpdate(sql);
  }

  @Override
  public @Nullable ResultSetMetaData getMetaData() throws SQLException {
    ResultSet open = getResultSet();
    if (open != null && !open.isClosed()) {
      return open.getMetaData();
    }
    return describe(
            (statement, rewritten) -> Optional.ofNullable(session.setup().describe(statement)))
        .map(this::guard)
        .orElse(null);
  }

  @Override
  public ParameterMetaData getParameterMetaData() throws SQLException {
    checkOpen();
    return new MappedParameterMetaData(parameterCount(), this);
  }

  /** What a real statement for the rewritten SQL is asked. */
  interface Question<R> {
    R ask(PreparedStatement statement, Rewritten rewritten) throws SQLException;
  }

  /** Describing sends the SQL to the database, so it is checked and recorded like an execution. */
  <R> R describe(Question<R> question) throws SQLException {
    checkOpen();
    // Describing may bind values of its own, so the guard must not rely on the callers' types.
    List<@Nullable Object> unknown = Collections.nCopies(parameterCount(), null);
    Execution run = start(session.gate().admit(call(sql, unknown)));
    R answer = run.step(it -> question.ask(described.readyFor(it), it.rewritten()), run);
    run.finish(0, false);
    return answer;
  }

  @Override
  public void close() throws SQLException {
    try (executed;
        described) {
      super.close();
    }
  }

  @Override
  public String toString() {
    return sql;
  }

  private final class RealStatement implements AutoCloseable {
    private @Nullable PreparedStatement real;
    private String realSql = "";

    PreparedStatement readyFor(Execution run) throws SQLException {
      String wanted = run.rewritten().sql();
      if (real == null || real.isClosed() || !wanted.equals(realSql)) {
        close();
        session.link().checkPreparesVerbatim(wanted);
        real =
            session
                .real()
                .prepareStatement(
                    wanted,
                    getResultSetType(),
                    ResultSet.CONCUR_READ_ONLY,
                    getResultSetHoldability());
        realSql = wanted;
      }
      replay(real, run.rewritten().parameterSources());
      return configured(real, run);
    }

    @Override
    public void close() throws SQLException {
      try (PreparedStatement old = real) {
        real = null;
      }
    }
  }
}
