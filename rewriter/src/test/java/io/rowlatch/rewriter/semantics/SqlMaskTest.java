package io.rowlatch.rewriter.semantics;

import io.rowlatch.rewriter.Guard;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

final class SqlMaskTest extends OnEachEngine {
  private static final String COLUMNS =
      """
      [pg] CREATE TABLE %1$s (id INTEGER, note VARCHAR(30), pay DECIMAL(8,2), age INTEGER, born DATE,
       seen TIMESTAMP(3), big DECIMAL(20), ratio REAL, code VARCHAR(9) COLLATE "C")
      [my,ma] CREATE TABLE %1$s (id INTEGER, note VARCHAR(30), pay DECIMAL(8,2), age BIGINT, born DATE,
       seen DATETIME(3), big BIGINT UNSIGNED, ratio DOUBLE, code VARCHAR(9) COLLATE utf8mb4_unicode_ci)
      [lite] CREATE TABLE %1$s (id INTEGER, note VARCHAR(30), pay DECIMAL(8,2), age INTEGER, born DATE,
       seen DATETIME, big, ratio REAL, code TEXT COLLATE NOCASE)
      """;

  @Override
  String script() {
    return COLUMNS.formatted("person")
        + COLUMNS.formatted("person_copy")
        + """
        INSERT INTO person VALUES
         (1, 'first secret', 1234.56, 37, '1987-06-05', '2024-01-02 03:04:05.678', 18446744073709551615, 0.5, 'x'),
         (2, 'second secret', 99.99, 52, '1972-11-30', NULL, 7, 2.5, 'y')
        INSERT INTO person_copy VALUES
         (1, 'first', 1235, 30, '2000-01-01', '2024-01-02 03:04:05.678', 18446744073709551615, 1, 'Fir'),
         (2, 'secon', 100, 50, '2000-01-01', NULL, 7, 1, 'Sec')
        CREATE TABLE friend (person_id INTEGER, nickname VARCHAR(9), tenant INTEGER)
        INSERT INTO friend VALUES (1, 'Fir', 1), (2, 'Sec', 1), (2, 'Two', 2)
        """;
  }

  @Test
  void theResultHasTheColumnsTypeAndCollation() throws SQLException {
    Guard guard =
        granting(
            """
            friend: {}
            person: {mask: {note: {sql: "substr(note, 1, 5)"}, pay: {sql: round(pay)},
             age: {sql: age - age % 10}, born: {sql: "'2000-01-01'"}, seen: {sql: seen},
             big: {sql: big}, ratio: {sql: "1"},
             code: {sql: "(SELECT nickname FROM friend WHERE person_id = id AND tenant = :tenant)"}}}
            """);
    assertAsOnCopy(
        guard,
        """
        SELECT note, pay, born, ratio FROM #person
        SELECT age FROM #person
        SELECT seen FROM #person
        SELECT big FROM #person
        SELECT code FROM #person
        SELECT id FROM #person WHERE code = 'FIR'
        SELECT id FROM #person WHERE age = '50' OR pay = '1235'
        SELECT id FROM #person WHERE big < 8
        SELECT sum(pay) AS pay, max(born) AS born FROM #person
        SELECT a.id, b.born, b.ratio FROM #person a LEFT JOIN #person b ON b.id = a.id + 1
        SELECT a.id FROM #person a LEFT JOIN #person b ON b.id = a.id + 1 WHERE b.born IS NULL
        SELECT born, count(*) AS n FROM #person GROUP BY born
        SELECT code, age, count(*) AS n FROM #person GROUP BY code, age HAVING code <> 'x' ORDER BY code
        SELECT DISTINCT note, seen FROM #person ORDER BY note
        SELECT id, rank() OVER (PARTITION BY born ORDER BY code) AS r FROM #person
        SELECT a.id FROM #person a JOIN #person b ON a.code = b.code
        SELECT count(*) AS n FROM (SELECT note FROM #person UNION SELECT nickname FROM friend) u
        SELECT count(*) AS n FROM #person JOIN friend ON nickname = substr(note, 1, 3)
        """);
  }

  @Test
  void aMaskReadsRealColumnsAndTheCallersAttributes() throws SQLException {
    Guard guard =
        granting(
            """
            person: {hide: [age], mask: {pay: nullify, note: {sql:
             "CASE WHEN id = :tenant AND pay > age THEN note ELSE :word END -- own note"}}}
            """);
    String notes = "SELECT note FROM person ORDER BY id => ";
    assertRows(guard.with("word", "it's"), notes + "first secret, it's");
    assertRows(guard.with("word", "?").with("tenant", 2L), notes + "?, second secret");
  }

  @Test
  void aMaskNeverRunsOnAHiddenRow() throws SQLException {
    assertRows(
        granting(
            """
            person: {filter: id IN (SELECT person_id FROM friend WHERE nickname = 'Fir'), mask: {age:
             {sql: "abs(-9223372036854775806 - id) - 9223372036854775800"}}}
            """),
        """
        SELECT id, age FROM person WHERE age > 0 => 1|7
        SELECT max(age) FROM person => 7
        SELECT a.id FROM person a JOIN person b USING (age) ORDER BY age => 1
        """);
  }
}
