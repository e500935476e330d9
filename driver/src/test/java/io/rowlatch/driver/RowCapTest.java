package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.testkit.Engine;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class RowCapTest extends ShopTest {
  @Test
  void theRewriterSaysWhetherItsSqlKeepsToTheCap() throws SQLException {
    Gate gate = ((GuardedStatement) manager().createStatement()).session.gate();

    for (String rest : List.of("", " LIMIT 7", " LIMIT 9000 OFFSET 1")) {
      assertThat(isLimited(gate, "SELECT id FROM item" + rest)).as(rest).isTrue();
    }
    if (engine == Engine.POSTGRES || engine == Engine.MARIADB) {
      assertThat(isLimited(gate, "SELECT id FROM item ORDER BY id FETCH FIRST 1 ROWS WITH TIES"))
          .isFalse();
    }
  }

  private static boolean isLimited(Gate gate, String sql) throws SQLException {
    return gate.admit(new Gate.Call(sql, null, 0, 0)).rewritten().limited();
  }
}
