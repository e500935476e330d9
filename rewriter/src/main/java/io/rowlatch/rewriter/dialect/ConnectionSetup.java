package io.rowlatch.rewriter.dialect;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that is particular to an engine about opening a connection and keeping it harmless. */
public interface ConnectionSetup {
  /** The vendor's driver, for class loaders in which it has not registered itself. */
  String driverClassName();

  /** Splits a URL by this engine's parameter style. */
  default JdbcUrl parse(String url) {
    return JdbcUrl.withQuery(url);
  }

  /**
   * Returns what the real driver may be given. Properties that change how text is read, run SQL,
   * write or reconnect are overridden, or refused where that would lose what the user meant.
   */
  Endpoint vet(Endpoint requested);

  /** The URL with no parameter, user or password: fit for logs and for the audit trail. */
  default String publicUrl(JdbcUrl url) {
    return url.withoutUserInfo();
  }

  /** Turns on the server's own read-only mode and time limit, on a connection just opened. */
  void restrict(Connection connection, Duration timeout) throws SQLException;

  /** Changes the server's time limit. A rollback of the open transaction may undo it. */
  default void limitTime(Connection connection, Duration timeout) throws SQLException {}

  /**
   * Finds the real driver's own means to bound what it buffers. JDBC has none.
   *
   * @param connection the vendor's own object
   */
  BufferLimit bufferLimit(Connection connection) throws ReflectiveOperationException;

  /** Whether a connection with autocommit off has read or written since its last commit. */
  boolean isInTransaction(Connection connection) throws SQLException;

  /**
   * Does for a connection that someone else opened what {@link #vet} does for properties: refuses
   * it if the server might read other text than the guard did. It runs with autocommit on.
   *
   * @return what undoes a later {@link #restrict}
   */
  Restore inspect(Connection connection, Syntax syntax) throws SQLException;

  /** Whether a driver whose properties are unknown is sure to prepare this text as it stands. */
  default boolean preparesVerbatim(Connection connection, String sql) {
    return true;
  }

  SessionSql sessionSql();

  /** The schemas in which the server looks for a bare table name, in order. */
  List<String> searchPath(Connection connection) throws SQLException;

  /** Equal for two connections only if they see the same definitions. Holds no password. */
  default List<Object> databaseKey(Endpoint endpoint, Connection connection) throws SQLException {
    return List.of(
        publicUrl(endpoint.url()),
        endpoint.settingsWithoutSecrets(),
        String.valueOf(connection.getMetaData().getUserName()));
  }

  /** The schema of a {@link RelationName}, given the two qualifiers that JDBC metadata reports. */
  default @Nullable String schemaOf(@Nullable String jdbcCatalog, @Nullable String jdbcSchema) {
    return jdbcSchema != null ? jdbcSchema : jdbcCatalog;
  }

  /** Stops a statement from another thread, whether it is executing or its rows are being read. */
  default void cancel(Connection connection, Statement statement) throws SQLException {
    statement.cancel();
  }

  /** Whether a cancel stops all open statements, and stays in force until they are closed. */
  default boolean cancelsWholeConnection() {
    return false;
  }

  /** Whether a statement's warnings are those of whatever its connection ran last. */
  default boolean sharesWarnings() {
    return false;
  }

  /** Whether a fetch size has an effect, and a fetch by it can be cancelled. */
  default boolean fetchesInBatches() {
    return true;
  }

  /** The columns of a statement that has not run, and whose parameters may be unset. */
  default @Nullable ResultSetMetaData describe(PreparedStatement statement) throws SQLException {
    return statement.getMetaData();
  }

  /** The names in the driver's {@code getTypeInfo} that come from the database's definitions. */
  default Set<String> userDefinedTypes(Connection connection) throws SQLException {
    return Set.of();
  }

  /** Whether the error is one that the time limit set by {@link #restrict} gives. */
  default boolean reportsTimeout(SQLException error) {
    return false;
  }

  /** Whether the error says that a table or column does not exist. */
  boolean reportsMissingName(SQLException error);
}
