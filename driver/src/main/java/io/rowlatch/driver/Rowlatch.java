package io.rowlatch.driver;

import io.rowlatch.policy.identity.SignedInUser;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** What an application can ask of Rowlatch beyond JDBC. */
public final class Rowlatch {
  private Rowlatch() {}

  /**
   * Until the scope is closed, statements that this thread executes run as the token's subject,
   * whatever identity their connection has. Scopes nest. The token is verified at each execution.
   */
  public static Scope as(String jwt) {
    return new Scope(TokenSource.scoped(Objects.requireNonNull(jwt, "jwt")));
  }

  /**
   * As {@link #as(String)}, for a user whom the application has signed in itself. Statements are
   * refused unless the policy sets {@code identity.trust_application}.
   *
   * @param attributes by the policy's names for them, with a collection for a list
   */
  public static Scope as(
      String subject,
      Collection<String> roles,
      Map<String, ? extends @Nullable Object> attributes) {
    return new Scope(TokenSource.application(new SignedInUser(subject, roles, attributes)));
  }

  /**
   * Reads the database's definitions again, for every connection that shares this one's catalog.
   *
   * @param connection a Rowlatch connection, or a pool's wrapper around one
   */
  public static void refreshCatalog(Connection connection) throws SQLException {
    connection.unwrap(GuardedConnection.class).refreshCatalog();
  }

  /**
   * The time during which a request's identity applies. Closing it also ends the scopes opened
   * inside it and the tasks that carry it: their statements are refused, and never run as someone
   * else.
   */
  public static final class Scope implements AutoCloseable {
    private final ScopeFrame frame;

    private Scope(TokenSource source) {
      frame = ScopeFrame.open(source);
    }

    /** A task that runs in this scope, on whichever thread calls it. */
    public <T> Callable<T> carry(Callable<T> task) {
      return () -> {
        ScopeFrame visit = frame.visit();
        try {
          return task.call();
        } finally {
          visit.leave();
        }
      };
    }

    /** An executor that hands its tasks to this one, to run in this scope. */
    public Executor carryTo(Executor executor) {
      return task ->
          executor.execute(
              () -> {
                ScopeFrame visit = frame.visit();
                try {
                  task.run();
                } finally {
                  visit.leave();
                }
              });
    }

    @Override
    public void close() {
      frame.close();
    }
  }
}
