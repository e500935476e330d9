package io.rowlatch.rewriter.dialect;

import java.sql.SQLException;

/** Stops a real driver from taking more than so many bytes of one result into memory. */
public interface BufferLimit {
  /** For a driver that offers no such means. */
  BufferLimit NONE =
      new BufferLimit() {
        @Override
        public void impose(long bytes) {}

        @Override
        public boolean caused(SQLException error) {
          return false;
        }
      };

  /** Holds from the next call to the real driver on. */
  void impose(long bytes) throws SQLException;

  /** Ends the count, so that it does not run on into Rowlatch's own reading. */
  default void lift() throws SQLException {}

  /** Leaves the connection as it was found, for its next user. */
  default void restore() throws SQLException {
    lift();
  }

  /** Whether the call that just failed did so at this limit. */
  boolean caused(SQLException error);

  /** Whether a call that stops here leaves the rest of the result unread on the socket. */
  default boolean breaksConnection() {
    return true;
  }
}
