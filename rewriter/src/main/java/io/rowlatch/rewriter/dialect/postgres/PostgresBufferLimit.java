package io.rowlatch.rewriter.dialect.postgres;

import io.rowlatch.rewriter.dialect.BufferLimit;
import java.lang.reflect.Field;
import java.sql.Connection;
import java.sql.SQLException;

/**
 * pgjdbc's {@code maxResultBuffer}, which it checks before it allocates a row. The property is read
 * only at connect, and roles differ, so the value is set in its field.
 */
final class PostgresBufferLimit implements BufferLimit {
  private static final String NAME = "maxResultBuffer";
  private static final long UNLIMITED = -1;

  private final Object stream;
  private final Field limit;
  private final long configured;

  PostgresBufferLimit(Connection connection) throws ReflectiveOperationException {
    Object executor = connection.getClass().getMethod("getQueryExecutor").invoke(connection);
    stream = accessible(executor.getClass().getSuperclass(), "pgStream").get(executor);
    limit = accessible(stream.getClass(), NAME);
    configured = limit.getLong(stream);
  }

  @Override
  public void impose(long bytes) throws SQLException {
    set(configured == UNLIMITED ? bytes : Math.min(bytes, configured));
  }

  @Override
  public void lift() throws SQLException {
    set(configured);
  }

  @Override
  public boolean caused(SQLException error) {
    return "08S01".equals(error.getSQLState()) && String.valueOf(error.getMessage()).contains(NAME);
  }

  private void set(long bytes) throws SQLException {
    try {
      limit.setLong(stream, bytes);
    } catch (IllegalAccessException failure) {
      throw new SQLException(NAME + " could not be set.", failure);
    }
  }

  private static Field accessible(Class<?> owner, String name) throws NoSuchFieldException {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
