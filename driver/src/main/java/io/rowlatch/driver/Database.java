package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Endpoint;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;

/** The way to open real connections to one database. */
record Database(Dialect dialect, Driver driver, Endpoint endpoint, Duration timeout) {
  /** Opens a connection on which the server itself allows only reads. */
  Connection connect() throws SQLException {
    Connection connection = driver.connect(endpoint.url().text(), endpoint.toProperties());
    if (connection == null) {
      throw new Refusal(
          RefusalCode.CONNECTION,
          "The database's own driver does not understand the URL.",
          "Check that it works without \"rowlatch:\".");
    }
    try {
      dialect.connectionSetup().restrict(connection, timeout);
      return connection;
    } catch (SQLException | RuntimeException failure) {
      try (connection) {
        throw failure;
      }
    }
  }

  String publicUrl() {
    return dialect.connectionSetup().publicUrl(endpoint.url());
  }
}
