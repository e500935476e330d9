package io.rowlatch.rewriter.lex;

import static io.rowlatch.rewriter.Offline.MYSQL;
import static io.rowlatch.rewriter.Offline.POSTGRES;
import static io.rowlatch.rewriter.Offline.SQLITE;

import io.rowlatch.policy.Refusal;
import io.rowlatch.rewriter.Offline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Every way for a statement to be big. */
final class BigStatements {
  private static final String PLANNED = "planned";
  private static final String TOO_LARGE = "too-large";

  /** What is expected is {@link #PLANNED} or a refusal's code. */
  record Case(String title, Offline engine, String expected, Supplier<String> sql) {
    String run() {
      try {
        engine.newRewriter().rewrite(Offline.request(sql.get(), List.of()));
        return PLANNED;
      } catch (Refusal refusal) {
        return refusal.getMessage().length() < 1000 ? refusal.code().id() : "a long message";
      } catch (StackOverflowError | OutOfMemoryError e) {
        return e.toString();
      }
    }
  }

  private final List<Case> cases = new ArrayList<>();

  private BigStatements() {}

  /** Writes what becomes of each case to the named file, one a line. */
  public static void main(String[] arguments) throws IOException {
    Files.write(Path.of(arguments[0]), all().stream().map(Case::run).toList());
  }

  static List<Case> all() {
    BigStatements statements = new BigStatements();
    statements.nesting();
    statements.longTokens();
    statements.longExpressions();
    statements.longClauses();
    statements.counts();
    return statements.cases;
  }

  /** These come first, while the code is interpreted and its stack frames are at their largest. */
  private void nesting() {
    nested(
        POSTGRES,
        "@",
        "SELECT 1 FROM sale, note JOIN region ON TRUE OR TRUE AND NOT NOT 1 < 2 + (@)::int UNION SELECT 1",
        "SELECT 1");
    nested(POSTGRES, "SELECT @", "(@)", "1");
    nested(POSTGRES, "SELECT @", "abs(@)", "1");
    nested(POSTGRES, "SELECT @", "CAST(@ AS int)", "1");
    nested(POSTGRES, "SELECT @", "CASE WHEN TRUE THEN @ END", "1");
    nested(POSTGRES, "SELECT ARRAY@", "[@]", "1");
    nested(POSTGRES, "SELECT @ FROM client", "doc[@]", "1");
    nested(POSTGRES, "SELECT @ FROM sale", "count(*) OVER (ORDER BY @)", "1");
    nested(
        POSTGRES,
        "SELECT 1 FROM sale WHERE 1 / qty > 0 AND @",
        "(id = 1 OR id = 2 AND NOT NOT @)",
        "id = 3");
    nested(POSTGRES, "SELECT 1 FROM sale GROUP BY @", "GROUPING SETS (@)", "id");
    nested(POSTGRES, "@", "(@)", "SELECT 1");
    nested(POSTGRES, "@", "SELECT 1 UNION (@)", "SELECT 1");
    nested(POSTGRES, "@", "SELECT * FROM (@) t", "SELECT * FROM sale");
    nested(POSTGRES, "@", "WITH a AS (@) SELECT * FROM a", "SELECT * FROM sale");
    nested(POSTGRES, "SELECT 1 FROM @", "(sale JOIN @ ON TRUE)", "note");
    nested(POSTGRES, "SELECT 1 FROM sale JOIN @ ON TRUE", "sale JOIN @ ON TRUE", "note");
    nested(MYSQL, "@", "SELECT (@) FROM sale", "SELECT 1");
    nested(SQLITE, "SELECT @", "1 IN (SELECT @ FROM sale)", "1");
    String joins = "SELECT 1 FROM " + "a JOIN ".repeat(150) + "(@) t" + " ON TRUE".repeat(150);
    add(
        "nested joins in nested subqueries",
        POSTGRES,
        TOO_LARGE,
        () -> "WITH a AS (SELECT 1) " + nest(joins, 60, "SELECT 1"));
  }

  private void longTokens() {
    for (Offline engine : List.of(POSTGRES, MYSQL, SQLITE)) {
      filled(engine, "SELECT '", "a''", "' FROM client");
      filled(engine, "SELECT 1 /*", " * ", "*/");
      filled(engine, "SELECT 1", "/**/", "");
      filled(engine, "SELECT 1", "9", "");
      filled(engine, "SELECT 1 AS a", "é", "");
      filled(engine, "unknown-column", "SELECT a", "a", " FROM client");
      filled(engine, "unknown-relation", "SELECT 1 FROM a", "a", "");
    }
    filled(POSTGRES, "SELECT 1", " ", ";");
    filled(POSTGRES, TOO_LARGE, "SELECT 1", ";", "");
    filled(POSTGRES, "SELECT 'a'", "\n'b'", "");
    filled(POSTGRES, "SELECT $aaaaaaaa$", "$aaaaaaa", "$aaaaaaaa$");
    filled(POSTGRES, "SELECT U&'", "\\0061", "'");
    add("comments that nest", POSTGRES, PLANNED, () -> "SELECT 1 " + nest("/*@*/ ", 200_000, " "));
    filled(POSTGRES, "function-not-allowed", "SELECT a", "a", "()");
    filled(MYSQL, "SELECT 'a'", " 'b'", "");
    filled(MYSQL, "SELECT 1", "+{fn abs(1)}", "");
    add(
        "one token too many",
        SQLITE,
        TOO_LARGE,
        () -> "SELECT 1" + "+1".repeat(Limits.TOKENS / 2 - 1) + " a");
    add(
        "one character too many",
        SQLITE,
        TOO_LARGE,
        () -> "SELECT 1" + " ".repeat(Limits.SQL_CHARS - 7));
  }

  private void longExpressions() {
    filled(POSTGRES, "SELECT 1 FROM sale WHERE id IN (1", ",1", ") AND 1 / qty > 0");
    filled(POSTGRES, "SELECT 1 FROM sale WHERE id IN (?", ",?", ")");
    filled(POSTGRES, "SELECT 1 FROM sale WHERE (id, qty) IN ((1,1)", ",(1,1)", ")");
    filled(POSTGRES, "SELECT 1 FROM sale WHERE (id=1", " OR id=1", ") AND 1 / qty > 0");
    filled(POSTGRES, "SELECT 1 FROM sale WHERE 1 / qty > 0", " AND id=1", "");
    filled(POSTGRES, "SELECT 1 FROM sale WHERE id=1", " OR id IN(1)AND NOT id BETWEEN 1 AND 2", "");
    filled(POSTGRES, "SELECT ", "NOT ", "TRUE");
    filled(POSTGRES, "SELECT id", "+id", " FROM sale");
    filled(POSTGRES, "SELECT 1", "+-".repeat(31) + " ", "1");
    filled(POSTGRES, "SELECT 1", "::int", "");
    filled(POSTGRES, "SELECT doc", "[1]", " FROM client");
    filled(POSTGRES, "SELECT (c)", ".id", " FROM client c");
    filled(POSTGRES, "unknown-column", "SELECT a", ".a", " FROM client");
    filled(POSTGRES, "SELECT CASE", " WHEN id=1 THEN 1", " END FROM sale");
    filled(POSTGRES, "SELECT concat(c", ",c", ") FROM client c");
    filled(POSTGRES, "SELECT 1", "+abs(1)", "");
    filled(POSTGRES, "SELECT 1", "+CAST(1 AS int)", "");
    filled(POSTGRES, "SELECT 1", "+" + "(".repeat(199) + "1" + ")".repeat(199), "");
    filled(POSTGRES, "SELECT 1", "+(SELECT 1)", "");
    filled(POSTGRES, "SELECT 1", "+count(*)OVER(ORDER BY id)", " FROM sale");
    filled(MYSQL, "SELECT 1", "&&1", "");
    filled(MYSQL, "SELECT 1", " XOR 1||1", "");
    filled(MYSQL, "SELECT 1", "+INTERVAL(1)DAY", "");
    filled(SQLITE, "SELECT ", "~", "1");
    filled(SQLITE, "SELECT 1", "=1", "");
    filled(SQLITE, "SELECT abs(1=1", ",1=1", ")");
    filled(SQLITE, "SELECT CAST(1 AS a", " a", ")");
    filled(SQLITE, "SELECT 1 IN (?1", ",:a#", ")");
  }

  private void longClauses() {
    String namesakes = "SELECT 1 a" + ",1 a".repeat(4999);
    filled(SQLITE, TOO_LARGE, namesakes + " ORDER BY a", ",a", "");
    filled(SQLITE, TOO_LARGE, "SELECT 1 FROM (" + namesakes + ") WHERE a", "+a", "");
    filled(
        SQLITE,
        TOO_LARGE,
        "SELECT 1 FROM sale s" + ",sale s".repeat(499) + " WHERE s.id",
        "+s.id",
        "");
    filled(
        POSTGRES,
        TOO_LARGE,
        "SELECT concat(t",
        ",t",
        ") FROM (SELECT 1 a" + numbered(",1 a#", 4999) + ") t");
    filled(POSTGRES, "SELECT 1 FROM sale GROUP BY 1", ",1", "");
    filled(POSTGRES, "SELECT qty FROM sale GROUP BY id", ",id", "");
    filled(POSTGRES, "SELECT concat(qty", ",qty", ") FROM sale GROUP BY id");
    filled(POSTGRES, "SELECT 1 FROM sale GROUP BY GROUPING SETS (id", ",id", ")");
    filled(POSTGRES, "SELECT id FROM sale ORDER BY id", ",id", "");
    filled(POSTGRES, "SELECT 1 FROM sale WINDOW w AS ()", ",w# AS(w)", "");
    filled(POSTGRES, "VALUES (1)", ",(1)", "");
    filled(POSTGRES, "SELECT 1", " UNION SELECT 1", "");
    filled(POSTGRES, "WITH a AS (SELECT 1)", ",a# AS(SELECT 1)", " SELECT 1");
    filled(POSTGRES, "SELECT 1 FROM (SELECT 1) t (a", ",a#", ")");
    filled(POSTGRES, "unknown-column", "SELECT 1 FROM sale a JOIN sale b USING (id", ",id", ")");
    filled(
        SQLITE,
        "SELECT 1 FROM sale s" + numbered(",note s#", 499) + " WHERE 1 / qty > 0",
        " AND qty=1",
        "");
    filled(
        SQLITE, "SELECT " + "(SELECT ".repeat(199) + "id", "+id", ")".repeat(199) + " FROM sale");
  }

  private void counts() {
    counted(Limits.TABLES, "SELECT id FROM sale", " UNION SELECT id FROM sale", "");
    counted(Limits.TABLES, "WITH a AS (TABLE sale)", ", a# AS (TABLE a)", " SELECT 1");
    counted(Limits.TABLES_IN_ONE_FROM, "SELECT 1 FROM sale", ", note n#", "");
    counted(Limits.TABLES_IN_ONE_FROM, "SELECT 1 FROM sale", " LEFT JOIN note n# USING (id)", "");
    counted(Limits.TABLES_IN_ONE_FROM, "SELECT 1 FROM sale", " NATURAL JOIN note n#", "");
    counted(Limits.COLUMNS_IN_ONE_SELECT, "SELECT id", ", email AS a#", " FROM client");
    counted(Limits.COLUMNS_IN_ONE_SELECT / 2, "SELECT *", ", *", " FROM region");
    String wide = "WITH w AS (SELECT 1 a" + numbered(",1 a#", 4999) + ") ";
    filled(POSTGRES, TOO_LARGE, wide + "TABLE w", " UNION TABLE w", "");
    add(
        "wide joins",
        POSTGRES,
        PLANNED,
        () -> wide + "SELECT 1 FROM w" + numbered(" JOIN w w# ON TRUE", 95));
    add(
        "wide natural joins",
        POSTGRES,
        PLANNED,
        () -> wide + "SELECT 1 FROM w" + numbered(" NATURAL JOIN w w#", 95));
    add(
        "stars that double",
        POSTGRES,
        TOO_LARGE,
        () -> nest("SELECT *, * FROM (@) t", 100, "SELECT 1"));
  }

  private void filled(Offline engine, String start, String unit, String end) {
    filled(engine, PLANNED, start, unit, end);
  }

  /** Repeats the unit up to the longest statement allowed. */
  private void filled(Offline engine, String expected, String start, String unit, String end) {
    String title = Tokens.shorten(start) + "[" + Tokens.shorten(unit) + "]" + Tokens.shorten(end);
    add(
        title,
        engine,
        expected,
        () -> start + numbered(unit, mostThatFit(engine, start, unit, end)) + end);
  }

  private static int mostThatFit(Offline engine, String start, String unit, String end) {
    int byLength = (Limits.SQL_CHARS - start.length() - end.length()) / numbered(unit, 1).length();
    int withOne = tokensIn(engine, start + numbered(unit, 1) + end);
    int each = tokensIn(engine, start + numbered(unit, 2) + end) - withOne;
    return each == 0 ? byLength : Math.min(byLength, 1 + (Limits.TOKENS - withOne) / each);
  }

  private static int tokensIn(Offline engine, String sql) {
    return engine.syntax().lex(new Lexer.Input(sql, List.of(), false)).size();
  }

  /** Puts the level in its own {@code @}, up to the limit and then once more. */
  private void nested(Offline engine, String whole, String level, String innermost) {
    String title = whole.replace("@", "{" + level + "}");
    // The deepest that runs on the caller's own thread.
    add(title + ", 40 deep", engine, PLANNED, () -> whole.replace("@", nest(level, 40, innermost)));
    add(title, engine, PLANNED, () -> whole.replace("@", nest(level, Limits.DEPTH, innermost)));
    add(
        title + ", too deep",
        engine,
        TOO_LARGE,
        () -> whole.replace("@", nest(level, Limits.DEPTH + 1, innermost)));
  }

  /** The start holds the first of the things that are counted, and each unit one more. */
  private void counted(int limit, String start, String unit, String end) {
    String title = start + "[" + unit + "]" + end;
    add(title, POSTGRES, PLANNED, () -> start + numbered(unit, limit - 1) + end);
    add(title + ", too many", POSTGRES, TOO_LARGE, () -> start + numbered(unit, limit) + end);
  }

  private void add(String title, Offline engine, String expected, Supplier<String> sql) {
    cases.add(new Case(engine + " " + title, engine, expected, sql));
  }

  private static String nest(String level, int depth, String innermost) {
    int hole = level.indexOf('@');
    return level.substring(0, hole).repeat(depth)
        + innermost
        + level.substring(hole + 1).repeat(depth);
  }

  /** Repeats the unit, with another six-digit number for {@code #} each time. */
  private static String numbered(String unit, int count) {
    StringBuilder all = new StringBuilder();
    for (int i = 0; i < count; i++) {
      all.append(unit.replace("#", String.valueOf(100_000 + i)));
    }
    return all.toString();
  }
}
