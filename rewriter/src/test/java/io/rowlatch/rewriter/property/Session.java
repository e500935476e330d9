package io.rowlatch.rewriter.property;

import io.rowlatch.rewriter.Outcome;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.sqlite.ProgressHandler;

/**
 * A connection that outlasts a crash of its server, provided that something restarts it. A long run
 * finds queries that crash MySQL and MariaDB with no guard in sight.
 */
final class Session implements AutoCloseable {
  static final String CRASHED = "the server crashed";

  private static final int SECONDS_TO_RESTART = 60;
  private static final Duration TIME_LIMIT = Duration.ofSeconds(20);

  private final TestDatabase database;
  private final List<String> setUp;
  private Connection connection;
  private long deadline;

  Session(TestDatabase database, String... setUp) {
    this.database = database;
    this.setUp = new ArrayList<>(List.of(setUp));
    if (database.engine() == Engine.POSTGRES) {
      // Compiling a query with many subplans takes far longer than running it on so few rows.
      this.setUp.add("SET jit = off");
    } else if (database.engine() == Engine.MARIADB) {
      this.setUp.add("SET max_statement_time = " + TIME_LIMIT.toSeconds());
    } else if (database.engine() == Engine.MYSQL) {
      this.setUp.add("SET max_execution_time = " + TIME_LIMIT.toMillis());
    }
  }

  Outcome run(String sql) {
    try {
      if (connection == null) {
        connection = connect();
      }
      deadline = System.nanoTime() + TIME_LIMIT.toNanos();
      Outcome outcome = Outcome.of(connection, sql);
      if (outcome.error() == null || connection.isValid(5)) {
        return outcome;
      }
      // It may have been another session's query that crashed the server.
      connection = connect();
      outcome = Outcome.of(connection, sql);
      return connection.isValid(5) ? outcome : new Outcome(null, CRASHED, List.of());
    } catch (SQLException e) {
      throw new IllegalStateException("the server did not come back", e);
    }
  }

  /** Runs the query on a connection of its own, with one of MySQL's optimizer switches set. */
  Outcome runWithSwitch(String setting, String sql) {
    try (Session switched = new Session(database, "SET optimizer_switch = '" + setting + "'")) {
      return switched.run(sql);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  private Connection connect() throws SQLException {
    for (int waited = 0; ; waited++) {
      try {
        Connection opened = database.connect();
        try (Statement statement = opened.createStatement()) {
          for (String sql : setUp) {
            statement.execute(sql);
          }
        }
        if (database.engine() == Engine.SQLITE) {
          ProgressHandler.setHandler(
              opened,
              1_000_000,
              new ProgressHandler() {
                @Override
                protected int progress() {
                  return System.nanoTime() - deadline > 0 ? 1 : 0;
                }
              });
        }
        return opened;
      } catch (SQLException e) {
        if (waited == SECONDS_TO_RESTART) {
          throw e;
        }
        LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
      }
    }
  }

  @Override
  public void close() throws SQLException {
    if (connection != null) {
      connection.close();
    }
  }
}
