package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.rewriter.Guard;
import io.rowlatch.testkit.Rows;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The database itself sends no more than the limit, which is three rows here. */
final class RowCapTest extends OnEachEngine {
  private static final int CAP = 3;

  @Override
  String script() {
    return """
        CREATE TABLE t (id INTEGER PRIMARY KEY)
        INSERT INTO t VALUES (1), (2), (3), (4), (5), (6), (7), (8), (9)
        """;
  }

  @Test
  void theRowsAreTheFirstOfThePlainAnswer() throws SQLException {
    Guard guard = granting("t: {filter: id > 0}");
    assertEach(
        """
        SELECT id FROM t ORDER BY id DESC; -- all
        SELECT id FROM t ORDER BY id LIMIT 0
        SELECT id FROM t ORDER BY id LIMIT 2
        SELECT id FROM t ORDER BY id LIMIT 8
        SELECT id FROM t ORDER BY id LIMIT 0000000000000000002
        SELECT id FROM t ORDER BY id LIMIT 9223372036854775807 OFFSET 4
        SELECT id FROM t UNION SELECT id + 10 FROM t ORDER BY 1 DESC
        WITH w AS (SELECT id FROM t ORDER BY id LIMIT 7) SELECT * FROM w ORDER BY id DESC
        SELECT count(*) FROM (SELECT id FROM t LIMIT 8) x
        [my,ma,lite] SELECT id FROM t ORDER BY id LIMIT 5, 2
        [my,ma,lite] SELECT id FROM t ORDER BY id LIMIT 1, 8
        [my,ma] SELECT id FROM t ORDER BY id LIMIT 18446744073709551615
        [pg,lite] SELECT id FROM t ORDER BY id LIMIT 4 + 4
        [pg,lite] SELECT id FROM t ORDER BY id LIMIT (SELECT min(id) FROM t)
        [pg,lite] SELECT id FROM t ORDER BY id LIMIT (SELECT max(id) FROM t) OFFSET 1
        [pg,lite] SELECT id FROM t ORDER BY id LIMIT '2'
        [pg,lite] SELECT id FROM t ORDER BY id LIMIT '8'
        [pg,lite] SELECT id FROM t ORDER BY id LIMIT 1e3
        [pg,lite] SELECT id FROM t ORDER BY id LIMIT 8.0
        [lite] SELECT id FROM t ORDER BY id LIMIT 0x10
        [lite] SELECT id FROM t ORDER BY id LIMIT -1 OFFSET 2
        [lite] SELECT id FROM t ORDER BY id LIMIT 2, -5
        [pg] SELECT id FROM t ORDER BY id LIMIT ALL
        [pg] SELECT id FROM t ORDER BY id LIMIT NULL
        [pg] SELECT id FROM t ORDER BY id OFFSET 2
        [pg] SELECT id FROM t ORDER BY id OFFSET 2 LIMIT 8
        [pg] SELECT id FROM t ORDER BY id FETCH FIRST (4 + 4) ROWS ONLY OFFSET 1
        [pg] (SELECT id FROM t ORDER BY id LIMIT 8) OFFSET 1
        [pg] (SELECT id FROM t OFFSET 1) ORDER BY id DESC
        [pg,ma] SELECT id FROM t ORDER BY id OFFSET 2 ROWS
        [pg,ma] SELECT id FROM t ORDER BY id OFFSET 1 ROW FETCH NEXT 8 ROWS ONLY
        [pg,ma] SELECT id FROM t ORDER BY id FETCH FIRST ROW ONLY
        [pg,my] TABLE t ORDER BY id
        [pg,my,ma] ((SELECT id FROM t ORDER BY id LIMIT 8))
        [pg,my,ma] (SELECT id FROM t) ORDER BY id DESC
        [pg,my,ma] (SELECT id FROM t WHERE id > 0 LIMIT 99) ORDER BY id DESC
        [my,ma] (SELECT id FROM t ORDER BY id LIMIT 8) ORDER BY id DESC
        [my,ma] (SELECT id FROM t ORDER BY id LIMIT 8) ORDER BY id DESC LIMIT 7
        [pg,my,ma] (SELECT id FROM t ORDER BY id LIMIT 2) UNION ALL (SELECT id FROM t ORDER BY id LIMIT 8)
        [pg,ma,lite] SELECT id FROM t UNION ALL VALUES (10)
        [pg,ma,lite] SELECT id FROM t WHERE id = 1 UNION ALL VALUES (10), (11), (12), (13)
        [my] SELECT id FROM t UNION ALL VALUES ROW(10)
        [pg,ma] VALUES (1), (2), (3), (4)
        [my] VALUES ROW(1), ROW(2), ROW(3), ROW(4)
        [my,ma] SELECT id, count(*) FROM t GROUP BY id WITH ROLLUP
        """,
        sql -> {
          Rows whole = plain(sql.replace("; -- all", ""));
          assertThat(Rows.of(connection, guard.rewrite(sql, null, CAP).sql()))
              .isEqualTo(
                  new Rows(
                      whole.labels(), whole.types(), whole.rows().stream().limit(CAP).toList()));
        });
  }

  @Test
  void aBoundLimitIsLoweredToo() throws SQLException {
    Guard guard = granting("t: {}");
    String sql = "SELECT id FROM t WHERE id > ? ORDER BY id LIMIT ? OFFSET ?";
    List<Object> large = new ArrayList<>(List.of(8, Long.MAX_VALUE, new BigDecimal(8)));
    large.addAll(on("lite") ? List.of(-1, "8", 8.0) : on("pg") ? List.of(8.0) : List.of());
    for (Object count : large) {
      assertThat(guard.prepared(sql, CAP, 1, count, 2).lines())
          .as("%s", count)
          .containsExactly("4", "5", "6");
    }
    assertThat(guard.prepared(sql, CAP, 1, 2, 2).lines()).containsExactly("4", "5");
    assertThat(guard.prepared(sql, 1, 1, 2, 2).lines()).containsExactly("4");
  }

  @Test
  void aLimitThatTheEngineRejectsStaysAnError() throws SQLException {
    Guard guard = granting("t: {}");
    assertEach(
        """
        SELECT id FROM t LIMIT 'many'
        [pg,my,ma] SELECT id FROM t LIMIT -1
        [my,ma,lite] SELECT id FROM t LIMIT NULL
        [my,ma,lite] SELECT id FROM t LIMIT 1.5
        """,
        sql -> assertThat(failure(guard, sql)).isNotEmpty());
  }
}
