package io.rowlatch.rewriter.dialect.postgres;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.BufferLimit;
import io.rowlatch.rewriter.dialect.ConnectionSetup;
import io.rowlatch.rewriter.dialect.Endpoint;
import io.rowlatch.rewriter.dialect.PropertyRules;
import io.rowlatch.rewriter.dialect.Restore;
import io.rowlatch.rewriter.dialect.SessionSql;
import io.rowlatch.rewriter.dialect.Syntax;
import java.lang.reflect.InvocationTargetException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Connections through pgjdbc. */
final class PostgresSetup implements ConnectionSetup {
  /**
   * {@code options} and {@code service} pass: whatever they set is overridden by {@link #restrict}
   * or read back with the syntax.
   */
  private static final PropertyRules RULES =
      new PropertyRules()
          // The simple protocol pastes parameters into the text and ignores row limits.
          .force("extended", "preferQueryMode")
          .force("false", "allowEncodingChanges")
          // "always" would switch the session to READ WRITE whenever autocommit goes off.
          .force("transaction", "readOnlyMode")
          .refuse("replication", "opens a connection that takes commands other than SQL");

  private static final String ACTIVE_TRANSACTION = "25001";
  private static final String QUERY_CANCELED = "57014";
  private static final String UNDEFINED_TABLE = "42P01";
  private static final String UNDEFINED_COLUMN = "42703";

  @Override
  public String driverClassName() {
    return "org.postgresql.Driver";
  }

  @Override
  public Endpoint vet(Endpoint requested) {
    return RULES.applyTo(requested);
  }

  @Override
  public void restrict(Connection connection, Duration timeout) throws SQLException {
    // This only changes the BEGIN of explicit transactions; the SET covers autocommit.
    connection.setReadOnly(true);
    try (Statement statement = connection.createStatement()) {
      statement.execute("SET default_transaction_read_only = on; " + timeoutSetting(timeout));
    }
  }

  /** pgjdbc knows from the protocol, and refuses this call inside a transaction. */
  @Override
  public boolean isInTransaction(Connection connection) throws SQLException {
    try {
      connection.setReadOnly(connection.isReadOnly());
      return false;
    } catch (SQLException refused) {
      if (ACTIVE_TRANSACTION.equals(refused.getSQLState())) {
        return true;
      }
      throw refused;
    }
  }

  @Override
  public Restore inspect(Connection connection, Syntax syntax) throws SQLException {
    boolean flaggedReadOnly = connection.isReadOnly();
    try (PreparedStatement statement =
        connection.prepareStatement(
            """
            SELECT pg_catalog.current_query(), ?,
              pg_catalog.current_setting('default_transaction_read_only'),
              pg_catalog.current_setting('statement_timeout')""")) {
      statement.setInt(1, 0);
      try (ResultSet row = statement.executeQuery()) {
        if (!row.next() || !row.getString(1).contains("$1")) {
          throw new Refusal(
              RefusalCode.CONNECTION,
              "The DataSource's driver pastes parameters into the SQL after it was checked.",
              "Take preferQueryMode=simple out of its properties.");
        }
        Restore settings =
            Restore.bySql(
                connection,
                "SET default_transaction_read_only = %s; SET statement_timeout = %s"
                    .formatted(
                        syntax.writer().string(row.getString(3)),
                        syntax.writer().string(row.getString(4))));
        // In this order, since under readOnlyMode=always the flag sets the session too.
        return () -> {
          connection.setReadOnly(flaggedReadOnly);
          settings.run();
        };
      }
    }
  }

  @Override
  public SessionSql sessionSql() {
    return PostgresSessionSql.INSTANCE;
  }

  @Override
  public void limitTime(Connection connection, Duration timeout) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(timeoutSetting(timeout));
    }
  }

  private static String timeoutSetting(Duration timeout) {
    return "SET statement_timeout = " + Math.min(timeout.toMillis(), Integer.MAX_VALUE);
  }

  @Override
  public BufferLimit bufferLimit(Connection connection) throws ReflectiveOperationException {
    return new PostgresBufferLimit(connection);
  }

  @Override
  public List<String> searchPath(Connection connection) throws SQLException {
    return names(connection, "SELECT pg_catalog.unnest(pg_catalog.current_schemas(false))");
  }

  @Override
  public Set<String> userDefinedTypes(Connection connection) throws SQLException {
    return Set.copyOf(
        names(
            connection,
            """
            SELECT typname FROM pg_catalog.pg_type
            EXCEPT SELECT typname FROM pg_catalog.pg_type
              WHERE typnamespace = 'pg_catalog'::pg_catalog.regnamespace"""));
  }

  private static List<String> names(Connection connection, String sql) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(sql)) {
      List<String> names = new ArrayList<>();
      while (result.next()) {
        names.add(result.getString(1));
      }
      return List.copyOf(names);
    }
  }

  @Override
  public boolean reportsTimeout(SQLException error) {
    return QUERY_CANCELED.equals(error.getSQLState());
  }

  /** pgjdbc's {@code Statement.cancel} does nothing while a cursor is being fetched. */
  @Override
  public void cancel(Connection connection, Statement statement) throws SQLException {
    try {
      Connection unpooled = connection.unwrap(Connection.class);
      unpooled.getClass().getMethod("cancelQuery").invoke(unpooled);
    } catch (InvocationTargetException failure) {
      throw new SQLException("The query could not be cancelled.", failure.getCause());
    } catch (ReflectiveOperationException anotherDriver) {
      statement.cancel();
    }
  }

  @Override
  public boolean reportsMissingName(SQLException error) {
    return UNDEFINED_TABLE.equals(error.getSQLState())
        || UNDEFINED_COLUMN.equals(error.getSQLState());
  }
}
