package io.rowlatch.examples.clients;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.rowlatch.examples.RentalShop;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesIT {
  @Test
  void eachManagerGetsTheirOwnStoreFromOnePool(@TempDir Path folder) throws Exception {
    RentalShop shop = RentalShop.create(folder);

    try (HikariDataSource pool = PoolExample.pool(shop.guardedUrl(), shop.policy())) {
      for (int store = 1; store <= 2; store++) {
        String token = shop.managerToken("someone", store);
        String ownRows = " FROM customer WHERE store_id = " + store;

        assertThat(PoolExample.countCustomers(pool, token))
            .hasToString(unguarded(shop, "SELECT count(*)" + ownRows));
        assertThat(
                LangChain4jExample.ask(pool, new LangChain4jExample.ScriptedModel(), token, "Who?"))
            .endsWith(
                unguarded(
                    shop,
                    "SELECT name || ',' || substr(email, 1, 1) || '***@example.org'"
                        + ownRows
                        + " ORDER BY id"));
      }
    }
  }

  private static String unguarded(RentalShop shop, String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection(shop.plainUrl());
        ResultSet rows = connection.createStatement().executeQuery(sql)) {
      assertThat(rows.next()).isTrue();
      return rows.getString(1);
    }
  }
}
