package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLRecoverableException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.sql.SQLTransactionRollbackException;
import java.sql.SQLTransientConnectionException;
import java.sql.SQLWarning;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes every SQLException that the driver throws. */
final class Errors {
  private Errors() {}

  static SQLException of(Refusal refusal) {
    String state = refusal.code().sqlState();
    return refusal.code() == RefusalCode.TIMEOUT
        ? new SQLTimeoutException(refusal.getMessage(), state)
        : new SQLException(refusal.getMessage(), state);
  }

  /** Some clients turn an exception into an empty result, so the log has to tell. */
  static SQLException logged(Refusal refusal) {
    Log.warn("Refused: " + refusal.getMessage());
    return of(refusal);
  }

  /** A fault in the guard closes. Its text may quote a filter, so only the log gets it. */
  static Refusal asRefusal(Throwable failure, RefusalCode code) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    }
    Log.warn("Unexpected failure", failure);
    return new Refusal(
        code,
        "Rowlatch failed while checking this (" + failure.getClass().getSimpleName() + ").",
        "Try a simpler form; the application's log has the details.");
  }

  static SQLException unsupportedCall(String call) {
    return unsupportedCall(call, "Use executeQuery and the plain getters and setters.");
  }

  static SQLException unsupportedCall(String call, String remedy) {
    return of(
        new Refusal(
            RefusalCode.UNSUPPORTED_CALL, call + " is not available through Rowlatch.", remedy));
  }

  static SQLException readOnlyResult() {
    return of(
        new Refusal(
            RefusalCode.NOT_READ_ONLY,
            "Results are read-only: a row cannot be changed or read again.",
            "Run a new SELECT for fresh values."));
  }

  /** A mistake in the use of JDBC, which the real driver would reject as well. */
  static SQLException misuse(String message) {
    return new SQLException(message, "HY010");
  }

  static void requireOpen(ResultSet result) throws SQLException {
    if (result.isClosed()) {
      throw closedResult();
    }
  }

  static SQLException closedResult() {
    return misuse("The result is closed.");
  }

  static SQLException invalidArgument(String message) {
    return new SQLException(message, "22023");
  }

  /**
   * Copies a database error with its state, code and standard class. The vendor's object and its
   * causes stay behind, since they hold the text that was scrubbed.
   */
  static SQLException scrubbed(SQLException error, UnaryOperator<String> scrub) {
    String message = scrub.apply(String.valueOf(error.getMessage()));
    String state = error.getSQLState();
    int code = error.getErrorCode();
    if (error instanceof SQLSyntaxErrorException) {
      return new SQLSyntaxErrorException(message, state, code);
    } else if (error instanceof SQLDataException) {
      return new SQLDataException(message, state, code);
    } else if (error instanceof SQLTimeoutException) {
      return new SQLTimeoutException(message, state, code);
    } else if (error instanceof SQLTransactionRollbackException) {
      return new SQLTransactionRollbackException(message, state, code);
    } else if (error instanceof SQLRecoverableException) {
      return new SQLRecoverableException(message, state, code);
    } else if (error instanceof SQLTransientConnectionException) {
      return new SQLTransientConnectionException(message, state, code);
    } else if (error instanceof SQLNonTransientConnectionException) {
      return new SQLNonTransientConnectionException(message, state, code);
    }
    return new SQLException(message, state, code);
  }

  /** Copies a chain of warnings in the same way, behind one of Rowlatch's own if there is one. */
  static @Nullable SQLWarning scrubbed(
      @Nullable SQLWarning own, @Nullable SQLWarning warnings, UnaryOperator<String> scrub) {
    SQLWarning first = own;
    SQLWarning last = own;
    for (SQLWarning next = warnings; next != null; next = next.getNextWarning()) {
      String message = scrub.apply(String.valueOf(next.getMessage()));
      SQLWarning copy = new SQLWarning(message, next.getSQLState(), next.getErrorCode());
      if (last == null) {
        first = copy;
      } else {
        last.setNextWarning(copy);
      }
      last = copy;
    }
    return first;
  }
}
