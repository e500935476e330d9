package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestTokens;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class IdentityTest extends ShopTest {
  private static final String NAMES = "SELECT name FROM customer WHERE id > ? ORDER BY id";

  @Test
  void aPreparedStatementAnswersForTheInnermostScope() throws SQLException {
    PreparedStatement statement = manager().prepareStatement(NAMES);
    statement.setInt(1, 1);

    try (Rowlatch.Scope outer = Rowlatch.as(managerOf(2))) {
      try (Rowlatch.Scope inner = Rowlatch.as(TestTokens.of("clerk"))) {
        assertThat(Rows.of(statement.executeQuery()).lines()).containsExactly("Bob", "Cy");
      }
      assertThat(Rows.of(statement.executeQuery()).lines()).containsExactly("Cy");
    }
    assertThat(Rows.of(statement.executeQuery()).lines()).containsExactly("Bob");
  }

  @Test
  void scopesClosedOutOfOrderLeaveNothingBehind() throws SQLException {
    Connection connection = connect(url(), Map.of());
    Rowlatch.Scope outer = Rowlatch.as(managerOf(1));
    Rowlatch.Scope inner = Rowlatch.as(managerOf(2));

    outer.close();
    assertThat(assertRefused("identity", () -> lines(connection, COUNT)).getMessage())
        .contains("closed from outside");
    inner.close();

    assertRefused("identity", () -> lines(connection, COUNT));
    assertThat(lines(connection, "SELECT 1")).containsExactly("1");
  }

  @Test
  void aBadTokenNeverFallsBack() throws Exception {
    Connection connection = manager();

    for (String bad : List.of("", "hello", TestTokens.with(Map.of("aud", "other")))) {
      try (Rowlatch.Scope scope = Rowlatch.as(bad)) {
        assertRefused("identity", () -> lines(connection, COUNT));
        assertRefused("identity", () -> connection.getMetaData().getTables(null, null, "%", null));
      }
    }
    assertThat(trail("statement", "decision", "code")).hasSize(3).containsOnly("deny|identity");
  }

  @Test
  void theTokenFileIsFollowed() throws Exception {
    Path file = Files.writeString(folder.resolve("token"), managerOf(1) + "\n");
    Connection connection = connect(url(), Map.of("rowlatch.tokenFile", file.toString()));
    assertThat(lines(connection, COUNT)).containsExactly("2");

    Files.writeString(file, "\uFEFF" + managerOf(2) + "\r\n");
    assertThat(lines(connection, COUNT)).containsExactly("1");

    Files.delete(file);
    assertRefused("identity", () -> lines(connection, COUNT));
  }

  @Test
  void identitiesNeverCrossInAPool() throws Exception {
    List<String> tokens = List.of(managerOf(1), managerOf(2));
    List<List<String>> names = List.of(List.of("Ann", "Bob"), List.of("Cy"));
    ExecutorService threads = Executors.newFixedThreadPool(6);
    try (HikariDataSource pool = new HikariDataSource()) {
      pool.setJdbcUrl(url());
      pool.addDataSourceProperty("rowlatch.policy", policy().toString());
      pool.setConnectionTestQuery("SELECT 1");
      pool.setMaximumPoolSize(2);
      List<Callable<List<String>>> requests = new ArrayList<>();
      for (int request = 0; request < 300; request++) {
        String token = tokens.get(request % 2);
        requests.add(
            () -> {
              try (Rowlatch.Scope scope = Rowlatch.as(token);
                  Connection connection = pool.getConnection();
                  PreparedStatement statement = connection.prepareStatement(NAMES)) {
                statement.setInt(1, 0);
                return Rows.of(statement.executeQuery()).lines();
              }
            });
      }

      List<Future<List<String>>> answers = threads.invokeAll(requests);

      for (int request = 0; request < answers.size(); request++) {
        assertThat(answers.get(request).get()).isEqualTo(names.get(request % 2));
      }
      try (Connection connection = pool.getConnection()) {
        Rowlatch.refreshCatalog(connection);
        assertRefused("identity", () -> lines(connection, COUNT));
      }
    } finally {
      threads.shutdownNow();
    }
  }
}
