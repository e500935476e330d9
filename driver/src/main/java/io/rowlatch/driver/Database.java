package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.ConnectionSetup;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Endpoint;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;

/** The way to get real connections to one database. */
interface Database {
  /** Gives a connection on which the server itself allows only reads, for no longer than this. */
  Link connect(Duration timeout) throws SQLException;

  static Database at(Dialect dialect, Endpoint requested) {
    ConnectionSetup setup = dialect.connectionSetup();
    Driver driver = RealDrivers.find(setup.driverClassName());
    Endpoint endpoint = setup.vet(requested);
    return timeout -> {
      Connection connection = driver.connect(endpoint.url().text(), endpoint.toProperties());
      if (connection == null) {
        throw new Refusal(
            RefusalCode.CONNECTION,
            "The database's own driver does not understand the URL.",
            "Check that it works without \"rowlatch:\".");
      }
      return Link.opened(connection, dialect, endpoint, timeout);
    };
  }
}
