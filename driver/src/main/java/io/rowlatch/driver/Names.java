package io.rowlatch.driver;

import io.rowlatch.rewriter.dialect.SearchPath;
import io.rowlatch.rewriter.dialect.SessionSql;
import io.rowlatch.rewriter.dialect.SetUp;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.lex.Lexer;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One connection's search path. It only chooses among tables that the caller could name in full,
 * and nothing checks that a schema exists, so a hidden one acts as a missing one.
 */
final class Names {
  private final SessionSql sessionSql;
  private final Syntax syntax;
  private final SessionSql.Start start;
  private final Supplier<@Nullable String> policysSchema;
  private final SearchPath servers;

  private volatile @Nullable SearchPath chosen;

  /**
   * @param policysSchema asked each time, since the policy can change
   */
  Names(Link link, List<String> serverPath, Supplier<@Nullable String> policysSchema) {
    this.policysSchema = policysSchema;
    sessionSql = link.setup().sessionSql();
    syntax = link.syntax();
    start = new SessionSql.Start(link.connection(), serverPath);
    servers = SearchPath.of(serverPath);
  }

  /** What the caller last named; until then the server's path, and the policy's schema after it. */
  SearchPath path() {
    SearchPath path = chosen;
    if (path != null) {
      return path;
    }
    String last = policysSchema.get();
    return last == null || servers.schemas().contains(last)
        ? servers
        : SearchPath.of(Stream.concat(servers.schemas().stream(), Stream.of(last)).toList());
  }

  Optional<SetUp> read(String sql) throws SQLException {
    return sessionSql.read(sql, syntax, start);
  }

  void apply(SetUp setUp) {
    if (setUp instanceof SetUp.UsePath use) {
      chosen = use.path();
    } else if (setUp instanceof SetUp.ResetPath) {
      chosen = null;
    }
  }

  /** The statement, mended wherever the server would report a path that the caller has left. */
  String withAnswers(String sql, @Nullable List<@Nullable Object> parameters) {
    SearchPath path = path();
    return path.equals(servers) || !sessionSql.mayReportPath(sql)
        ? sql
        : sessionSql.withAnswers(new Lexer.Input(sql, parameters, false), syntax, path);
  }
}
