package io.rowlatch.rewriter.dialect;

import io.rowlatch.policy.Refusal;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.Limits;
import io.rowlatch.rewriter.lex.Tokens;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An engine's SQL about the session. The server is never told of a new search path: it would also
 * choose the functions and operators of the policy's filters by it, and would show which schemas
 * exist. So the calls that report the path are answered here too.
 */
public abstract class SessionSql {
  private static final int LONGEST_PHRASE = 8;
  private static final List<String> FIRST_WORDS = List.of("set", "use", "reset", "pragma");
  private static final Pattern FIRST_WORD =
      Pattern.compile("(?i)\\b(?:" + String.join("|", FIRST_WORDS) + ")\\b");

  private static final Pattern PATH_WORD = Pattern.compile("(?i)schema|database");

  private static final Pattern READ_ONLY =
      Pattern.compile("set (session |local |session characteristics as )?transaction read only");

  private static final Set<String> BEFORE_ITEM = Set.of("select", "distinct", "all", ",");
  private static final Set<String> AFTER_ITEM =
      Set.of(",", ")", "from", "where", "order", "limit", "union", "except", "intersect");

  /**
   * What the connection started with.
   *
   * @param real tells the login's name
   */
  public record Start(Connection real, List<String> serverPath) {}

  /**
   * A call that reports the search path, and what stands for it.
   *
   * @param label what the engine calls such a column
   */
  public record Answer(int first, int last, String sql, String label) {}

  private final Pattern noChange;

  /**
   * @param noChange matches the engine's own harmless statements, as lower-case tokens with a space
   *     between them
   */
  protected SessionSql(Pattern noChange) {
    this.noChange = noChange;
  }

  /** The statement, if it changes the search path. */
  protected abstract Optional<SetUp> readPath(Tokens tokens, Syntax syntax, Start start)
      throws SQLException;

  /** The call that this token names, if it reports the search path. */
  protected abstract Optional<Answer> answer(
      Tokens tokens, int index, Syntax syntax, SearchPath path);

  /** Empty for any other text, even unreadable text, which is the rewriter's to judge. */
  public final Optional<SetUp> read(String sql, Syntax syntax, Start start) throws SQLException {
    if (!mayBeSetUp(sql)) {
      return Optional.empty();
    }
    Tokens tokens;
    try {
      tokens = syntax.lex(new Lexer.Input(sql, null, false));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
    if (tokens.size() <= LONGEST_PHRASE) {
      String phrase =
          IntStream.range(0, tokens.size())
              .mapToObj(index -> tokens.get(index).text().toLowerCase(Locale.ROOT))
              .collect(Collectors.joining(" "));
      if (READ_ONLY.matcher(phrase).matches() || noChange.matcher(phrase).matches()) {
        return Optional.of(new SetUp.NoChange());
      }
    }
    return readPath(tokens, syntax, start);
  }

  /** Spares a query a second lexing. */
  private static boolean mayBeSetUp(String sql) {
    int start = 0;
    while (start < sql.length() && sql.charAt(start) <= ' ') {
      start++;
    }
    if (start < sql.length() && !Character.isLetter(sql.charAt(start))) {
      return sql.length() <= Limits.SQL_CHARS && FIRST_WORD.matcher(sql).find();
    }
    for (String word : FIRST_WORDS) {
      if (sql.regionMatches(true, start, word, 0, word.length())) {
        return true;
      }
    }
    return false;
  }

  /** Spares most statements the lexing that {@link #withAnswers} takes. */
  public final boolean mayReportPath(String sql) {
    return PATH_WORD.matcher(sql).find();
  }

  /** The caller's statement, with a constant for each call that reports the search path. */
  public final String withAnswers(Lexer.Input input, Syntax syntax, SearchPath path) {
    Tokens tokens = syntax.lex(input);
    StringBuilder out = new StringBuilder();
    int copied = 0;
    // Whether a select list is open, at each depth of brackets.
    BitSet inSelectList = new BitSet();
    int depth = 0;
    for (int index = 0; index < tokens.size(); index++) {
      switch (tokens.get(index).symbol()) {
        case "(", "[" -> inSelectList.clear(++depth);
        case ")", "]" -> depth = Math.max(0, depth - 1);
        case "select" -> inSelectList.set(depth);
        case "from" ->
            inSelectList.set(depth, inSelectList.get(depth) && isOperator(tokens, index));
        case "where", "by", "limit" -> inSelectList.clear(depth);
        default -> {}
      }
      Answer answer = answer(tokens, index, syntax, path).orElse(null);
      if (answer != null) {
        out.append(input.sql(), copied, tokens.get(answer.first()).start());
        out.append(answer.sql()).append(' ');
        if (inSelectList.get(depth) && standsAlone(tokens, answer)) {
          out.append("AS ").append(syntax.writer().name(answer.label())).append(' ');
        }
        copied = tokens.get(answer.last()).end();
      }
    }
    return copied == 0 ? input.sql() : out + input.sql().substring(copied);
  }

  private static boolean isOperator(Tokens tokens, int from) {
    return tokens.get(from - 1).is("distinct");
  }

  private static boolean standsAlone(Tokens tokens, Answer answer) {
    return BEFORE_ITEM.contains(tokens.get(answer.first() - 1).symbol())
        && (answer.last() + 1 == tokens.size()
            || AFTER_ITEM.contains(tokens.get(answer.last() + 1).symbol()));
  }
}
