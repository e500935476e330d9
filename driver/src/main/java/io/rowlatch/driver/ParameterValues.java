package io.rowlatch.driver;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.Calendar;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** Turns what callers bind into values that can be bound again, and that write nothing. */
final class ParameterValues {
  static final long WHOLE = Long.MAX_VALUE;

  private ParameterValues() {}

  static @Nullable Object detached(@Nullable Object value) throws SQLException {
    if (value instanceof Timestamp timestamp) {
      return timestamp.clone();
    } else if (value instanceof Time time) {
      return time.clone();
    } else if (value instanceof java.sql.Date day) {
      return day.clone();
    } else if (value instanceof Date moment) {
      return Date.from(moment.toInstant());
    } else if (value instanceof Calendar calendar) {
      return calendar.clone();
    } else if (value instanceof byte[] bytes) {
      return bytes.clone();
    } else if (value instanceof Array array) {
      return GuardedArray.unwrapped(array);
    } else if (value instanceof Blob blob) {
      return bytes(blob.getBinaryStream(), WHOLE);
    } else if (value instanceof Clob clob) {
      return text(clob.getCharacterStream(), WHOLE);
    } else if (value instanceof InputStream stream) {
      return bytes(stream, WHOLE);
    } else if (value instanceof Reader reader) {
      return text(reader, WHOLE);
    }
    return value;
  }

  static <T> @Nullable T copy(@Nullable T value, Class<T> type) throws SQLException {
    return type.cast(detached(value));
  }

  /** The type that carries the same value inside the statement, in place of a large object. */
  static int inlineType(int type) {
    return switch (type) {
      case Types.BLOB -> Types.VARBINARY;
      case Types.CLOB, Types.NCLOB -> Types.VARCHAR;
      default -> type;
    };
  }

  static byte @Nullable [] bytes(@Nullable InputStream stream, long length) throws SQLException {
    try {
      return stream == null ? null : stream.readNBytes(limit(length));
    } catch (IOException failure) {
      throw unreadable(failure);
    }
  }

  static @Nullable String ascii(@Nullable InputStream stream, long length) throws SQLException {
    byte[] bytes = bytes(stream, length);
    return bytes == null ? null : new String(bytes, StandardCharsets.US_ASCII);
  }

  static @Nullable String text(@Nullable Reader reader, long length) throws SQLException {
    if (reader == null) {
      return null;
    }
    StringWriter text = new StringWriter();
    try {
      reader.transferTo(text);
    } catch (IOException failure) {
      throw unreadable(failure);
    }
    return text.getBuffer().substring(0, Math.min(limit(length), text.getBuffer().length()));
  }

  /** Real drivers take a negative length for "all of it". */
  private static int limit(long length) {
    return length < 0 ? Integer.MAX_VALUE : (int) Math.min(length, Integer.MAX_VALUE);
  }

  private static SQLException unreadable(IOException failure) {
    return new SQLException("The parameter's stream could not be read.", "22000", failure);
  }
}
