package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.rewriter.Guard;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** What goes wrong only with columns of certain types or names. Row 3 is hidden. */
final class ColumnTypesTest extends OnEachEngine {
  @Override
  String script() {
    return """
        CREATE TABLE owner (id INTEGER PRIMARY KEY, tenant INTEGER)
        INSERT INTO owner VALUES (1, 1), (2, 1), (3, 2), (4, 1), (5, 1), (6, 1)
        CREATE TABLE t (id INTEGER PRIMARY KEY, word VARCHAR(12), day DATE)
        INSERT INTO t VALUES (1, '2024-01-01', '2024-01-01'), (2, '2024-01-02', '2024-01-02'),
         (3, 'poison', '2024-01-03')
        [pg] ALTER TABLE t ADD n NUMERIC DEFAULT 1, ADD f FLOAT8 DEFAULT 1, ADD r REAL DEFAULT 1.1,
         ADD at TIMESTAMP DEFAULT '2024-01-01', ADD tags TEXT[] DEFAULT '{vip,eu}'
        [pg] UPDATE t SET n = 1e400 WHERE id = 3
        CREATE TABLE t_copy AS SELECT * FROM t WHERE id <> 3
        [pg] ALTER TABLE t_copy ADD PRIMARY KEY (id)
        [pg] CREATE TABLE wide AS SELECT 1::float8 AS r, now() AS at
        [my,ma,lite] CREATE TABLE wide (r REAL)
        [pg] ANALYZE
        """;
  }

  private Guard guard() throws SQLException {
    return granting(
        """
        t: {filter: id IN (SELECT id FROM owner WHERE tenant + 0 = :tenant)}
        wide: {}
        """);
  }

  @Test
  void aLiteralBetweenTwoColumnsConvertsNoHiddenValue() throws SQLException {
    Guard guard = guard();
    assertEach(
        """
        [my,ma] SELECT id FROM t WHERE '2024-01-01' BETWEEN word AND day
        [my,ma] SELECT id FROM t WHERE '2024-01-01' IN (word, day)
        """,
        sql -> {
          assertThat(guard.outcome(sql).warnings()).isEmpty();
          assertThat(guard.lines(sql)).containsExactly("1");
        });
  }

  @Test
  void anAliasThatTheServerRespellsConvertsNoHiddenValue() throws SQLException {
    Guard guard = granting("t: {filter: abs(id) <> 3}\nowner: {}");
    String sql =
        "SELECT 1 FROM owner WHERE EXISTS (SELECT 1 FROM (SELECT word AS %s FROM t) d WHERE id = 5)";
    assertEach(
        """
        [my,ma] ` id`
        [my,ma] 'i\\d'
        [my,ma] `İd`
        """,
        alias ->
            assertThat(guard.outcome(sql.formatted(alias)).warnings())
                .anyMatch(warning -> warning.contains("2024-01-01"))
                .noneMatch(warning -> warning.contains("poison")));
  }

  @Test
  void aTestThatThePlannerSplitsMeetsNoHiddenRow() throws SQLException {
    assertAsOnCopy(
        guard(),
        """
        [pg] SELECT n FROM #t GROUP BY n, f HAVING n BETWEEN f AND max(f)
        [pg] SELECT n FROM #t GROUP BY n, f HAVING (n, count(*)) = (f, count(*))
        """);
  }

  @Test
  void anAggregateOfAnOuterColumnTellsNothingOfAHiddenRow() throws SQLException {
    Guard guard =
        granting("owner: {filter: tenant + 0 = 1}\nt: {follows: {table: owner, via: id}}");
    assertEach(
        """
        [my,ma] SELECT word, (SELECT count(t.id)) FROM t WHERE id = %d
        [my,ma] SELECT (SELECT count(t.id) FROM DUAL WHERE t.word = 'poison') FROM t WHERE id = %d
        """,
        sql -> assertThat(guard.lines(sql.formatted(3))).isEqualTo(guard.lines(sql.formatted(9))));
  }

  @Test
  void aColumnThatUsingWidensIsTestedInTheWiderType() throws SQLException {
    assertAsOnCopy(
        guard(),
        """
        [pg] SELECT id FROM #t LEFT JOIN wide USING (r) WHERE r > '1.1' AND id + 0 > 0
        [pg] SELECT id FROM #t LEFT JOIN wide USING (at)
         WHERE at > '2024-01-01 00:00+15:59' AND id + 0 > 0
        """);
  }

  @Test
  void anArrayThatAKeyCoversIsStillAnArrayToAny() throws SQLException {
    assertAsOnCopy(
        guard(),
        """
        [pg] SELECT id, 'vip' = ANY (tags), tags[2], tags, count(*) FROM #t GROUP BY id
        [pg] SELECT id FROM #t GROUP BY id HAVING 'us' <> ALL (tags)
        """);
  }
}
