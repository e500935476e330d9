package io.rowlatch.driver;

import static io.rowlatch.driver.ParameterValues.WHOLE;

import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.net.URL;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.Date;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.Ref;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLType;
import java.sql.SQLXML;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records setter calls, to replay them on a real statement. Mutable values are copied. Streams and
 * large objects become bytes and text, since a stream can be read only once, and a real driver may
 * write a Blob to the database in order to bind it.
 */
abstract class RecordedParameters extends GuardedStatement implements PreparedStatement {
  private interface Setter {
    void set(PreparedStatement real, int placeholder) throws SQLException;
  }

  /**
   * @param plainValue as {@link Request} takes it
   */
  private record Binding(@Nullable Object plainValue, Setter setter) {}

  private final @Nullable Binding[] bindings;

  RecordedParameters(Connection connection, Session session, int type, int holdability, int count) {
    super(connection, session, type, holdability);
    bindings = new Binding[count];
  }

  final int parameterCount() {
    return bindings.length;
  }

  /** 0 if all are set. */
  final int firstUnset() {
    return Arrays.asList(bindings).indexOf(null) + 1;
  }

  final List<@Nullable Object> plainValues() {
    List<@Nullable Object> values = new ArrayList<>(bindings.length);
    for (Binding binding : bindings) {
      values.add(binding == null ? null : binding.plainValue());
    }
    return values;
  }

  final void replay(PreparedStatement real, List<Integer> sources) throws SQLException {
    real.clearParameters();
    for (int placeholder = 1; placeholder <= sources.size(); placeholder++) {
      Binding binding = bindings[sources.get(placeholder - 1) - 1];
      if (binding != null) {
        binding.setter().set(real, placeholder);
      }
    }
  }

  final void checkIndex(int index) throws SQLException {
    checkOpen();
    if (index < 1 || index > bindings.length) {
      throw Errors.invalidArgument(
          "There is no parameter " + index + ": the statement has " + bindings.length + ".");
    }
  }

  private void bind(int index, @Nullable Object plainValue, Setter setter) throws SQLException {
    checkIndex(index);
    bindings[index - 1] = new Binding(plainValue, setter);
  }

  @Override
  public void clearParameters() throws SQLException {
    checkOpen();
    Arrays.fill(bindings, null);
  }

  @Override
  public void setNull(int index, int type) throws SQLException {
    bind(index, null, (real, at) -> real.setNull(at, ParameterValues.inlineType(type)));
  }

  @Override
  public void setNull(int index, int type, String typeName) throws SQLException {
    bind(index, null, (real, at) -> real.setNull(at, ParameterValues.inlineType(type), typeName));
  }

  @Override
  public void setObject(int index, @Nullable Object value) throws SQLException {
    Object kept = ParameterValues.detached(value);
    bind(index, kept, (real, at) -> real.setObject(at, kept));
  }

  @Override
  public void setObject(int index, @Nullable Object value, int type) throws SQLException {
    Object kept = ParameterValues.detached(value);
    bind(index, null, (real, at) -> real.setObject(at, kept, ParameterValues.inlineType(type)));
  }

  @Override
  public void setObject(int index, @Nullable Object value, int type, int scale)
      throws SQLException {
    Object kept = ParameterValues.detached(value);
    bind(
        index,
        null,
        (real, at) -> real.setObject(at, kept, ParameterValues.inlineType(type), scale));
  }

  @Override
  public void setObject(int index, @Nullable Object value, SQLType type) throws SQLException {
    setObject(index, value, type.getVendorTypeNumber());
  }

  @Override
  public void setObject(int index, @Nullable Object value, SQLType type, int scale)
      throws SQLException {
    setObject(index, value, type.getVendorTypeNumber(), scale);
  }

  @Override
  public void setArray(int index, @Nullable Array value) throws SQLException {
    bind(index, null, (real, at) -> real.setArray(at, GuardedArray.unwrapped(value)));
  }

  @Override
  public void setRef(int index, Ref value) throws SQLException {
    throw Errors.unsupportedCall("setRef");
  }

  @Override
  public void setBoolean(int index, boolean value) throws SQLException {
    bind(index, value, (real, at) -> real.setBoolean(at, value));
  }

  @Override
  public void setByte(int index, byte value) throws SQLException {
    bind(index, value, (real, at) -> real.setByte(at, value));
  }

  @Override
  public void setShort(int index, short value) throws SQLException {
    bind(index, value, (real, at) -> real.setShort(at, value));
  }

  @Override
  public void setInt(int index, int value) throws SQLException {
    bind(index, value, (real, at) -> real.setInt(at, value));
  }

  @Override
  public void setLong(int index, long value) throws SQLException {
    bind(index, value, (real, at) -> real.setLong(at, value));
  }

  @Override
  public void setFloat(int index, float value) throws SQLException {
    bind(index, null, (real, at) -> real.setFloat(at, value));
  }

  @Override
  public void setDouble(int index, double value) throws SQLException {
    bind(index, null, (real, at) -> real.setDouble(at, value));
  }

  @Override
  public void setBigDecimal(int index, @Nullable BigDecimal value) throws SQLException {
    bind(index, value, (real, at) -> real.setBigDecimal(at, value));
  }

  @Override
  public void setString(int index, @Nullable String value) throws SQLException {
    bind(index, value, (real, at) -> real.setString(at, value));
  }

  @Override
  public void setNString(int index, @Nullable String value) throws SQLException {
    bind(index, null, (real, at) -> real.setNString(at, value));
  }

  @Override
  public void setURL(int index, @Nullable URL value) throws SQLException {
    bind(index, null, (real, at) -> real.setURL(at, value));
  }

  @Override
  public void setRowId(int index, @Nullable RowId value) throws SQLException {
    bind(index, null, (real, at) -> real.setRowId(at, value));
  }

  @Override
  public void setSQLXML(int index, @Nullable SQLXML value) throws SQLException {
    bind(index, null, (real, at) -> real.setSQLXML(at, value));
  }

  @Override
  public void setBytes(int index, byte @Nullable [] value) throws SQLException {
    byte[] kept = ParameterValues.copy(value, byte[].class);
    bind(index, null, (real, at) -> real.setBytes(at, kept));
  }

  @Override
  public void setDate(int index, @Nullable Date value) throws SQLException {
    Date kept = ParameterValues.copy(value, Date.class);
    bind(index, kept, (real, at) -> real.setDate(at, kept));
  }

  @Override
  public void setDate(int index, @Nullable Date value, @Nullable Calendar calendar)
      throws SQLException {
    Date kept = ParameterValues.copy(value, Date.class);
    Calendar zone = ParameterValues.copy(calendar, Calendar.class);
    bind(index, kept, (real, at) -> real.setDate(at, kept, zone));
  }

  @Override
  public void setTime(int index, @Nullable Time value) throws SQLException {
    Time kept = ParameterValues.copy(value, Time.class);
    bind(index, null, (real, at) -> real.setTime(at, kept));
  }

  @Override
  public void setTime(int index, @Nullable Time value, @Nullable Calendar calendar)
      throws SQLException {
    Time kept = ParameterValues.copy(value, Time.class);
    Calendar zone = ParameterValues.copy(calendar, Calendar.class);
    bind(index, null, (real, at) -> real.setTime(at, kept, zone));
  }

  @Override
  public void setTimestamp(int index, @Nullable Timestamp value) throws SQLException {
    Timestamp kept = ParameterValues.copy(value, Timestamp.class);
    bind(index, kept, (real, at) -> real.setTimestamp(at, kept));
  }

  @Override
  public void setTimestamp(int index, @Nullable Timestamp value, @Nullable Calendar calendar)
      throws SQLException {
    Timestamp kept = ParameterValues.copy(value, Timestamp.class);
    Calendar zone = ParameterValues.copy(calendar, Calendar.class);
    bind(index, kept, (real, at) -> real.setTimestamp(at, kept, zone));
  }

  @Override
  public void setAsciiStream(int index, @Nullable InputStream value, int length)
      throws SQLException {
    setString(index, ParameterValues.ascii(value, length));
  }

  @Override
  public void setAsciiStream(int index, @Nullable InputStream value, long length)
      throws SQLException {
    setString(index, ParameterValues.ascii(value, length));
  }

  @Override
  public void setAsciiStream(int index, @Nullable InputStream value) throws SQLException {
    setString(index, ParameterValues.ascii(value, WHOLE));
  }

  @Override
  public void setBinaryStream(int index, @Nullable InputStream value, int length)
      throws SQLException {
    setBytes(index, ParameterValues.bytes(value, length));
  }

  @Override
  public void setBinaryStream(int index, @Nullable InputStream value, long length)
      throws SQLException {
    setBytes(index, ParameterValues.bytes(value, length));
  }

  @Override
  public void setBinaryStream(int index, @Nullable InputStream value) throws SQLException {
    setBytes(index, ParameterValues.bytes(value, WHOLE));
  }

  @Override
  public void setBlob(int index, @Nullable InputStream value, long length) throws SQLException {
    setBytes(index, ParameterValues.bytes(value, length));
  }

  @Override
  public void setBlob(int index, @Nullable InputStream value) throws SQLException {
    setBytes(index, ParameterValues.bytes(value, WHOLE));
  }

  @Override
  public void setCharacterStream(int index, @Nullable Reader value, int length)
      throws SQLException {
    setString(index, ParameterValues.text(value, length));
  }

  @Override
  public void setCharacterStream(int index, @Nullable Reader value, long length)
      throws SQLException {
    setString(index, ParameterValues.text(value, length));
  }

  @Override
  public void setCharacterStream(int index, @Nullable Reader value) throws SQLException {
    setString(index, ParameterValues.text(value, WHOLE));
  }

  @Override
  public void setNCharacterStream(int index, @Nullable Reader value, long length)
      throws SQLException {
    setString(index, ParameterValues.text(value, length));
  }

  @Override
  public void setNCharacterStream(int index, @Nullable Reader value) throws SQLException {
    setString(index, ParameterValues.text(value, WHOLE));
  }

  @Override
  public void setClob(int index, @Nullable Reader value, long length) throws SQLException {
    setString(index, ParameterValues.text(value, length));
  }

  @Override
  public void setClob(int index, @Nullable Reader value) throws SQLException {
    setString(index, ParameterValues.text(value, WHOLE));
  }

  @Override
  public void setNClob(int index, @Nullable Reader value, long length) throws SQLException {
    setString(index, ParameterValues.text(value, length));
  }

  @Override
  public void setNClob(int index, @Nullable Reader value) throws SQLException {
    setString(index, ParameterValues.text(value, WHOLE));
  }

  @Deprecated
  @Override
  public void setUnicodeStream(int index, InputStream value, int length) throws SQLException {
    throw Errors.unsupportedCall("setUnicodeStream");
  }

  @Override
  public void setBlob(int index, @Nullable Blob value) throws SQLException {
    setBinaryStream(index, value == null ? null : value.getBinaryStream());
  }

  @Override
  public void setClob(int index, @Nullable Clob value) throws SQLException {
    setCharacterStream(index, value == null ? null : value.getCharacterStream());
  }

  @Override
  public void setNClob(int index, @Nullable NClob value) throws SQLException {
    setClob(index, value);
  }
}
