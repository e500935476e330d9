package io.rowlatch.driver;

import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An array whose {@code getResultSet} leads to no statement. */
final class GuardedArray implements Array {
  private final Array real;

  private GuardedArray(Array real) {
    this.real = real;
  }

  static @Nullable Array of(@Nullable Array real) {
    return real == null ? null : new GuardedArray(real);
  }

  /** For binding it as a parameter. */
  static @Nullable Array unwrapped(@Nullable Array array) {
    return array instanceof GuardedArray guarded ? guarded.real : array;
  }

  @Override
  public ResultSet getResultSet() throws SQLException {
    return new ScrollingResultSet(real.getResultSet(), null);
  }

  @Override
  public ResultSet getResultSet(Map<String, Class<?>> map) throws SQLException {
    return new ScrollingResultSet(real.getResultSet(map), null);
  }

  @Override
  public ResultSet getResultSet(long index, int count) throws SQLException {
    return new ScrollingResultSet(real.getResultSet(index, count), null);
  }

  @Override
  public ResultSet getResultSet(long index, int count, Map<String, Class<?>> map)
      throws SQLException {
    return new ScrollingResultSet(real.getResultSet(index, count, map), null);
  }

  @Override
  public String getBaseTypeName() throws SQLException {
    return real.getBaseTypeName();
  }

  @Override
  public int getBaseType() throws SQLException {
    return real.getBaseType();
  }

  @Override
  public Object getArray() throws SQLException {
    return real.getArray();
  }

  @Override
  public Object getArray(Map<String, Class<?>> map) throws SQLException {
    return real.getArray(map);
  }

  @Override
  public Object getArray(long index, int count) throws SQLException {
    return real.getArray(index, count);
  }

  @Override
  public Object getArray(long index, int count, Map<String, Class<?>> map) throws SQLException {
    return real.getArray(index, count, map);
  }

  @Override
  public void free() throws SQLException {
    real.free();
  }

  @Override
  public String toString() {
    return real.toString();
  }
}
