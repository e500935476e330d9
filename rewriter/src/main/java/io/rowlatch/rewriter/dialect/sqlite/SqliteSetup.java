package io.rowlatch.rewriter.dialect.sqlite;

import io.rowlatch.rewriter.dialect.BufferLimit;
import io.rowlatch.rewriter.dialect.ConnectionSetup;
import io.rowlatch.rewriter.dialect.Endpoint;
import io.rowlatch.rewriter.dialect.JdbcUrl;
import io.rowlatch.rewriter.dialect.PropertyRules;
import io.rowlatch.rewriter.dialect.Restore;
import io.rowlatch.rewriter.dialect.SessionSql;
import io.rowlatch.rewriter.dialect.Syntax;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Connections through sqlite-jdbc. There is no server, so the driver's watchdog keeps the time. */
final class SqliteSetup implements ConnectionSetup {
  private static final String SCHEMA = "main";
  private static final int LOCKED = 6;

  /** SQLITE_OPEN_READONLY; without SQLITE_OPEN_CREATE a missing file stays missing. */
  private static final String READ_ONLY = "1";

  private static final PropertyRules RULES =
      new PropertyRules()
          .force(READ_ONLY, "open_mode")
          .force("false", "enable_load_extension", "jdbc.explicit_readonly")
          // The other modes take a write lock.
          .force("DEFERRED", "transaction_mode")
          // These pragmas write to the file or keep it locked.
          .drop("journal_mode", "locking_mode", "user_version", "application_id", "auto_vacuum")
          .drop("default_cache_size", "incremental_vacuum", "page_size", "encoding")
          // These would label a column with the alias that the rewriter gave its table.
          .drop("full_column_names", "short_column_names");

  @Override
  public String driverClassName() {
    return "org.sqlite.JDBC";
  }

  @Override
  public Endpoint vet(Endpoint requested) {
    JdbcUrl url =
        requested
            .url()
            .without(
                parameter -> parameter.name().equals("mode") && parameter.value().startsWith("rw"));
    return RULES.applyTo(new Endpoint(url, requested.properties()));
  }

  @Override
  public String publicUrl(JdbcUrl url) {
    return url.address();
  }

  /** A read-only file still allows temporary tables, and a shared in-memory database anything. */
  @Override
  public void restrict(Connection connection, Duration timeout) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute("PRAGMA query_only = ON");
    }
  }

  /** A checkpoint changes no content, and is refused once the transaction has used the file. */
  @Override
  public boolean isInTransaction(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute("PRAGMA wal_checkpoint(NOOP)");
      return false;
    } catch (SQLException refused) {
      if (refused.getErrorCode() == LOCKED) {
        return true;
      }
      throw refused;
    }
  }

  @Override
  public Restore inspect(Connection connection, Syntax syntax) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery("PRAGMA query_only")) {
      return Restore.bySql(connection, "PRAGMA query_only = " + (row.next() && row.getBoolean(1)));
    }
  }

  @Override
  public SessionSql sessionSql() {
    return SqliteSessionSql.INSTANCE;
  }

  @Override
  public BufferLimit bufferLimit(Connection connection) throws ReflectiveOperationException {
    return new SqliteBufferLimit(connection);
  }

  @Override
  public List<String> searchPath(Connection connection) {
    return List.of(SCHEMA);
  }

  @Override
  public String schemaOf(@Nullable String jdbcCatalog, @Nullable String jdbcSchema) {
    return SCHEMA;
  }

  @Override
  public boolean cancelsWholeConnection() {
    return true;
  }

  @Override
  public boolean fetchesInBatches() {
    return false;
  }

  @Override
  public boolean reportsMissingName(SQLException error) {
    String message = String.valueOf(error.getMessage());
    return message.contains("no such table") || message.contains("no such column");
  }
}
