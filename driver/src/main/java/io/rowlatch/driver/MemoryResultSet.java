package io.rowlatch.driver;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Date;
import java.sql.NClob;
import java.sql.ResultSetMetaData;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.SQLXML;
import java.sql.Statement;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.Calendar;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A result of metadata: text, numbers and booleans, held in memory, with no statement. */
final class MemoryResultSet extends ReadOnlyResultSet implements Scrolling {
  private final Heading heading;
  private final List<Row> rows;
  private int position;
  private boolean wasNull;
  private boolean closed;

  /**
   * @param standard the columns to report if there is no row; rows bring the real driver's own
   */
  MemoryResultSet(Heading standard, List<Row> rows) {
    this.heading = rows.isEmpty() ? standard : rows.get(0).heading();
    this.rows = rows;
  }

  @Override
  public int position() {
    return position;
  }

  @Override
  public int size() {
    return rows.size();
  }

  @Override
  public boolean moveTo(long target) throws SQLException {
    Errors.requireOpen(this);
    position = (int) Math.max(0, Math.min(target, rows.size() + 1));
    return getRow() != 0;
  }

  @Override
  public int findColumn(String label) throws SQLException {
    return heading.indexOf(label) + 1;
  }

  @Override
  public @Nullable Object getObject(int column) throws SQLException {
    if (getRow() == 0) {
      throw Errors.misuse("The result is not on a row.");
    }
    if (column < 1 || column > heading.size()) {
      throw Errors.invalidArgument("The result has no column " + column + ".");
    }
    Object value = rows.get(position - 1).get(column - 1);
    wasNull = value == null;
    return value;
  }

  @Override
  public @Nullable Object getObject(int column, Map<String, Class<?>> map) throws SQLException {
    return getObject(column);
  }

  @Override
  public <T> @Nullable T getObject(int column, Class<T> type) throws SQLException {
    Object value = getObject(column);
    if (value == null || type.isInstance(value)) {
      return type.cast(value);
    } else if (type == String.class) {
      return type.cast(getString(column));
    } else if (type == Integer.class) {
      return type.cast(getInt(column));
    } else if (type == Long.class) {
      return type.cast(getLong(column));
    } else if (type == Short.class) {
      return type.cast(getShort(column));
    } else if (type == Boolean.class) {
      return type.cast(getBoolean(column));
    }
    throw holdsNo(type);
  }

  @Override
  public boolean wasNull() {
    return wasNull;
  }

  @Override
  public @Nullable String getString(int column) throws SQLException {
    return getObject(column) == null ? null : rows.get(position - 1).text(column - 1);
  }

  @Override
  public @Nullable BigDecimal getBigDecimal(int column) throws SQLException {
    Object value = getObject(column);
    if (value instanceof Boolean truth) {
      return truth ? BigDecimal.ONE : BigDecimal.ZERO;
    }
    try {
      return value == null ? null : new BigDecimal(value.toString());
    } catch (NumberFormatException notANumber) {
      throw holdsNo(Number.class);
    }
  }

  private BigDecimal number(int column) throws SQLException {
    return Objects.requireNonNullElse(getBigDecimal(column), BigDecimal.ZERO);
  }

  @Override
  public boolean getBoolean(int column) throws SQLException {
    return getObject(column) instanceof String text
        ? Set.of("1", "t", "true", "y", "yes").contains(text.toLowerCase(Locale.ROOT))
        : number(column).signum() != 0;
  }

  @Override
  public byte @Nullable [] getBytes(int column) throws SQLException {
    String text = getString(column);
    return text == null ? null : text.getBytes(StandardCharsets.UTF_8);
  }

  @Override
  public @Nullable InputStream getBinaryStream(int column) throws SQLException {
    byte[] bytes = getBytes(column);
    return bytes == null ? null : new ByteArrayInputStream(bytes);
  }

  @Override
  public @Nullable Reader getCharacterStream(int column) throws SQLException {
    String text = getString(column);
    return text == null ? null : new StringReader(text);
  }

  @Override
  public ResultSetMetaData getMetaData() throws SQLException {
    return heading.toMetaData();
  }

  @Override
  public void close() {
    closed = true;
  }

  @Override
  public boolean isClosed() {
    return closed;
  }

  private static SQLException holdsNo(Class<?> type) {
    return Errors.invalidArgument("This column cannot be read as " + type.getSimpleName() + ".");
  }

  @Override
  public byte getByte(int column) throws SQLException {
    return number(column).byteValue();
  }

  @Override
  public short getShort(int column) throws SQLException {
    return number(column).shortValue();
  }

  @Override
  public int getInt(int column) throws SQLException {
    return number(column).intValue();
  }

  @Override
  public long getLong(int column) throws SQLException {
    return number(column).longValue();
  }

  @Override
  public float getFloat(int column) throws SQLException {
    return number(column).floatValue();
  }

  @Override
  public double getDouble(int column) throws SQLException {
    return number(column).doubleValue();
  }

  @Deprecated
  @Override
  public @Nullable BigDecimal getBigDecimal(int column, int scale) throws SQLException {
    BigDecimal value = getBigDecimal(column);
    return value == null ? null : value.setScale(scale, RoundingMode.HALF_UP);
  }

  @Override
  public @Nullable String getNString(int column) throws SQLException {
    return getString(column);
  }

  @Override
  public @Nullable Reader getNCharacterStream(int column) throws SQLException {
    return getCharacterStream(column);
  }

  @Override
  public @Nullable InputStream getAsciiStream(int column) throws SQLException {
    return getBinaryStream(column);
  }

  @Deprecated
  @Override
  public @Nullable InputStream getUnicodeStream(int column) throws SQLException {
    throw Errors.unsupportedCall("getUnicodeStream", "Use getCharacterStream.");
  }

  @Override
  public @Nullable Blob getBlob(int column) throws SQLException {
    return LargeValues.blob(getBytes(column));
  }

  @Override
  public @Nullable Clob getClob(int column) throws SQLException {
    return getNClob(column);
  }

  @Override
  public @Nullable NClob getNClob(int column) throws SQLException {
    return LargeValues.clob(getString(column));
  }

  @Override
  public @Nullable Date getDate(int column) throws SQLException {
    return getObject(column, Date.class);
  }

  @Override
  public @Nullable Date getDate(int column, Calendar calendar) throws SQLException {
    return getDate(column);
  }

  @Override
  public @Nullable Time getTime(int column) throws SQLException {
    return getObject(column, Time.class);
  }

  @Override
  public @Nullable Time getTime(int column, Calendar calendar) throws SQLException {
    return getTime(column);
  }

  @Override
  public @Nullable Timestamp getTimestamp(int column) throws SQLException {
    return getObject(column, Timestamp.class);
  }

  @Override
  public @Nullable Timestamp getTimestamp(int column, Calendar calendar) throws SQLException {
    return getTimestamp(column);
  }

  @Override
  public @Nullable Array getArray(int column) throws SQLException {
    return getObject(column, Array.class);
  }

  @Override
  public @Nullable URL getURL(int column) throws SQLException {
    return getObject(column, URL.class);
  }

  @Override
  public @Nullable RowId getRowId(int column) throws SQLException {
    return getObject(column, RowId.class);
  }

  @Override
  public @Nullable SQLXML getSQLXML(int column) throws SQLException {
    return getObject(column, SQLXML.class);
  }

  @Override
  public @Nullable Statement getStatement() {
    return null;
  }

  @Override
  public @Nullable SQLWarning getWarnings() {
    return null;
  }

  @Override
  public void clearWarnings() {}

  @Override
  public void setFetchDirection(int direction) {}

  @Override
  public int getFetchDirection() {
    return FETCH_FORWARD;
  }

  @Override
  public int getFetchSize() {
    return 0;
  }

  @Override
  public int getHoldability() {
    return HOLD_CURSORS_OVER_COMMIT;
  }
}
