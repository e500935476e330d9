package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.Guard;
import io.rowlatch.testkit.Rows;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

final class FilterTest extends OnEachEngine {
  private static final UUID KEY = UUID.fromString("123e4567-e89b-12d3-a456-426614174000");

  @Override
  String script() {
    return """
        [pg] CREATE TABLE doc (id INTEGER, tenant BIGINT, amount DECIMAL(6,2), flag BOOLEAN, k UUID,
         due DATE, owner VARCHAR(60), tags JSONB)
        [my,ma,lite] CREATE TABLE doc (id INTEGER, tenant BIGINT, amount DECIMAL(6,2), flag BOOLEAN,
         k CHAR(36), due DATE, owner VARCHAR(60), tags VARCHAR(30))
        INSERT INTO doc VALUES (1, 1, 1.5, TRUE, '%s', '2024-01-31', 'ann', '["a"]'),
         (2, -2, -0.25, FALSE, NULL, '2024-02-01', 'bob', '["b"]'), (3, NULL, NULL, NULL, NULL, NULL, NULL, '[]')
        CREATE TABLE member (doc_id INTEGER, tenant INTEGER, boss INTEGER)
        INSERT INTO member VALUES (1, 1, NULL), (2, 2, 1), (3, 3, 9)
        CREATE TABLE said (id INTEGER, body VARCHAR(60))
        [pg] CREATE SCHEMA @other
        [my,ma] CREATE DATABASE @other
        [pg,my,ma] CREATE TABLE @other.member AS SELECT 2 AS doc_id
        [pg] CREATE FUNCTION is_mine(t BIGINT) RETURNS BOOLEAN LANGUAGE sql AS 'SELECT t = 1'
        [pg] CREATE FUNCTION @other.second() RETURNS SETOF INTEGER LANGUAGE sql AS 'SELECT 2'
        [my,ma] CREATE FUNCTION is_mine(t BIGINT) RETURNS BOOLEAN DETERMINISTIC RETURN t = 1
        """
        .formatted(KEY);
  }

  /** Checks cases of the form {@code filter => ids}, in plain, fenced and prepared statements. */
  private void assertShows(UnaryOperator<Guard> caller, String cases) {
    assertEach(
        cases,
        line -> {
          String[] sides = line.split(" =>", 2);
          String filter = sides[0].replace("\"", "\\\"").replace("⏎", "\\n");
          Guard guard = caller.apply(granting("doc: {filter: \"" + filter + "\"}"));
          assertThat(guard.rewriter().mismatches()).isEmpty();
          for (Rows rows :
              List.of(
                  guard.rows("SELECT id FROM doc ORDER BY id"),
                  guard.prepared(
                      "SELECT id FROM doc WHERE id > ? AND abs(id) > 0 ORDER BY id", 9, 0))) {
            assertThat(String.join(" ", rows.lines())).isEqualTo(sides[1].strip());
          }
        });
  }

  @Test
  void attributesOfEachTypeActAsThatType() {
    assertShows(
        guard ->
            guard
                .with("tenant", -2L)
                .with("amount", new BigDecimal("-0.25"))
                .with("flag", false)
                .with("key", KEY)
                .with("day", LocalDate.of(2024, 2, 1))
                .with("subject", "ann"),
        """
        tenant=:tenant => 2
        id = 1-:tenant => 3
        amount = :amount => 2
        flag = :flag => 2
        :flag OR id = 3 => 3
        k = :key => 1
        due < :day => 1
        [pg] due = :day - 1 => 1
        [pg,my,ma] extract(month FROM due) = extract(month FROM :day) => 2
        [pg,my,ma] due = :day - INTERVAL '1' DAY => 1
        [pg] id::text = (-:tenant)::text AND :subject::text = 'ann' => 2
        owner = :subject => 1
        owner = ':subject' /* :nothing */ =>
        """);
  }

  @Test
  void listsStandInInAndNotIn() {
    assertShows(
        guard ->
            guard
                .with("tenants", 1L, -2L)
                .with("words")
                .with("keys", KEY)
                .with("days", LocalDate.of(2024, 2, 1), LocalDate.of(1999, 1, 1)),
        """
        tenant IN (:tenants) => 1 2
        id NOT IN ( :tenants ) => 2 3
        k IN (:keys) => 1
        due in(:days) => 2
        owner IN (:words) =>
        owner IN (:words) OR id = 2 => 2
        owner NOT IN (:words) => 1 2 3
        NOT (owner IN (:words)) => 1 2 3
        'admin' IN (:words) OR id + 1 IN (:tenants) =>
        """);
  }

  @Test
  void aStringNeverBecomesSyntax() throws SQLException {
    List<String> hostile =
        List.of(
            "' OR 1=1 -- ",
            "\\' OR 1=1 #",
            "x\\",
            "?",
            "??",
            "{fn user()}",
            "$1 $$",
            "\"`",
            "a\nb",
            ":word",
            "/*!*/;",
            "😀ʼ",
            "%",
            "");
    Guard one = granting("said: {filter: body = :word}");
    Guard many = granting("said: {filter: body IN (:words)}");
    try (PreparedStatement insert = connection.prepareStatement("INSERT INTO said VALUES (?, ?)")) {
      for (String text : hostile) {
        insert.setInt(1, hostile.indexOf(text));
        insert.setString(2, text);
        insert.execute();
      }
    }
    for (String text : hostile) {
      String id = String.valueOf(hostile.indexOf(text));
      for (Guard guard : List.of(one.with("word", text), many.with("words", text, "z"))) {
        assertThat(guard.lines("SELECT id FROM said")).as(text).containsExactly(id);
        assertThat(guard.prepared("SELECT id FROM said WHERE id >= ?", 99, 0).lines())
            .as(text)
            .containsExactly(id);
      }
    }
  }

  @Test
  void aFilterIsAnyConditionOfTheEngine() {
    assertShows(
        guard -> guard,
        """
        doc.id = 1 OR @schema.doc.id = 2 => 1 2
        id IN (SELECT doc_id FROM member WHERE tenant = :tenant) => 1
        EXISTS (SELECT 1 FROM member m WHERE m.doc_id = id AND m.tenant = doc.tenant) => 1
        id = (SELECT max(id) FROM doc) => 3
        id IN (SELECT b.doc_id FROM member a JOIN member b ON b.boss = a.doc_id) => 2
        id IN (SELECT doc_id FROM member JOIN doc USING (tenant)) => 1
        id IN (SELECT doc_id FROM member NATURAL JOIN doc WHERE tenant = 1) => 1
        id IN (SELECT x FROM (SELECT doc_id AS x FROM member ORDER BY x DESC LIMIT 1) t) => 3
        id IN (WITH mine AS (SELECT * FROM member WHERE tenant = 2) SELECT doc_id FROM mine) => 2
        id IN (WITH RECURSIVE team(id) AS (SELECT :tenant UNION SELECT doc_id FROM member, team
         WHERE boss = team.id) SELECT id FROM team) => 1 2
        id IN (SELECT min(doc_id) FROM member GROUP BY tenant HAVING tenant > 2 UNION SELECT 1) => 1 3
        id = 1 -- OR TRUE => 1
        id = 1 -- the first⏎OR /* and */ id = 2⏎ => 1 2
        owner LIKE '%?%' OR owner = '{d}' OR lower(owner) = 'bob' => 2
        id = 2; => 2
        TRUE => 1 2 3
        [pg,my,ma] is_mine(tenant) => 1
        [pg,my,ma] id IN (SELECT doc_id FROM @other.member) => 2
        [pg] id IN (SELECT * FROM second()) OR id IN (SELECT @other.second() + 1) => 2 3
        [pg] tags ? 'a' => 1
        [pg] tags ?| ARRAY['b', 'c'] AND current_setting('work_mem') <> '' => 2
        [pg] EXISTS (SELECT FROM jsonb_array_elements_text(tags) t WHERE t = left(owner, 1)) => 1 2
        [my,ma] json_contains(tags, '"b"') # OR TRUE => 2
        [lite] EXISTS (SELECT 1 FROM json_each(tags) WHERE value = 'b') => 2
        [lite] rowid = 2 => 2
        """);
  }

  @Test
  void aRuleThatNeedsAMissingNameBlocksItsTableAlone() {
    assertEach(
        """
        filter: tenent = 1 => filter => tenant
        filter: id IN (SELECT doc_id FROM membr) => filter => member
        filter: id IN (SELECT m.doc_idd FROM member m) => filter => doc_id
        mask: {owner: {sql: lower(ownr)}} => mask.owner => owner
        [pg,lite] filter: owner = "ann" => filter => ann
        """,
        line -> {
          String[] parts = line.split(" => ", -1);
          Guard guard = granting("said: {filter: id < 0}\ndoc: {" + parts[0] + "}");
          assertThat(guard.rewriter().mismatches())
              .singleElement()
              .asString()
              .containsPattern("policy\\d+\\.yaml\\D+13\\b")
              .contains("roles.seller.tables.doc." + parts[1], "is blocked", parts[2]);
          assertRefused(guard, RefusalCode.UNKNOWN_RELATION, "SELECT 1 FROM doc");
          assertRows(guard, "SELECT count(*) FROM said => 0");
        });
  }

  @Test
  void aBlockedParentBlocksWhatFollowsIt() throws SQLException {
    run("CREATE TABLE head (id INTEGER PRIMARY KEY)");
    Guard guard = granting("head: {filter: gone = 1}\ndoc: {follows: {table: head, via: id}}");
    assertThat(guard.rewriter().mismatches()).hasSize(2);
    assertRefused(guard, RefusalCode.UNKNOWN_RELATION, "SELECT 1 FROM doc");
  }

  @Test
  void anyOtherFaultStopsTheLoad() {
    assertEach(
        """
        id =
        id = 1) OR (1 = 1
        id = 1 ORDER BY id
        id = 1 UNION SELECT 1
        id = 1; DROP TABLE doc
        id = 1, id = 2
        owner = 'open
        -- nothing
        id = ?
        count(*) > 0
        row_number() OVER () = 1
        id = :tenent
        id = :tenants
        id IN (1, :tenants)
        """,
        filter ->
            assertThatThrownBy(() -> granting("doc: {filter: \"" + filter + "\"}"))
                .hasMessageMatching("(?s)\\[rowlatch:policy].*policy\\d+\\.yaml\\D+12\\b.*")
                .hasMessageContaining("roles.seller.tables.doc.filter"));
  }
}
