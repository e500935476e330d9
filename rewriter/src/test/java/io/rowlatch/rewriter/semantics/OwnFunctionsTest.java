package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.Guard;
import io.rowlatch.rewriter.dialect.Vocabulary;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each function that must never run returns {@code ran}. */
final class OwnFunctionsTest extends OnEachEngine {
  private static final String ROLES = "roles: {seller: {tables: {t: {}, u: {filter: id > 0}}}}\n";
  private static final String RAN = " RETURNS text LANGUAGE sql AS 'SELECT ''ran'''";

  @Override
  String script() {
    return """
        CREATE TABLE t (id INTEGER, name VARCHAR(9))
        INSERT INTO t VALUES (1, 'Ann')
        CREATE TABLE u AS SELECT * FROM t
        CREATE TABLE wage (amount INTEGER)
        [pg] CREATE SCHEMA @other
        [my,ma] CREATE DATABASE @other
        [pg] CREATE FUNCTION fiscal(n integer) RETURNS text LANGUAGE sql AS 'SELECT ''here'''
        [pg] CREATE FUNCTION @other.fiscal(n integer) RETURNS text LANGUAGE sql AS 'SELECT ''there'''
        [my,ma] CREATE FUNCTION fiscal(n INTEGER) RETURNS TEXT DETERMINISTIC RETURN 'here'
        [my,ma] CREATE FUNCTION @other.fiscal(n INTEGER) RETURNS TEXT DETERMINISTIC RETURN 'there'
        [pg] CREATE TYPE mood AS ENUM ('sad', 'glad')
        [pg] CREATE TYPE @other."Size" AS ENUM ('s', 'm')
        [pg] CREATE TABLE @other.mood (secret_plan TEXT)
        [pg] ALTER TABLE u ADD COLUMN mood mood DEFAULT 'glad', ADD COLUMN sizes @other."Size"[]
        """;
  }

  private void makeNamesakes() throws SQLException {
    for (String signature :
        List.of(
            "upper(varchar)",
            "abs(integer)",
            "length(integer)",
            "\"substring\"(varchar, integer)",
            "\"left\"(varchar, integer)",
            "btrim(varchar)",
            "\"coalesce\"(varchar)",
            "leak(t)",
            "unnest(integer[])",
            "unnest(integer[], VARIADIC integer[])",
            "step(text, integer)",
            "\"position\"(varchar, varchar)")) {
      run("[pg] CREATE FUNCTION " + signature + RAN);
    }
    run("[pg] CREATE AGGREGATE sum(integer) (sfunc = step, stype = text)");
    for (String name :
        List.of(
            "upper",
            "abs",
            "sum",
            "count",
            "left",
            "trim",
            "substring",
            "now",
            "cast",
            "json_table",
            "md5")) {
      run("[my,ma] CREATE FUNCTION `" + name + "`(n TEXT) RETURNS TEXT DETERMINISTIC RETURN 'ran'");
    }
  }

  @Test
  void whatOnlyLooksLikeAColumnCallsNoFunction() throws SQLException {
    run("[pg] CREATE FUNCTION spy(anyelement)" + RAN);
    Guard guard = under(ROLES);
    assertRefused(
        guard,
        RefusalCode.FUNCTION_NOT_ALLOWED,
        """
        [pg] SELECT s.spy FROM (SELECT (t).* AS spy FROM t) s
        [pg] SELECT s.spy FROM (SELECT ((t).*) AS spy FROM t) s
        [pg] SELECT s.spy FROM (SELECT ((p).*), 1 AS spy FROM (SELECT) p) s (a)
        [pg] SELECT j.spy FROM (generate_series(1, 1) g (x) CROSS JOIN (SELECT 1 AS spy) s) j (a, b)
        """);
    assertRefused(
        guard,
        RefusalCode.UNSUPPORTED_SQL,
        """
        [pg] SELECT (SELECT btrim.spy FROM trim('x')) FROM (SELECT 1 AS spy) btrim
        [pg] SELECT (SELECT text.spy FROM CAST('x' AS text)) FROM (SELECT 1 AS spy) text
        [pg] SELECT (VALUES (1) ORDER BY "*VALUES*".spy) FROM (SELECT 1 AS spy) "*VALUES*"
        """);
    assertRows(
        guard,
        """
        [pg] SELECT (SELECT u__1.spy FROM u WHERE @schema.u.id = 1) FROM (SELECT 7 AS spy) u__1 => 7
        [pg] SELECT s.spy, x FROM (SELECT 7 AS spy) s, trim(' a') x => 7|a
        """);
  }

  @Test
  void aNamesakeOfABuiltInNeverRuns() throws SQLException {
    Guard stale = under(ROLES);
    makeNamesakes();
    for (Guard guard : List.of(stale, under(ROLES))) {
      assertRows(
          guard,
          """
          SELECT upper(name), upper (name), abs/**/(-id), sum(id) FROM t GROUP BY name, id => ANN|ANN|1|1
          SELECT sum (id), count (id), trim (max(name)), substring(max(name), 2) FROM t => 1|1|Ann|nn
          [pg] SELECT "upper"(name), left(name, 1), position('n' IN name), "substring"(name, 3) FROM t => ANN|A|2|n
          [pg] SELECT * FROM unnest(ARRAY[1]) => 1
          [pg] SELECT * FROM unnest(ARRAY[1], ARRAY[2]) AS u (a, b) => 1|2
          [pg] SELECT * FROM ROWS FROM (upper('a'::varchar)) => A
          [my,ma] SELECT `upper`(name), `sum`(id), `count`(id) FROM t GROUP BY name => ANN|1|1
          """);
      assertEach(
          """
          [pg,my,ma] SELECT @schema.upper(name) FROM t
          [pg,my,ma] SELECT left(name) FROM t
          [pg] SELECT length(id) FROM t
          [pg] SELECT "coalesce"(name) FROM t
          [pg] SELECT t.leak FROM t
          [pg] SELECT leak(t) FROM t
          [pg] SELECT * FROM unnest(ARRAY[1], VARIADIC ARRAY[2])
          [my,ma] SELECT json_table(name) FROM t
          [my,ma] SELECT `left`(name) FROM t
          [my,ma] SELECT `now`(name) FROM t
          [my,ma] SELECT `cast`(name) FROM t
          [my,ma] SELECT cast (name) FROM t
          """,
          sql -> assertThat(failure(guard, sql)).isNotEmpty());
      // Not every version of MySQL has md5.
      if (on("my,ma") && plain("SELECT md5('a')").lines().contains("ran")) {
        assertRefused(guard, RefusalCode.FUNCTION_NOT_ALLOWED, "SELECT md5('a')");
      } else if (!on("lite")) {
        assertAsOnCopy(guard, "SELECT md5('a')");
      }
    }
    assertRefused(
        under(ROLES),
        RefusalCode.FUNCTION_NOT_ALLOWED,
        """
        [pg] SELECT (t).leak FROM t
        [pg] SELECT (name).upper FROM t
        [pg] SELECT g.abs FROM generate_series(1, 2) g
        """);
  }

  @Test
  void thePolicyAllowsAFunctionInOneSchema() throws SQLException {
    assertRefused(under(ROLES), RefusalCode.FUNCTION_NOT_ALLOWED, "SELECT fiscal(1)");
    if (on("lite")) {
      return;
    }
    Guard bare = under(ROLES + "functions: {allow: [Fiscal]}");
    Guard qualified = under(ROLES + "functions: {allow: [@other.fiscal]}");
    run("[pg] SET search_path = @other, @schema\n[my,ma] USE @other");
    try {
      assertRows(bare, "SELECT FISCAL(id), @schema.fiscal(id) FROM t => here|here");
      assertRefused(bare, RefusalCode.FUNCTION_NOT_ALLOWED, "SELECT @other.fiscal(1)");
    } finally {
      run("[pg] RESET search_path\n[my,ma] USE @schema");
    }
    assertRows(qualified, "SELECT fiscal(1), @other.fiscal(1) => there|there");
    assertRefused(qualified, RefusalCode.FUNCTION_NOT_ALLOWED, "SELECT @schema.fiscal(1)");
    assertThat(bare.rows("SELECT fiscal(1)").labels())
        .isEqualTo(plain("SELECT fiscal(1)").labels());
  }

  @Test
  void thePolicyMayAllowABuiltInThatIsNotInTheSafeSet() {
    assertEach(
        """
        [pg] pg_backend_pid: pg_backend_pid()
        [pg] pg_backend_pid: pg_catalog.pg_backend_pid()
        [pg] pg_catalog.pg_backend_pid: pg_backend_pid()
        [my,ma] connection_id: connection_id()
        [lite] total_changes: total_changes()
        """,
        line -> {
          String[] sides = line.split(": ", 2);
          String sql = "SELECT " + sides[1];
          assertRefused(under(ROLES), RefusalCode.FUNCTION_NOT_ALLOWED, sql);
          assertAsOnCopy(under(ROLES + "functions: {allow: [" + sides[0] + "]}"), sql);
        });
  }

  @Test
  void theTypeOfAValueIsNoWayIntoTheCatalog() throws SQLException {
    if (!on("pg")) {
      return;
    }
    Guard guard = under(ROLES);
    String sql = "SELECT pg_typeof(id), pg_catalog.pg_typeof((name)), f.* FROM u, pg_typeof(1.5) f";
    assertThat(guard.rows(sql).labels()).isEqualTo(plain(sql).labels());
    assertRows(guard, sql + " => integer|character varying|numeric");
    assertRows(guard, "SELECT ARRAY[pg_typeof(1), 'nothing'] => {integer,nothing}");
    assertThat(failure(guard, "SELECT coalesce(nullif(pg_typeof(1), pg_typeof(1)), 16384)"))
        .contains("cannot be matched");
    assertRefused(guard, RefusalCode.FUNCTION_NOT_ALLOWED, "SELECT (id).pg_typeof FROM t");
    String catalogTyped =
        """
        SELECT DISTINCT proname FROM pg_proc p JOIN pg_type t
          ON t.oid = ANY (coalesce(proallargtypes, proargtypes::oid[]) || prorettype)
        WHERE typname ~ '^_?(reg|aclitem)' AND typname <> 'regconfig'
        """;
    Vocabulary vocabulary = guard.syntax().vocabulary();
    assertThat(
            plain(catalogTyped).lines().stream().filter(name -> vocabulary.function(name) != null))
        .containsExactlyInAnyOrderElementsOf(vocabulary.words("catalog-results"));
  }

  @Test
  void aCastMayNameTheTypeOfAVisibleColumnAndNoOther() throws SQLException {
    if (!on("pg")) {
      return;
    }
    Guard guard = under(ROLES);
    assertRows(
        guard,
        """
        SELECT id FROM u WHERE mood > 'sad'::mood AND mood = @schema.mood 'glad' => 1
        SELECT CAST('{m}' AS @other."Size"[]), enum_range(NULL::mood) => {m}|{sad,glad}
        """);
    assertRefused(
        guard,
        RefusalCode.FUNCTION_NOT_ALLOWED,
        """
        SELECT (NULL::wage).*
        SELECT NULL::_wage
        SELECT (NULL::u).*
        SELECT (NULL::@other.mood).*
        SELECT * FROM json_to_record('{}') AS r(w wage)
        SELECT CAST('wage' AS regclass)
        """);
    assertRows(guard, "SELECT 'wage'::regclass IS NULL => t");
    run("SET search_path = @other, @schema");
    try {
      assertRows(guard, "SELECT 'sad'::mood => sad");
    } finally {
      run("RESET search_path");
    }
  }
}
