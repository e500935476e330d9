package io.rowlatch.policy;

import java.util.Locale;

/** The stable codes of refusals. No state starts with 08 or is 0A000, on which pools evict. */
public enum RefusalCode {
  NOT_READ_ONLY("25006"),
  MULTIPLE_STATEMENTS("42000"),
  UNKNOWN_RELATION("42501"),
  UNKNOWN_COLUMN("42703"),
  FUNCTION_NOT_ALLOWED("42501"),
  UNSUPPORTED_SQL("42000"),
  UNSUPPORTED_CALL("42501"),
  IDENTITY("28000"),
  ROW_CAP("54000"),
  BYTE_CAP("54000"),
  QUOTA("53400"),
  TOO_LARGE("54000"),
  TIMEOUT("57014"),
  POLICY("F0000"),
  CONNECTION("F0000"),
  AUDIT_UNAVAILABLE("58030");

  private final String sqlState;

  RefusalCode(String sqlState) {
    this.sqlState = sqlState;
  }

  /** The code as users see it, such as {@code not-read-only}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public String sqlState() {
    return sqlState;
  }
}
