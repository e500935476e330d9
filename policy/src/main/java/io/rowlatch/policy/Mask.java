package io.rowlatch.policy;

/** What a caller sees in place of a column's value. */
public sealed interface Mask {
  /** The masks that need no SQL. The policy spells them in lower case. */
  enum BuiltIn implements Mask {
    EMAIL,
    PHONE,
    ID_CARD,
    LAST4,
    REDACT,
    NULLIFY,
    HASH
  }

  /** An expression over the table's real columns. */
  record Sql(SqlText expression) implements Mask {}
}
