package io.rowlatch.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** Plain JDBC through Rowlatch: only the URL and two properties differ. */
public final class PlainJdbcExample {
  private PlainJdbcExample() {}

  public static void main(String[] args) throws IOException, SQLException {
    RentalShop shop = RentalShop.create(Files.createTempDirectory("rowlatch-shop"));
    bestCustomers(shop.guardedUrl(), shop.policy(), shop.managerToken("ada", 1))
        .forEach(System.out::println);
  }

  /** The query names no store and no mask; the policy adds both for whoever holds the token. */
  static List<String> bestCustomers(String url, Path policy, String token) throws SQLException {
    var properties = new Properties();
    properties.setProperty("rowlatch.policy", policy.toString());
    properties.setProperty("rowlatch.token", token);
    String sql =
        """
        SELECT c.name, c.email, count(*) AS rentals
        FROM customer c JOIN rental r ON r.customer_id = c.id
        WHERE r.rented_on >= ?
        GROUP BY c.id ORDER BY rentals DESC, c.id LIMIT 3
        """;
    try (Connection connection = DriverManager.getConnection(url, properties);
        PreparedStatement query = connection.prepareStatement(sql)) {
      query.setString(1, "2025-04-01");
      List<String> lines = new ArrayList<>();
      try (ResultSet rows = query.executeQuery()) {
        while (rows.next()) {
          lines.add(rows.getString(1) + " <" + rows.getString(2) + ">: " + rows.getInt(3));
        }
      }
      return lines;
    }
  }
}
