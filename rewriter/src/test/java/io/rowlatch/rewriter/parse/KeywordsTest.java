package io.rowlatch.rewriter.parse;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.Refusal;
import io.rowlatch.rewriter.Market;
import io.rowlatch.rewriter.Outcome;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Wherever an engine takes one of its keywords for a name, the guard gives the same answer. */
final class KeywordsTest {
  /** SQLite lists its keywords only through its C interface. */
  private static final String SQLITE_KEYWORDS =
      """
      abort action add after all alter always analyze and as asc attach autoincrement before begin
      between by cascade case cast check collate column commit conflict constraint create cross
      current current_date current_time current_timestamp database default deferrable deferred
      delete desc detach distinct do drop each else end escape except exclude exclusive exists
      explain fail false filter first following for foreign from full generated glob group groups
      having if ignore immediate in index indexed initially inner insert instead intersect into is
      isnull join key last left like limit match materialized natural no not nothing notnull null
      nulls of offset on or order others outer over partition plan pragma preceding primary query
      raise range recursive references regexp reindex release rename replace restrict returning
      right rollback row rows savepoint select set table temp temporary then ties to transaction
      trigger true unbounded union unique update using vacuum values view virtual when where window
      with within without""";

  /** Words that the guard knows for some engine, and that another may take as plain names. */
  private static final String OTHER_WORDS =
      """
      against any apply array binary cube div dual fetch grouping ilike interval lateral lock member
      minus mod only operator ordinality qualify rollup rownum some straight_join tablesample top xor""";

  /** {@code @word} is the keyword, and {@code @table} has a column of that name. */
  private static final List<String> PLACES =
      """
      SELECT site AS @word, bay @word FROM depot
      SELECT site AS @word FROM depot
      SELECT 1 @word UNION SELECT site FROM depot
      SELECT count(*) @word, (SELECT 1 @word) AS n, 2 @word
      SELECT @word FROM @table
      SELECT @word, site, @word AS a, @word b, @word + 1 AS c, (@word) AS d FROM @table
      SELECT t.@word FROM @table ORDER BY t.@word
      SELECT site FROM @table WHERE @word > 0 AND 9 > @word OR @word IN (@word, 1) OR @word IS NULL
      SELECT site FROM @table WHERE site BETWEEN @word AND @word OR NOT @word NOT IN (1)
      SELECT max(@word) AS a, count(DISTINCT @word) AS b, coalesce(@word, @word) AS c FROM @table GROUP BY @word ORDER BY @word DESC, @word LIMIT 9
      SELECT CASE @word WHEN @word THEN @word ELSE @word END AS a, CAST(@word AS CHAR) AS b FROM @table
      SELECT sum(@word) OVER (PARTITION BY @word ORDER BY @word RANGE UNBOUNDED PRECEDING) AS n FROM @table
      SELECT t.site FROM @table JOIN (SELECT 1 AS @quoted) u USING (@word) JOIN region ON id = @word JOIN note ON @word = weight
      SELECT @word.site, @word.* FROM depot AS @word WHERE @word.site > 1 ORDER BY @word.bay
      SELECT count(*) FROM (SELECT site FROM depot @word) @word JOIN note ON id = site
      SELECT count(*) FROM note JOIN depot @word ON id = site WHERE EXISTS (SELECT 1 FROM region @word, product)
      WITH @word AS (SELECT site FROM depot) SELECT * FROM @word
      WITH a AS (SELECT 1), @word (@word) AS (SELECT site FROM depot) SELECT count(*) FROM (@word x JOIN @word ON TRUE), @word AS y
      SELECT count(*) OVER @word AS a, count(*) OVER (@word) AS b FROM depot WINDOW @word AS (ORDER BY bay)
      """
          .lines()
          .toList();

  @AfterAll
  static void closeMarkets() throws SQLException {
    Market.closeAll();
  }

  @ParameterizedTest
  @EnumSource
  void keywordsServeAsNames(Engine engine) throws SQLException {
    Market market = Market.on(engine);
    Map<String, List<String>> faults = new TreeMap<>();
    int accepted = 0;
    for (String word : keywords(engine, market)) {
      for (String place : PLACES) {
        String sql =
            place
                .replace("@table", "(SELECT site, bay AS @quoted FROM depot) t")
                .replace("@quoted", market.guard().syntax().writer().name(word))
                .replace("@word", word);
        Outcome expected = Outcome.of(market.plain(), sql);
        if (expected.error() != null) {
          continue;
        }
        accepted++;
        String fault = fault(market, sql, expected.rows(), varies(word));
        if (fault != null) {
          faults.computeIfAbsent(word, first -> new ArrayList<>()).add(sql + ": " + fault);
        }
      }
    }
    assertThat(accepted).isGreaterThan(1000);
    assertThat(faults).isEmpty();
  }

  private static Set<String> keywords(Engine engine, Market market) throws SQLException {
    Set<String> words =
        new TreeSet<>(List.of((SQLITE_KEYWORDS + " " + OTHER_WORDS).split("\\s", -1)));
    if (engine != Engine.SQLITE) {
      String list = engine == Engine.POSTGRES ? "pg_get_keywords()" : "information_schema.KEYWORDS";
      Rows.of(market.plain(), "SELECT lower(word) AS word FROM " + list).column("word").stream()
          .filter(word -> word.matches("\\w+"))
          .forEach(words::add);
    }
    return words;
  }

  /** Such a word is a call, whose value differs between two databases or two moments. */
  private static boolean varies(String word) {
    return word.matches("current_(catalog|time.*|date)|localtime.*|utc_.*");
  }

  private static String fault(Market market, String sql, Rows expected, boolean labelsOnly) {
    try {
      Outcome actual = market.guard().outcome(sql);
      if (actual.error() != null) {
        return actual.error();
      }
      boolean same =
          labelsOnly
              ? actual.rows().labels().equals(expected.labels())
              : actual.rows().sorted().equals(expected.sorted());
      return same ? null : actual.rows() + " is not " + expected;
    } catch (Refusal refusal) {
      return refusal.getMessage();
    }
  }
}
