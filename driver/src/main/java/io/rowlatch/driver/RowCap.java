package io.rowlatch.driver;

import io.rowlatch.policy.Limits;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How many rows a result may deliver.
 *
 * @param isPolicys false where the caller's own setMaxRows is the tighter limit, and simply holds
 */
record RowCap(long rows, boolean isPolicys, boolean truncates) {
  private static final int LIMIT_CLAUSE_CHARS = 48;
  private static final Pattern FINAL_LIMIT =
      Pattern.compile(
          "(?i)\\sLIMIT +(?:(\\d{1,18})|\\(SELECT +(\\d{1,18}) *\\))(?: +OFFSET +\\d+)?");

  static RowCap of(Limits limits, long callersMaxRows) {
    return callersMaxRows > 0 && callersMaxRows <= limits.maxRows()
        ? new RowCap(callersMaxRows, false, true)
        : new RowCap(limits.maxRows(), true, limits.onOverflow() == Limits.Overflow.TRUNCATE);
  }

  /** One row more than the policy's cap tells a cut-off answer from a whole one. */
  long rowsToAskFor() {
    return isPolicys ? rows + 1 : rows;
  }

  /**
   * Whether the SQL ends in a LIMIT that keeps to this cap. The real driver then needs no limit of
   * its own, which would cost some servers their parallel plans.
   */
  boolean isPlainlyIn(String sql) {
    int earliest = Math.max(0, sql.length() - LIMIT_CLAUSE_CHARS);
    int start = sql.length();
    while (start > earliest && !sql.regionMatches(true, start, " LIMIT ", 0, " LIMIT ".length())) {
      start--;
    }
    Matcher limit = FINAL_LIMIT.matcher(sql).region(start, sql.length());
    return limit.matches()
        && Long.parseLong(Objects.requireNonNullElse(limit.group(1), limit.group(2)))
            <= rowsToAskFor();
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
