package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;

/** How large a result may be. */
record ByteCap(long bytes) {
  /** Leaves room for a value that a statement reads only to shorten it. */
  private static final long SMALLEST_BUFFER = 16 << 20;

  /** What the real driver may take in. Values can double in size on the way, as hex does. */
  long bufferBytes() {
    return Math.max(SMALLEST_BUFFER, 2 * bytes);
  }

  Refusal refusal(boolean closedConnection) {
    return new Refusal(
        RefusalCode.BYTE_CAP,
        "The result, or a value in it, is larger than "
            + bytes
            + " bytes, so what was read is not the whole answer."
            + (closedConnection ? " The connection was closed to stop it." : ""),
        "Select fewer columns or rows, or shorten long values with substr.");
  }
}
