package io.rowlatch.driver;

import io.rowlatch.policy.Limits;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.sql.SQLException;
import java.sql.SQLWarning;

/**
 * How many rows a result may deliver.
 *
 * @param isPolicys false where the caller's own setMaxRows is the tighter limit, and simply holds
 */
record RowCap(long rows, boolean isPolicys, boolean truncates) {
  static RowCap of(Limits limits, long callersMaxRows) {
    return callersMaxRows > 0 && callersMaxRows <= limits.maxRows()
        ? new RowCap(callersMaxRows, false, true)
        : new RowCap(limits.maxRows(), true, limits.onOverflow() == Limits.Overflow.TRUNCATE);
  }

  /** One row more than the policy's cap tells a cut-off answer from a whole one. */
  long rowsToAskFor() {
    return isPolicys ? rows + 1 : rows;
  }

  void refuseUnlessTruncating() throws SQLException {
    if (!truncates) {
      throw Errors.logged(
          new Refusal(
              RefusalCode.ROW_CAP,
              "The result has more than "
                  + rows
                  + " rows, so what was read is not the whole answer.",
              "Aggregate, filter, or page with ORDER BY, LIMIT and OFFSET."));
    }
  }

  SQLWarning warning() {
    return new SQLWarning(
        "[rowlatch:truncated] Only the first "
            + rows
            + " rows were returned, and there are more."
            + " Aggregate, filter, or page with ORDER BY, LIMIT and OFFSET.",
        "01000");
  }
}
