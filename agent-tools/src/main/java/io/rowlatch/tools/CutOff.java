package io.rowlatch.tools;

import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.Optional;

/** Tells a result that the policy's limits ended quietly from a whole one. */
public final class CutOff {
  private CutOff() {}

  /** The guard's warning, once the statement's result has been read to its end. */
  public static Optional<SQLWarning> warningOf(Statement statement) throws SQLException {
    SQLWarning warning = statement.getWarnings();
    while (warning != null
        && !String.valueOf(warning.getMessage()).startsWith("[rowlatch:truncated]")) {
      warning = warning.getNextWarning();
    }
    return Optional.ofNullable(warning);
  }
}
