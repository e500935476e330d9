package io.rowlatch.driver;

import java.io.InputStream;
import java.io.Reader;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.net.URL;
import java.sql.Date;
import java.sql.ResultSet;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLXML;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.Calendar;
import org.jspecify.annotations.Nullable;

/** The calls on a result that need no decision. */
abstract class ForwardingResultSet extends ReadOnlyResultSet {
  /** Answers as a closed result must, which not every driver's does. */
  private static final ResultSet CLOSED =
      (ResultSet)
          Proxy.newProxyInstance(
              ForwardingResultSet.class.getClassLoader(),
              new Class<?>[] {ResultSet.class},
              (proxy, method, arguments) ->
                  switch (method.getName()) {
                    case "isClosed" -> true;
                    case "close" -> null;
                    default -> throw Errors.closedResult();
                  });

  ResultSet real;

  ForwardingResultSet(ResultSet real) {
    this.real = real;
  }

  /** Lets go of it too: a driver may use the same object for its statement's next result. */
  final void closeReal() throws SQLException {
    try (ResultSet open = real) {
      real = CLOSED;
    }
  }

  @Override
  public boolean wasNull() throws SQLException {
    return real.wasNull();
  }

  @Override
  public @Nullable String getString(int columnIndex) throws SQLException {
    return real.getString(columnIndex);
  }

  @Override
  public boolean getBoolean(int columnIndex) throws SQLException {
    return real.getBoolean(columnIndex);
  }

  @Override
  public byte getByte(int columnIndex) throws SQLException {
    return real.getByte(columnIndex);
  }

  @Override
  public short getShort(int columnIndex) throws SQLException {
    return real.getShort(columnIndex);
  }

  @Override
  public int getInt(int columnIndex) throws SQLException {
    return real.getInt(columnIndex);
  }

  @Override
  public long getLong(int columnIndex) throws SQLException {
    return real.getLong(columnIndex);
  }

  @Override
  public float getFloat(int columnIndex) throws SQLException {
    return real.getFloat(columnIndex);
  }

  @Override
  public double getDouble(int columnIndex) throws SQLException {
    return real.getDouble(columnIndex);
  }

  @Deprecated
  @Override
  public @Nullable BigDecimal getBigDecimal(int columnIndex, int scale) throws SQLException {
    return real.getBigDecimal(columnIndex, scale);
  }

  @Override
  public byte @Nullable [] getBytes(int columnIndex) throws SQLException {
    return real.getBytes(columnIndex);
  }

  @Override
  public @Nullable Date getDate(int columnIndex) throws SQLException {
    return real.getDate(columnIndex);
  }

  @Override
  public @Nullable Time getTime(int columnIndex) throws SQLException {
    return real.getTime(columnIndex);
  }

  @Override
  public @Nullable Timestamp getTimestamp(int columnIndex) throws SQLException {
    return real.getTimestamp(columnIndex);
  }

  @Override
  public @Nullable InputStream getAsciiStream(int columnIndex) throws SQLException {
    return real.getAsciiStream(columnIndex);
  }

  @Deprecated
  @Override
  public @Nullable InputStream getUnicodeStream(int columnIndex) throws SQLException {
    return real.getUnicodeStream(columnIndex);
  }

  @Override
  public @Nullable InputStream getBinaryStream(int columnIndex) throws SQLException {
    return real.getBinaryStream(columnIndex);
  }

  @Override
  public void clearWarnings() throws SQLException {
    real.clearWarnings();
  }

  @Override
  public int findColumn(String columnLabel) throws SQLException {
    return real.findColumn(columnLabel);
  }

  @Override
  public @Nullable Reader getCharacterStream(int columnIndex) throws SQLException {
    return real.getCharacterStream(columnIndex);
  }

  @Override
  public @Nullable BigDecimal getBigDecimal(int columnIndex) throws SQLException {
    return real.getBigDecimal(columnIndex);
  }

  @Override
  public void setFetchDirection(int direction) throws SQLException {
    real.setFetchDirection(direction);
  }

  @Override
  public int getFetchDirection() throws SQLException {
    return real.getFetchDirection();
  }

  @Override
  public int getFetchSize() throws SQLException {
    return real.getFetchSize();
  }

  @Override
  public @Nullable Date getDate(int columnIndex, Calendar cal) throws SQLException {
    return real.getDate(columnIndex, cal);
  }

  @Override
  public @Nullable Time getTime(int columnIndex, Calendar cal) throws SQLException {
    return real.getTime(columnIndex, cal);
  }

  @Override
  public @Nullable Timestamp getTimestamp(int columnIndex, Calendar cal) throws SQLException {
    return real.getTimestamp(columnIndex, cal);
  }

  @Override
  public @Nullable URL getURL(int columnIndex) throws SQLException {
    return real.getURL(columnIndex);
  }

  @Override
  public @Nullable RowId getRowId(int columnIndex) throws SQLException {
    return real.getRowId(columnIndex);
  }

  @Override
  public int getHoldability() throws SQLException {
    return real.getHoldability();
  }

  @Override
  public boolean isClosed() throws SQLException {
    return real.isClosed();
  }

  @Override
  public @Nullable SQLXML getSQLXML(int columnIndex) throws SQLException {
    return real.getSQLXML(columnIndex);
  }

  @Override
  public @Nullable String getNString(int columnIndex) throws SQLException {
    return real.getNString(columnIndex);
  }

  @Override
  public @Nullable Reader getNCharacterStream(int columnIndex) throws SQLException {
    return real.getNCharacterStream(columnIndex);
  }
}
