package io.rowlatch.driver;

import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.NClob;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The getters through which a real driver would hand out a live object, or run SQL of its own: it
 * may take a number for a large object's id, and a string for the name of a cursor to fetch.
 */
abstract class GuardedValues extends ForwardingResultSet {
  private @Nullable Integer @Nullable [] columnTypes;

  GuardedValues(ResultSet real) {
    super(real);
  }

  @Override
  public ResultSetMetaData getMetaData() throws SQLException {
    ResultSetMetaData columns = real.getMetaData();
    return getStatement() instanceof GuardedStatement statement
        ? statement.guard(columns)
        : new ForwardingResultSetMetaData(columns);
  }

  @Override
  public @Nullable Object getObject(int column) throws SQLException {
    return isCursor(column) ? real.getString(column) : detach(real.getObject(column));
  }

  @Override
  public @Nullable Object getObject(int column, @Nullable Map<String, Class<?>> map)
      throws SQLException {
    if (map != null && !map.isEmpty()) {
      throw Errors.unsupportedCall("getObject with a type map");
    }
    return getObject(column);
  }

  @Override
  public <T> @Nullable T getObject(int column, Class<T> type) throws SQLException {
    Object value;
    if (type == Blob.class) {
      value = getBlob(column);
    } else if (type == Clob.class || type == NClob.class) {
      value = getNClob(column);
    } else {
      value = isCursor(column) ? real.getString(column) : detach(real.getObject(column, type));
    }
    if (value == null) {
      return null;
    }
    // Class.cast knows nothing of boxing, and drivers accept int.class for Integer.class.
    if (type.isPrimitive()) {
      return real.getObject(column, type);
    }
    if (!type.isInstance(value)) {
      throw Errors.unsupportedCall("getObject as " + type.getName());
    }
    return type.cast(value);
  }

  @Override
  public @Nullable Array getArray(int column) throws SQLException {
    return GuardedArray.of(real.getArray(column));
  }

  @Override
  public @Nullable Blob getBlob(int column) throws SQLException {
    refuseLargeObjectId(column);
    return LargeValues.blob(real.getBytes(column));
  }

  @Override
  public @Nullable Clob getClob(int column) throws SQLException {
    return getNClob(column);
  }

  @Override
  public @Nullable NClob getNClob(int column) throws SQLException {
    refuseLargeObjectId(column);
    return LargeValues.clob(real.getString(column));
  }

  private void refuseLargeObjectId(int column) throws SQLException {
    int type = typeOf(column);
    if ((type == Types.BIGINT || type == Types.INTEGER) && real.getObject(column) != null) {
      throw Errors.unsupportedCall(
          "Reading a large object by its id", "Select a binary or text column instead.");
    }
  }

  private boolean isCursor(int column) throws SQLException {
    return typeOf(column) == Types.REF_CURSOR;
  }

  private int typeOf(int column) throws SQLException {
    if (columnTypes == null) {
      columnTypes = new Integer[real.getMetaData().getColumnCount()];
    }
    if (column < 1 || column > columnTypes.length) {
      throw Errors.invalidArgument("The result has no column " + column + ".");
    }
    Integer type = columnTypes[column - 1];
    if (type == null) {
      type = real.getMetaData().getColumnType(column);
      columnTypes[column - 1] = type;
    }
    return type;
  }

  private static @Nullable Object detach(@Nullable Object value) {
    // Testing for a class is far cheaper than failing a test for an interface.
    if (value instanceof Number || value instanceof String) {
      return value;
    }
    return value instanceof Array array ? GuardedArray.of(array) : value;
  }
}
