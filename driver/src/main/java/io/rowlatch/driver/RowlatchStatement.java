package io.rowlatch.driver;

import java.util.Optional;

/**
 * What {@code statement.unwrap(RowlatchStatement.class)} gives the host program. The text shows the
 * policy's filters and masks, so it is not for the agent.
 */
public interface RowlatchStatement {
  /** The last execution's SQL as the audit trail records it; empty if none was sent. */
  Optional<String> executedSql();
}
