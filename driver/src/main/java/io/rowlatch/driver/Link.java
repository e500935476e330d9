package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.ConnectionSetup;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Dialects;
import io.rowlatch.rewriter.dialect.Endpoint;
import io.rowlatch.rewriter.dialect.Restore;
import io.rowlatch.rewriter.dialect.Syntax;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** A real connection in read-only mode. If it was borrowed, closing puts it back as it came. */
final class Link implements AutoCloseable {
  private final Connection connection;
  private final Dialect dialect;
  private final ConnectionSetup setup;
  private final Endpoint endpoint;
  private final Syntax syntax;
  private final @Nullable Loan loan;

  /**
   * @param lender tells apart DataSources that report the same URL
   * @param restores newest first
   */
  private record Loan(Object lender, boolean autoCommit, Deque<Restore> restores) {}

  private Link(Connection connection, Dialect dialect, Endpoint endpoint, @Nullable Loan loan)
      throws SQLException {
    this.connection = connection;
    this.dialect = dialect;
    this.endpoint = endpoint;
    this.loan = loan;
    setup = dialect.connectionSetup();
    syntax = dialect.readSyntax(connection);
  }

  /** Takes over a connection that was opened with vetted properties. */
  static Link opened(Connection connection, Dialect dialect, Endpoint endpoint, Duration timeout)
      throws SQLException {
    try {
      dialect.connectionSetup().restrict(connection, timeout);
      return new Link(connection, dialect, endpoint, null);
    } catch (SQLException | RuntimeException failure) {
      try (connection) {
        throw failure;
      }
    }
  }

  /** Takes over a connection of which nothing is known, so its live session is checked. */
  static Link borrowed(Connection connection, Object lender, Duration timeout) throws SQLException {
    Loan loan = null;
    try {
      String url = String.valueOf(connection.getMetaData().getURL());
      Dialect dialect = Dialects.forUrl(url);
      ConnectionSetup setup = dialect.connectionSetup();
      Endpoint address = new Endpoint(setup.parse(url).without(any -> true), Map.of());
      boolean autoCommit = connection.getAutoCommit();
      if (!autoCommit && setup.isInTransaction(connection)) {
        throw new Refusal(
            RefusalCode.CONNECTION,
            "The DataSource gave a connection that is in the middle of a transaction.",
            "Wrap the pool itself, not a proxy that joins the application's transactions.");
      }
      loan = new Loan(lender, autoCommit, new ConcurrentLinkedDeque<>());
      // Settings made inside a transaction would be lost with its rollback.
      switchAutoCommit(connection, true);
      Link link = new Link(connection, dialect, setup.vet(address), loan);
      link.onReturn(setup.inspect(connection, link.syntax));
      setup.restrict(connection, timeout);
      switchAutoCommit(connection, autoCommit);
      return link;
    } catch (SQLException | RuntimeException failure) {
      close(connection, loan);
      throw failure;
    }
  }

  Connection connection() {
    return connection;
  }

  Dialect dialect() {
    return dialect;
  }

  ConnectionSetup setup() {
    return setup;
  }

  Syntax syntax() {
    return syntax;
  }

  String publicUrl() {
    return setup.publicUrl(endpoint.url());
  }

  /** Equal for two links only if they see the same definitions. */
  List<Object> databaseKey() throws SQLException {
    List<Object> key = setup.databaseKey(endpoint, connection);
    return loan == null ? key : List.of(key, loan.lender());
  }

  boolean isBorrowed() {
    return loan != null;
  }

  /** Runs when a borrowed connection goes back, outside any transaction; otherwise never. */
  void onReturn(Restore restore) {
    if (loan != null) {
      loan.restores().push(restore);
    }
  }

  void checkPreparesVerbatim(String sql) throws SQLException {
    if (loan != null && !setup.preparesVerbatim(connection, sql)) {
      throw Errors.logged(
          new Refusal(
              RefusalCode.UNSUPPORTED_SQL,
              "The database's driver would take a brace in a name or string for a JDBC escape.",
              "Take braces and quotes out of quoted names, or bind the string as a parameter."));
    }
  }

  @Override
  public void close() throws SQLException {
    close(connection, loan);
  }

  private static void close(Connection connection, @Nullable Loan loan) throws SQLException {
    try (connection) {
      if (loan != null && !connection.isClosed()) {
        restoreOrDiscard(connection, loan);
      }
    }
  }

  /** A pool must not lend the application a connection that is still read-only. */
  private static void restoreOrDiscard(Connection connection, Loan loan) throws SQLException {
    try {
      if (!connection.getAutoCommit()) {
        connection.rollback();
        connection.setAutoCommit(true);
      }
      for (Restore restore = loan.restores().poll();
          restore != null;
          restore = loan.restores().poll()) {
        restore.run();
      }
      switchAutoCommit(connection, loan.autoCommit());
    } catch (SQLException | RuntimeException failure) {
      Log.warn("A borrowed connection could not be put back as it was, so it is ended", failure);
      connection.abort(Runnable::run);
    }
  }

  private static void switchAutoCommit(Connection connection, boolean on) throws SQLException {
    if (connection.getAutoCommit() != on) {
      connection.setAutoCommit(on);
    }
  }
}
