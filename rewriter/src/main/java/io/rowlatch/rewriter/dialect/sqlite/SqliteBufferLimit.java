package io.rowlatch.rewriter.dialect.sqlite;

import io.rowlatch.rewriter.dialect.BufferLimit;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.SQLException;

/** sqlite-jdbc holds one value at a time, so SQLite's limit on a value's length is the bound. */
final class SqliteBufferLimit implements BufferLimit {
  private static final int SQLITE_LIMIT_LENGTH = 0;
  private static final int SQLITE_TOOBIG = 18;
  private static final int UNCHANGED = -1;

  private final Object database;
  private final Method limit;
  private final int configured;
  private int inForce;

  SqliteBufferLimit(Connection connection) throws ReflectiveOperationException {
    database = connection.getClass().getMethod("getDatabase").invoke(connection);
    limit = database.getClass().getMethod("limit", int.class, int.class);
    configured = (Integer) limit.invoke(database, SQLITE_LIMIT_LENGTH, UNCHANGED);
    inForce = configured;
  }

  /** It is never lifted, since each later step of the statement needs it too. */
  @Override
  public void impose(long bytes) throws SQLException {
    int wanted = (int) Math.min(bytes, configured);
    if (wanted != inForce) {
      try {
        limit.invoke(database, SQLITE_LIMIT_LENGTH, wanted);
      } catch (ReflectiveOperationException failure) {
        throw new SQLException("SQLite's length limit could not be set.", failure);
      }
      inForce = wanted;
    }
  }

  @Override
  public void restore() throws SQLException {
    impose(configured);
  }

  @Override
  public boolean caused(SQLException error) {
    return error.getErrorCode() == SQLITE_TOOBIG;
  }

  @Override
  public boolean breaksConnection() {
    return false;
  }
}
