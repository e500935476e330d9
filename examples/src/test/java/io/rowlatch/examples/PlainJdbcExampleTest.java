package io.rowlatch.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainJdbcExampleTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void listsTheManagersOwnCustomersMasked(int store, @TempDir Path folder) throws Exception {
    RentalShop shop = RentalShop.create(folder);

    List<String> lines =
        PlainJdbcExample.bestCustomers(
            shop.guardedUrl(), shop.policy(), shop.managerToken("someone", store));

    assertThat(lines).hasSize(3).isEqualTo(unguardedAnswer(shop, store));
  }

  private static List<String> unguardedAnswer(RentalShop shop, int store) throws SQLException {
    String sql =
        """
        SELECT name || ' <' || substr(email, 1, 1) || '***@example.org>: ' || rentals
        FROM (SELECT *, (SELECT count(*) FROM rental
                         WHERE customer_id = customer.id AND rented_on >= '2025-04-01') AS rentals
              FROM customer WHERE store_id = %d)
        ORDER BY rentals DESC, id LIMIT 3
        """
            .formatted(store);
    List<String> lines = new ArrayList<>();
    try (Connection connection = DriverManager.getConnection(shop.plainUrl());
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(sql)) {
      while (rows.next()) {
        lines.add(rows.getString(1));
      }
    }
    return lines;
  }
}
