package io.rowlatch.examples.clients;

import com.zaxxer.hikari.HikariDataSource;
import io.rowlatch.driver.Rowlatch;
import io.rowlatch.examples.RentalShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;

/** One pool for everyone: each request brings its own identity. */
public final class PoolExample {
  private PoolExample() {}

  public static void main(String[] args) throws IOException, SQLException {
    RentalShop shop = RentalShop.create(Files.createTempDirectory("rowlatch-shop"));
    try (HikariDataSource pool = pool(shop.guardedUrl(), shop.policy())) {
      System.out.println("Ada has " + countCustomers(pool, shop.managerToken("ada", 1)));
      System.out.println("Ben has " + countCustomers(pool, shop.managerToken("ben", 2)));
    }
  }

  /** The pool has a policy and no token, so outside a scope it can read no table. */
  static HikariDataSource pool(String url, Path policy) {
    var pool = new HikariDataSource();
    pool.setJdbcUrl(url);
    pool.addDataSourceProperty("rowlatch.policy", policy.toString());
    return pool;
  }

  /** What a request handler does with the bearer token that it was sent. */
  static int countCustomers(DataSource pool, String token) throws SQLException {
    try (var scope = Rowlatch.as(token);
        Connection connection = pool.getConnection();
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery("SELECT count(*) FROM customer")) {
      rows.next();
      return rows.getInt(1);
    }
  }
}
