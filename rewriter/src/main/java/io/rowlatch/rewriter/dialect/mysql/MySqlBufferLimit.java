package io.rowlatch.rewriter.dialect.mysql;

import io.rowlatch.rewriter.dialect.BufferLimit;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.SQLException;

/** Connector/J buffers a whole result with no bound, so its input is counted on the way in. */
final class MySqlBufferLimit extends FilterInputStream implements BufferLimit {
  // The driver reads under its connection's lock, on the thread that imposed the limit.
  private long remaining = Long.MAX_VALUE;
  private boolean passed;

  private MySqlBufferLimit(InputStream input) {
    super(input);
  }

  static BufferLimit on(Connection connection) throws ReflectiveOperationException {
    Object socket = get(get(get(connection, "getSession"), "getProtocol"), "getSocketConnection");
    Object input = get(socket, "getMysqlInput");
    InputStream underlying = (InputStream) get(input, "getUnderlyingStream");
    if (underlying instanceof MySqlBufferLimit installed) {
      return installed;
    }
    MySqlBufferLimit limit = new MySqlBufferLimit(underlying);
    Object counted = input.getClass().getConstructor(InputStream.class).newInstance(limit);
    socket.getClass().getMethod("setMysqlInput", input.getClass()).invoke(socket, counted);
    return limit;
  }

  @Override
  public void impose(long bytes) {
    remaining = bytes;
  }

  @Override
  public void lift() {
    remaining = Long.MAX_VALUE;
  }

  @Override
  public boolean caused(SQLException error) {
    return passed;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (passed || length > remaining) {
      passed = true;
      throw new IOException("The result is larger than Rowlatch lets the driver buffer");
    }
    int read = in.read(buffer, offset, length);
    remaining -= Math.max(read, 0);
    return read;
  }

  private static Object get(Object owner, String getter) throws ReflectiveOperationException {
    return owner.getClass().getMethod(getter).invoke(owner);
  }
}
