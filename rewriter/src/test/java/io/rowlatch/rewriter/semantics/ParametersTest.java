package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.rewriter.Guard;
import io.rowlatch.rewriter.Rewritten;
import io.rowlatch.testkit.Rows;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ParametersTest extends OnEachEngine {
  @Override
  String script() {
    return """
        CREATE TABLE t (id INTEGER PRIMARY KEY, tenant INTEGER, code VARCHAR(20))
        INSERT INTO t VALUES (1, 1, '10'), (2, 2, 'poison'), (3, 1, '30'), (4, 1, '40')
        """;
  }

  private Guard guard() throws SQLException {
    return granting("t: {filter: tenant = :tenant}");
  }

  @Test
  void eachValueReachesItsOwnPlace() throws SQLException {
    String sql =
        "SELECT a.id + ?, '?' /* ? */ FROM t a JOIN t b ON b.id = a.id AND b.code <> ?"
            + " WHERE a.id BETWEEN ? AND ? AND abs(a.id) <> ? ORDER BY 1 LIMIT ?";
    assertThat(guard().rewriter().countParameters(sql)).isEqualTo(6);
    assertThat(guard().prepared(sql, 9, 100, "30", 1, 4, 4, 5).lines()).containsExactly("101|?");
  }

  @Test
  void aParameterIsRepeatedInsideAFence() throws SQLException {
    String sql = "SELECT code FROM t WHERE abs(id) > ? AND id = ?";
    assertThat(guard().rewrite(sql, List.of(0, 3), 9).parameterSources()).containsExactly(2, 1, 2);
    assertThat(guard().prepared(sql, 9, 0, 3).lines()).containsExactly("30");
    assertThat(guard().prepared(sql, 9, 0, 2).lines()).isEmpty();
    assertThat(guard().prepared(sql, 9, 0, null).lines()).isEmpty();
  }

  @Test
  void aParametersTypeDecidesWhetherAFenceIsNeeded() throws SQLException {
    Guard guard = granting("t: {filter: tenant + 0 IN (SELECT 1)}");
    String fence = guard.syntax().writer().fence();
    String sql = "SELECT id FROM t WHERE code = ?";
    assertThat(guard.rewrite(sql, List.of("30"), 9).sql()).doesNotContain(fence);
    if (on("my,ma")) {
      Rewritten converting = guard.rewrite(sql, List.of(30), 9);
      assertThat(converting.sql()).contains(fence);
      try (PreparedStatement statement = connection.prepareStatement(converting.sql())) {
        statement.setInt(1, 30);
        assertThat(Rows.of(statement.executeQuery()).lines()).containsExactly("3");
        assertThat((Object) statement.getWarnings()).isNull();
      }
    }
    String like = "SELECT id FROM t WHERE code LIKE ?";
    assertThat(guard.prepared(like, 9, "3%").lines()).containsExactly("3");
    assertThat(guard.prepared(like, 9, "poi\\").lines()).isEmpty();
  }

  @Test
  void eachDriversOwnSpellingIsUnderstood() throws SQLException {
    Guard guard = guard();
    if (on("lite")) {
      String numbered = "SELECT ?2, id, ? FROM t WHERE id = ?1 AND abs(id) = ?1";
      Rows rows = guard.prepared(numbered, 9, 3, "b", "c");
      assertThat(rows.lines()).containsExactly("b|3|c");
      assertThat(rows.labels()).containsExactly("?2", "id", "?");
      assertThat(
              guard
                  .prepared("SELECT :tenant, @b, $c, :tenant FROM t WHERE id = $c", 9, 2, "b", 1)
                  .lines())
          .containsExactly("2|b|1|2");
    }
    if (on("pg")) {
      String sql =
          "SELECT id FROM t WHERE to_jsonb(code) ?? ? OR to_jsonb(code) ??| ARRAY['40'] ORDER BY 1";
      assertThat(guard.prepared(sql, 9, "10").lines()).containsExactly("1", "4");
      assertRows(guard, "SELECT id FROM t WHERE to_jsonb(code) ? '30' => 3");
    }
  }
}
