package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.rewriter.Guard;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A caller's names never supply a rule with a table, a column or a constant. */
final class RuleCaptureTest extends OnEachEngine {
  @Override
  String script() {
    return """
        CREATE TABLE doc (id INTEGER PRIMARY KEY, tenant INTEGER, body VARCHAR(20), shown BOOLEAN)
        INSERT INTO doc VALUES (1, 1, 'mine', TRUE), (2, 2, 'theirs', FALSE)
        CREATE TABLE member (doc_id INTEGER, who INTEGER)
        INSERT INTO member VALUES (1, 1), (2, 2)
        CREATE TABLE page (doc_id INTEGER)
        INSERT INTO page VALUES (1), (2)
        """;
  }

  @Test
  void aCteOrAliasDoesNotStandInForARulesTable() throws SQLException {
    assertRows(
        granting(
            """
            doc: {filter: id IN (SELECT doc_id FROM member WHERE who = :tenant),
             mask: {body: {sql: "(SELECT max(who) FROM member)"}}}
            page: {follows: {table: doc, via: doc_id}}
            """),
        """
        WITH member AS (SELECT 2 AS doc_id, 1 AS who) SELECT id, body FROM doc => 1|2
        WITH doc AS (SELECT 2 AS id) SELECT * FROM page => 1
        WITH doc AS (SELECT 2 AS id) SELECT id FROM @schema.doc => 1
        SELECT (SELECT max(id) FROM doc) FROM (SELECT 2 AS doc_id, 1 AS who) member => 1
        SELECT (SELECT max(doc_id) FROM page) FROM (SELECT 1 AS id) doc => 1
        """);
  }

  @Test
  void aDroppedColumnIsAnErrorWhileTheCatalogIsStale() {
    assertEach(
        """
        tenant = 1
        doc.tenant = 1
        id IN (SELECT doc_id FROM member WHERE who = 1)
        id IN (SELECT m.doc_id FROM member m WHERE m.who = 1)
        id IN (SELECT doc_id FROM member GROUP BY doc_id, who HAVING who = 1)
        id IN (SELECT doc_id FROM (SELECT * FROM member) m WHERE who = 1)
        id IN (SELECT m.doc_id FROM (SELECT * FROM member) m WHERE m.who = 1)
        id IN (WITH m AS (SELECT * FROM member) SELECT doc_id FROM m WHERE who = 1)
        id IN (WITH m AS (SELECT * FROM member) SELECT m.doc_id FROM m WHERE m.who = 1)
        """,
        filter -> {
          Guard guard = granting("doc: {hide: [tenant], filter: \"" + filter + "\"}");
          assertThat(guard.lines("SELECT id FROM doc")).containsExactly("1");
          String rename =
              "ALTER TABLE doc RENAME COLUMN %s TO %s\nALTER TABLE member RENAME COLUMN %s TO %s";
          run(rename.formatted("tenant", "t2", "who", "w2"));
          try {
            for (String alias : List.of("doc", "m", "member")) {
              String sql =
                  "SELECT (SELECT max(id) FROM doc d) FROM (SELECT 1 AS tenant, 1 AS who) " + alias;
              assertThat(failure(guard, sql)).doesNotContain("_rl_");
            }
          } finally {
            run(rename.formatted("t2", "tenant", "w2", "who"));
          }
        });
  }

  @Test
  void aMisspeltNameBesideAFunctionIsAnError() {
    assertEach(
        """
        [pg] EXISTS (SELECT FROM json_to_record('{}') AS r (a int) WHERE tenent = 1)
        [pg] EXISTS (SELECT FROM generate_series(1, 1) g WHERE g = tenent)
        [lite] EXISTS (SELECT 1 FROM json_each('[1]') WHERE value = tenent)
        [lite] EXISTS (SELECT 1 FROM json_each('[1]') m WHERE m.tenent = 1)
        """,
        filter -> {
          Guard guard = granting("doc: {filter: \"" + filter + "\"}");
          String sql = "SELECT (SELECT max(id) FROM doc) FROM (SELECT 1 AS tenent) m";
          assertThat(failure(guard, sql)).doesNotContain("_rl_");
        });
  }

  @Test
  void aRuleMayReadFromAFunction() {
    assertEach(
        """
        [pg] EXISTS (SELECT FROM generate_series(1, 1) g WHERE g = tenant)
        [pg] tenant IN (SELECT n FROM unnest(ARRAY[1]) AS u (n))
        [pg] tenant IN (SELECT value::int FROM json_array_elements_text('[1]'))
        [lite] tenant IN (SELECT value FROM json_each('[1]'))
        [lite] EXISTS (SELECT 1 FROM json_each('[1]') j WHERE j.value = doc.tenant)
        [lite] id IN (SELECT doc_id FROM (SELECT * FROM member) WHERE who = 1)
        """,
        filter ->
            assertThat(granting("doc: {filter: \"" + filter + "\"}").lines("SELECT id FROM doc"))
                .containsExactly("1"));
  }

  @Test
  void aNameThatAFunctionMightAlsoHaveMustBeQualified() {
    assertEach(
        """
        [pg] EXISTS (SELECT FROM JSON_TABLE('1', '$' COLUMNS (id int PATH '$')) t WHERE id = 1)
        [lite] EXISTS (SELECT 1 FROM json_each('[1]') WHERE value = id)
        """,
        filter ->
            assertThatThrownBy(() -> granting("doc: {filter: \"" + filter + "\"}"))
                .hasMessageContaining("Put its table's name or alias before it"));
  }

  @Test
  void theGuardsOwnAliasesAreOutOfReach() throws SQLException {
    Guard guard = granting("doc: {filter: tenant = 1, hide: [body]}");
    assertEach(
        """
        SELECT (SELECT max(id) FROM doc) FROM (SELECT 1 AS tenant) _RL_1
        WITH _rl_1 AS (SELECT 1 AS tenant) SELECT (SELECT max(id) FROM doc) FROM _rl_1
        SELECT _rl_1.body FROM doc
        """,
        sql -> assertThat(failure(guard, sql)).startsWith("[rowlatch:"));
  }

  @Test
  void truthWordsKeepTheirMeaning() throws SQLException {
    Guard guard =
        granting("doc: {filter: shown = true}\npage: {follows: {table: doc, via: doc_id}}");
    assertEach(
        """
        [lite] SELECT (SELECT max(id) FROM doc) FROM (SELECT 0 AS "true")
        [lite] SELECT (SELECT max(doc_id) FROM page) FROM (SELECT 0 AS [TRUE])
        [lite] SELECT 0 AS 'true' WHERE (SELECT max(id) FROM doc) = 2
        [lite] WITH t(true) AS (SELECT 0) SELECT (SELECT max(id) FROM doc) FROM t
        """,
        sql -> assertThat(failure(guard, sql)).contains("true or false"));
    assertRows(
        guard,
        """
        SELECT (SELECT max(id) FROM doc) FROM (SELECT true) t => 1
        [lite] SELECT (SELECT max(id) FROM doc) FROM (SELECT "true") t => 1
        """);
    assertRows(
        granting("doc: {filter: shown = :flag}").with("flag", true),
        "[lite] SELECT (SELECT max(id) FROM doc) FROM (SELECT 0 AS \"true\") => 1");
  }
}
