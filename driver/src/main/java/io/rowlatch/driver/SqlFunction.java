package io.rowlatch.driver;

import java.sql.SQLException;

/** A function that calls JDBC. */
@FunctionalInterface
interface SqlFunction<A, R> {
  R apply(A argument) throws SQLException;
}
