package io.rowlatch.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.rowlatch.driver.Rowlatch;
import io.rowlatch.testkit.Rows;
import java.sql.Connection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HikariIT extends ClientCase {
  @Test
  void oneConnectionServesEachIdentityAndOutlivesARefusal() throws Exception {
    try (HikariDataSource pool = pool()) {
      pool.setAutoCommit(false);
      pool.setIsolateInternalQueries(true);
      pool.setConnectionTestQuery("SELECT 1");
      pool.setConnectionInitSql("SET SESSION TRANSACTION READ ONLY");
      pool.setTransactionIsolation("TRANSACTION_SERIALIZABLE");
      pool.setSchema(database.schema());
      pool.setCatalog(database.schema());
      Set<Connection> physical = new HashSet<>();

      for (int store : List.of(1, 2, 1)) {
        try (var scope = Rowlatch.as(managerOf(store));
            Connection connection = pool.getConnection()) {
          physical.add(connection.unwrap(Connection.class));
          assertThatThrownBy(() -> connection.createStatement().executeUpdate("DELETE FROM sale"))
              .hasMessageStartingWith("[rowlatch:not-read-only]");
          assertThat(Rows.of(connection, CUSTOMERS).lines())
              .isEqualTo(store == 1 ? FIRST_STORE : SECOND_STORE);
        }
      }

      try (Connection connection = pool.getConnection()) {
        assertThatThrownBy(() -> Rows.of(connection, CUSTOMERS))
            .hasMessageStartingWith("[rowlatch:identity]");
      }
      assertThat(physical).hasSize(1);
    }
  }
}
