package io.rowlatch.rewriter.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each token has been taken for, by the parser or the binder. The cross-check reads it. */
public final class Claims {
  /** What a token was taken for. */
  public enum Role {
    KEYWORD,
    /** A name that refers to no data, such as a collation's or a window's. */
    INERT,
    /** The first word of a query that was bound. */
    QUERY,
    RELATION,
    FUNCTION,
    TYPE,
    COLUMN,
    ALIAS
  }

  private final @Nullable Role[] roles;

  public Claims(int tokens) {
    this.roles = new Role[tokens];
  }

  public void claim(int token, Role role) {
    roles[token] = role;
  }

  public void claim(List<Identifier> names, Role role) {
    for (Identifier name : names) {
      roles[name.token()] = role;
    }
  }

  public @Nullable Role roleOf(int token) {
    return token < roles.length ? roles[token] : null;
  }
}
