package io.rowlatch.rewriter.dialect.sqlite;

import io.rowlatch.rewriter.dialect.SearchPath;
import io.rowlatch.rewriter.dialect.SessionSql;
import io.rowlatch.rewriter.dialect.SetUp;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.lex.Tokens;
import java.util.Optional;
import java.util.regex.Pattern;

/** SQLite has no search path, only pragmas that make no difference to a reader. */
final class SqliteSessionSql extends SessionSql {
  static final SqliteSessionSql INSTANCE = new SqliteSessionSql();

  private SqliteSessionSql() {
    super(Pattern.compile("pragma (query_only|foreign_keys) [=(] (on|true|yes|1)( \\))?"));
  }

  @Override
  protected Optional<SetUp> readPath(Tokens tokens, Syntax syntax, Start start) {
    return Optional.empty();
  }

  @Override
  protected Optional<Answer> answer(Tokens tokens, int index, Syntax syntax, SearchPath path) {
    return Optional.empty();
  }
}
