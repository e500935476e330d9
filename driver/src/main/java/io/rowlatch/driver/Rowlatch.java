package io.rowlatch.driver;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an application can ask of Rowlatch beyond JDBC. */
public final class Rowlatch {
  private static final ThreadLocal<Scope> INNERMOST = new ThreadLocal<>();

  private Rowlatch() {}

  /**
   * Until the scope is closed, statements that this thread executes run as the token's subject,
   * whatever identity their connection has. Scopes nest. The token is verified at each execution.
   */
  public static Scope as(String jwt) {
    Scope scope = new Scope(Objects.requireNonNull(jwt, "jwt"), openScope());
    INNERMOST.set(scope);
    return scope;
  }

  /**
   * Reads the database's definitions again, for every connection that shares this one's catalog.
   *
   * @param connection a Rowlatch connection, or a pool's wrapper around one
   */
  public static void refreshCatalog(Connection connection) throws SQLException {
    connection.unwrap(GuardedConnection.class).refreshCatalog();
  }

  static @Nullable String scopedToken() {
    Scope scope = openScope();
    return scope == null ? null : scope.token;
  }

  /** Skips scopes that were closed out of order or by another thread. */
  private static @Nullable Scope openScope() {
    Scope scope = INNERMOST.get();
    while (scope != null && scope.token == null) {
      scope = scope.outer;
    }
    return scope;
  }

  /** The time during which a request's identity applies. */
  public static final class Scope implements AutoCloseable {
    private final @Nullable Scope outer;
    private volatile @Nullable String token;

    private Scope(String token, @Nullable Scope outer) {
      this.token = token;
      this.outer = outer;
    }

    @Override
    public void close() {
      token = null;
      Scope remaining = openScope();
      if (remaining == null) {
        INNERMOST.remove();
      } else {
        INNERMOST.set(remaining);
      }
    }
  }
}
