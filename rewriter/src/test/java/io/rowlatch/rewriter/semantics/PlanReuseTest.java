package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.Guard;
import io.rowlatch.rewriter.QueryFacts;
import java.sql.SQLException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Statements of one shape share a plan, and nothing else. */
final class PlanReuseTest extends OnEachEngine {
  private static final String ROLES =
      """
      roles:
        seller: {tables: {t: {filter: tenant = :tenant, mask: {email: email}, hide: [pin]}, u: {}}}
        clerk: {tables: {t: {filter: id = 2}}}
      """;

  @Override
  String script() {
    return """
        CREATE TABLE t (id INTEGER PRIMARY KEY, tenant INTEGER, n INTEGER, email VARCHAR(20), pin INTEGER)
        INSERT INTO t VALUES (1, 1, 5, 'ann@x', 0), (2, 2, 0, 'bob@x', 0), (3, 1, 5, 'cyd@x', 0)
        CREATE TABLE t_copy (id INTEGER PRIMARY KEY, tenant INTEGER, n INTEGER, email VARCHAR(20))
        INSERT INTO t_copy VALUES (1, 1, 5, 'a***@x'), (3, 1, 5, 'c***@x')
        CREATE TABLE u (id INTEGER)
        CREATE TABLE wage (id INTEGER)
        """;
  }

  @Test
  void aCachedPlanGivesWhatAFreshOneGives() throws SQLException {
    Guard warm = under(ROLES);
    String queries =
        """
        SELECT id, n FROM #t GROUP BY 1, 2
        SELECT id, n FROM #t GROUP BY 1
        SELECT id + 0, 10 / n FROM #t ORDER BY 1
        SELECT id + 1, 20 / n FROM #t ORDER BY 2
        SELECT 'one', n + 1, upper('a') FROM #t WHERE id = 1
        SELECT 'two', n  +  2, upper( 'b' ) FROM #t WHERE id = 3
        SELECT 'two', n /* why */ + 3, upper('c') FROM #t WHERE id = 2
        SELECT id FROM #t WHERE email LIKE 'a%'
        SELECT id FROM #t WHERE email LIKE 'bo\\\\'
        SELECT id FROM #t ORDER BY id LIMIT 1
        SELECT id FROM #t ORDER BY id LIMIT 2
        [my,ma,lite] SELECT id AS 'a', n AS 'b' FROM #t ORDER BY a
        [my,ma,lite] SELECT id AS 'b', n AS 'a' FROM #t ORDER BY a
        """;
    assertAsOnCopy(warm, queries.replace("n /* why */ + 3", "n /* why */ + 3 AS n"));
    assertEach(
        queries.replace("#", ""),
        sql -> assertThat(warm.rewrite(sql)).isEqualTo(under(ROLES).rewrite(sql)));
  }

  @Test
  void aStringThatIsANameIsLookedUpEachTime() throws SQLException {
    if (on("lite")) {
      Guard guard = under(ROLES);
      assertRows(guard, "SELECT count(*) FROM 'u' => 0\nSELECT count(*) FROM 't' => 2");
      assertRefused(guard, RefusalCode.UNKNOWN_RELATION, "SELECT count(*) FROM 'wage'");
    }
  }

  @Test
  void identitiesShareNoValue() throws SQLException {
    Guard guard = under(ROLES);
    String sql = "SELECT email FROM t WHERE id < 3 => ";
    assertRows(guard, sql + "a***@x");
    assertRows(guard.with("tenant", 2L), sql + "b***@x");
    assertRows(guard.as("clerk"), sql + "bob@x");
    assertRows(guard, sql + "a***@x");
  }

  @Test
  void factsNameEachColumnTouchedAndWhetherItWasMasked() throws SQLException {
    Guard guard = under(ROLES);
    assertEach(
        """
        SELECT * FROM t => t.id t.tenant t.n t.email*
        SELECT count(*) FROM t =>
        SELECT 1 FROM u JOIN t USING (id) ORDER BY email => u.id t.id t.email*
        WITH w AS (SELECT n FROM t WHERE EXISTS (SELECT u.* FROM u)) SELECT * FROM w => t.n u.id
        [pg] SELECT to_json(x) FROM t x => t.id t.tenant t.n t.email*
        """,
        line -> {
          String[] sides = line.split(" =>", 2);
          assertThat(
                  guard.rewrite(sides[0]).facts().columns().stream()
                      .map(
                          use ->
                              use.table().name() + "." + use.column() + (use.masked() ? "*" : ""))
                      .collect(Collectors.joining(" ")))
              .isEqualTo(sides[1].strip());
        });
    QueryFacts facts = guard.as("seller", "clerk").rewrite("SELECT email FROM t").facts();
    assertThat(facts.tables()).containsExactly(new RelationName(database.schema(), "t"));
    assertThat(facts.columns()).extracting(QueryFacts.ColumnUse::masked).containsExactly(false);
    assertThat(String.join("\n", facts.rules()))
        .contains(
            "roles.seller.tables.t.filter", "roles.clerk.tables.t.filter", "(email, role seller)");
  }
}
