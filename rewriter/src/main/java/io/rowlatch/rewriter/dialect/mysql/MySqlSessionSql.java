package io.rowlatch.rewriter.dialect.mysql;

import io.rowlatch.rewriter.dialect.SearchPath;
import io.rowlatch.rewriter.dialect.SessionSql;
import io.rowlatch.rewriter.dialect.SetUp;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** MySQL's USE and SET, {@code DATABASE()} and {@code SCHEMA()}. */
final class MySqlSessionSql extends SessionSql {
  static final MySqlSessionSql INSTANCE = new MySqlSessionSql();

  /** SET NAMES with a collation is left out: it would change how strings compare. */
  private MySqlSessionSql() {
    super(
        Pattern.compile(
            "set (names|charset|character set) ['\"`]?utf8(mb[34])?['\"`]?"
                + "|set (session |@@session\\.|@@)?(transaction|tx)_read_only = (on|true|1)"));
  }

  @Override
  protected Optional<SetUp> readPath(Tokens tokens, Syntax syntax, Start start) {
    return tokens.size() == 2 && tokens.get(0).is("use") && tokens.get(1).isName()
        ? Optional.of(new SetUp.UsePath(SearchPath.of(List.of(syntax.nameOf(tokens.get(1))))))
        : Optional.empty();
  }

  @Override
  protected Optional<Answer> answer(Tokens tokens, int index, Syntax syntax, SearchPath path) {
    Token name = tokens.get(index);
    if (!(name.is("database") || name.is("schema"))
        || !tokens.get(index + 1).is("(")
        || !tokens.get(index + 2).is(")")) {
      return Optional.empty();
    }
    // In brackets, since a string would run on into an alias that is written as one.
    String value = path.current() == null ? "NULL" : syntax.writer().string(path.current());
    return Optional.of(new Answer(index, index + 2, "(" + value + ")", name.text() + "()"));
  }
}
