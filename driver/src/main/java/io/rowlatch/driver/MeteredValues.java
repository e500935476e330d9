package io.rowlatch.driver;

import java.io.InputStream;
import java.io.Reader;
import java.sql.Array;
import java.sql.Blob;
import java.sql.NClob;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLXML;
import java.time.temporal.Temporal;
import java.util.Arrays;
import java.util.Date;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Measures text and binary values as the caller takes them, which costs next to nothing, where
 * measuring each row would decode every value twice. A character counts as a byte, and a value that
 * is read twice counts once.
 */
abstract class MeteredValues extends GuardedValues {
  private long bytesLeft;

  /** For each column, the last row in which it was counted. */
  private long[] countedIn = new long[16];

  MeteredValues(ResultSet real, ByteCap cap) {
    super(real);
    bytesLeft = cap.bytes();
  }

  /** The current row, from 1. */
  abstract long row();

  /** Ends the result, and returns the refusal to throw. */
  abstract SQLException tooLarge();

  @Override
  public final @Nullable String getString(int column) throws SQLException {
    return counted(column, super.getString(column));
  }

  @Override
  public final @Nullable String getNString(int column) throws SQLException {
    return counted(column, super.getNString(column));
  }

  @Override
  public final byte @Nullable [] getBytes(int column) throws SQLException {
    byte[] value = super.getBytes(column);
    count(column, value == null ? 0 : value.length);
    return value;
  }

  @Override
  public final @Nullable Object getObject(int column) throws SQLException {
    return countedObject(column, super.getObject(column));
  }

  @Override
  public final <T> @Nullable T getObject(int column, Class<T> type) throws SQLException {
    return countedObject(column, super.getObject(column, type));
  }

  @Override
  public final @Nullable Array getArray(int column) throws SQLException {
    return super.getArray(measured(column));
  }

  @Override
  public final @Nullable Blob getBlob(int column) throws SQLException {
    return super.getBlob(measured(column));
  }

  @Override
  public final @Nullable NClob getNClob(int column) throws SQLException {
    return super.getNClob(measured(column));
  }

  @Override
  public final @Nullable SQLXML getSQLXML(int column) throws SQLException {
    return super.getSQLXML(measured(column));
  }

  @Override
  public final @Nullable InputStream getAsciiStream(int column) throws SQLException {
    return super.getAsciiStream(measured(column));
  }

  @Deprecated
  @Override
  public final @Nullable InputStream getUnicodeStream(int column) throws SQLException {
    return super.getUnicodeStream(measured(column));
  }

  @Override
  public final @Nullable InputStream getBinaryStream(int column) throws SQLException {
    return super.getBinaryStream(measured(column));
  }

  @Override
  public final @Nullable Reader getCharacterStream(int column) throws SQLException {
    return super.getCharacterStream(measured(column));
  }

  @Override
  public final @Nullable Reader getNCharacterStream(int column) throws SQLException {
    return super.getNCharacterStream(measured(column));
  }

  private @Nullable String counted(int column, @Nullable String text) throws SQLException {
    count(column, text == null ? 0 : text.length());
    return text;
  }

  private <T> @Nullable T countedObject(int column, @Nullable T value) throws SQLException {
    if (value instanceof String text) {
      count(column, text.length());
    } else if (value instanceof byte[] bytes) {
      count(column, bytes.length);
    } else if (value != null && !isSmall(value)) {
      measured(column);
    }
    return value;
  }

  private static boolean isSmall(Object value) {
    return value instanceof Number
        || value instanceof Date
        || value instanceof Boolean
        || value instanceof UUID
        || value instanceof Temporal;
  }

  /** For a value that does not tell its own size. */
  private int measured(int column) throws SQLException {
    count(column, storedSize(real, column));
    return column;
  }

  static int storedSize(ResultSet result, int column) throws SQLException {
    byte[] stored = result.getBytes(column);
    return stored == null ? 0 : stored.length;
  }

  private void count(int column, int bytes) throws SQLException {
    if (column >= countedIn.length) {
      countedIn = Arrays.copyOf(countedIn, 2 * column);
    }
    if (countedIn[column] == row()) {
      return;
    }
    countedIn[column] = row();
    bytesLeft -= bytes;
    if (bytesLeft < 0) {
      throw tooLarge();
    }
  }
}
