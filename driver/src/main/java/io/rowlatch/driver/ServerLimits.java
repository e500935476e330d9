package io.rowlatch.driver;

import io.rowlatch.rewriter.dialect.BufferLimit;
import io.rowlatch.rewriter.dialect.ConnectionSetup;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The limits that one real connection keeps by itself, behind Rowlatch's own counts. */
final class ServerLimits {
  private static final AtomicBoolean WARNED = new AtomicBoolean();

  private final ConnectionSetup setup;
  private final Connection real;
  private final BufferLimit buffer;

  /** Null while a rollback may change it. */
  private volatile @Nullable Duration timeout;

  /**
   * @param timeout what the server was told at connect
   */
  ServerLimits(Link link, Duration timeout) {
    setup = link.setup();
    real = link.connection();
    this.timeout = timeout;
    buffer = findBufferLimit(setup, real);
    link.onReturn(buffer::restore);
  }

  BufferLimit buffer() {
    return buffer;
  }

  /**
   * Follows a reloaded policy. Inside the caller's transaction the setting may not last, so it is
   * repeated for each statement until it can be made outside one.
   */
  void keepTimeout(Duration wanted, boolean usedTransaction) throws SQLException {
    if (wanted.equals(timeout)) {
      return;
    }
    timeout = null;
    setup.limitTime(real, wanted);
    if (real.getAutoCommit()) {
      timeout = wanted;
    } else if (!usedTransaction) {
      real.commit();
      timeout = wanted;
    }
  }

  private static BufferLimit findBufferLimit(ConnectionSetup setup, Connection real) {
    try {
      return setup.bufferLimit(real.unwrap(Connection.class));
    } catch (ReflectiveOperationException | SQLException | RuntimeException unknownDriver) {
      if (!WARNED.getAndSet(true)) {
        Log.warn(
            "This driver's buffer cannot be bounded, so max_bytes applies only once a result is in"
                + " memory: "
                + unknownDriver);
      }
      return BufferLimit.NONE;
    }
  }
}
