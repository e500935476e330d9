package io.rowlatch.driver;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Blob;
import java.sql.NClob;
import java.sql.SQLException;
import javax.sql.rowset.serial.SerialBlob;
import javax.sql.rowset.serial.SerialClob;
import javax.sql.rowset.serial.SerialException;
import org.jspecify.annotations.Nullable;

/** Blobs and Clobs that are copies in memory, with no way back to the database. */
final class LargeValues {
  private LargeValues() {}

  static @Nullable Blob blob(byte @Nullable [] bytes) throws SQLException {
    return bytes == null ? null : new Bytes(bytes);
  }

  static @Nullable NClob clob(@Nullable String text) throws SQLException {
    return text == null ? null : new Text(text);
  }

  private static final class Bytes extends SerialBlob {
    Bytes(byte[] bytes) throws SQLException {
      super(bytes);
    }

    /** The JDK's class rejects position 1 of an empty value. */
    @Override
    public byte[] getBytes(long position, int length) throws SerialException {
      return length() == 0 ? new byte[0] : super.getBytes(position, length);
    }
  }

  private static final class Text extends SerialClob implements NClob {
    Text(String text) throws SQLException {
      super(text.toCharArray());
    }

    /** The JDK's class rejects a length that reaches past the end, which JDBC allows. */
    @Override
    public String getSubString(long position, int length) throws SerialException {
      int available = (int) Math.min(length, length() - position + 1);
      return available == 0 ? "" : super.getSubString(position, available);
    }

    @Override
    public InputStream getAsciiStream() throws SerialException {
      return new ByteArrayInputStream(toString(this).getBytes(StandardCharsets.US_ASCII));
    }

    private static String toString(Text text) throws SerialException {
      return text.getSubString(1, Integer.MAX_VALUE);
    }
  }
}
