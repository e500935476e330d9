package io.rowlatch.rewriter.dialect.postgres;

import io.rowlatch.rewriter.dialect.SearchPath;
import io.rowlatch.rewriter.dialect.SessionSql;
import io.rowlatch.rewriter.dialect.SetUp;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** PostgreSQL's SET and RESET, {@code current_schema} and {@code current_schemas}. */
final class PostgresSessionSql extends SessionSql {
  static final PostgresSessionSql INSTANCE = new PostgresSessionSql();

  private static final String OWN_SCHEMA = "$user";

  /** Like client info, the application's name is taken and not passed on. */
  private PostgresSessionSql() {
    super(
        Pattern.compile(
            "set (session |local )?("
                + "(default_)?transaction_read_only (=|to) '?(on|true|1)'?"
                + "|(names|client_encoding (=|to)) '?(utf-?8|unicode)'?"
                + "|application_name (=|to) ('[^']*'|\\w+))"));
  }

  @Override
  protected Optional<SetUp> readPath(Tokens tokens, Syntax syntax, Start start)
      throws SQLException {
    int at = tokens.get(1).is("session") ? 2 : 1;
    boolean named = syntax.nameOf(tokens.get(at)).equals("search_path");
    if (tokens.get(0).is("reset") && named && tokens.size() == 2) {
      return Optional.of(new SetUp.ResetPath());
    }
    if (!tokens.get(0).is("set")) {
      return Optional.empty();
    }
    if (named && (tokens.get(at + 1).is("to") || tokens.get(at + 1).is("="))) {
      return tokens.get(at + 2).is("default") && tokens.size() == at + 3
          ? Optional.of(new SetUp.ResetPath())
          : readNames(tokens, at + 2, syntax, start);
    }
    return tokens.get(at).is("schema") && tokens.size() == at + 2
        ? readNames(tokens, at + 1, syntax, start)
        : Optional.empty();
  }

  /** A string is one name, commas and all, as it is to the server. */
  private static Optional<SetUp> readNames(Tokens tokens, int first, Syntax syntax, Start start)
      throws SQLException {
    List<String> schemas = new ArrayList<>();
    String current = null;
    for (int index = first; index <= tokens.size(); index += 2) {
      Token token = tokens.get(index);
      boolean isString = token.kind() == Token.Kind.STRING && token.text().startsWith("'");
      boolean isLast = index + 1 == tokens.size();
      if (!(isString || token.isName()) || !(isLast || tokens.get(index + 1).is(","))) {
        return Optional.empty();
      }
      String written = isString ? token.unquoted() : syntax.nameOf(token);
      boolean own = written.equals(OWN_SCHEMA);
      String schema = own ? start.real().getMetaData().getUserName() : written;
      if (!schema.isEmpty()) {
        schemas.add(schema);
        // Most logins have no schema of their own.
        if (current == null && (!own || start.serverPath().contains(schema))) {
          current = schema;
        }
      }
    }
    return Optional.of(new SetUp.UsePath(new SearchPath(List.copyOf(schemas), current)));
  }

  @Override
  protected Optional<Answer> answer(Tokens tokens, int index, Syntax syntax, SearchPath path) {
    Token token = tokens.get(index);
    if (!token.isName() || tokens.get(index - 1).is("as")) {
      return Optional.empty();
    }
    boolean qualified = tokens.get(index - 1).is(".");
    if (qualified && !syntax.nameOf(tokens.get(index - 2)).equals(syntax.builtInSchema())) {
      return Optional.empty();
    }
    int first = qualified ? index - 2 : index;
    String name = syntax.nameOf(token);
    boolean called = tokens.get(index + 1).is("(");
    if (name.equals("current_schema")
        && (called ? tokens.get(index + 2).is(")") : token.is(name))) {
      String value = path.current() == null ? "NULL" : syntax.writer().string(path.current());
      return Optional.of(
          new Answer(first, called ? index + 2 : index, "CAST(" + value + " AS name)", name));
    }
    boolean implicit = tokens.get(index + 2).is("true");
    if (name.equals("current_schemas")
        && called
        && (implicit || tokens.get(index + 2).is("false"))
        && tokens.get(index + 3).is(")")) {
      return Optional.of(new Answer(first, index + 3, array(path, implicit, syntax), name));
    }
    return Optional.empty();
  }

  private static String array(SearchPath path, boolean implicit, Syntax syntax) {
    Stream<String> builtIn = implicit ? Stream.of("pg_catalog") : Stream.empty();
    Stream<String> named = path.schemas().stream().dropWhile(name -> !name.equals(path.current()));
    return Stream.concat(builtIn, named)
        .distinct()
        .map(syntax.writer()::string)
        .collect(Collectors.joining(", ", "CAST(ARRAY[", "] AS name[])"));
  }
}
