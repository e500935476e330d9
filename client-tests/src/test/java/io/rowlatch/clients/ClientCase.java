package io.rowlatch.clients;

import com.zaxxer.hikari.HikariDataSource;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.TestDatabase;
import io.rowlatch.testkit.TestTokens;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** A shop with two stores, on each engine. A class's tests share it. */
@ParameterizedClass
@EnumSource(Engine.class)
abstract class ClientCase {
  static final String CUSTOMERS = "SELECT name, email FROM customer ORDER BY id";
  static final List<String> FIRST_STORE = List.of("Ann|a***@example.org", "Bob|b***@example.org");
  static final List<String> SECOND_STORE = List.of("Cy|c***@example.org");

  private static final String POLICY =
      """
      version: 1
      identity:
        jwt: %s
        attributes: {store_id: {type: integer}}
        metadata_role: manager
      glossary: glossary.yaml
      audit: {directory: audit}
      roles:
        manager:
          tables:
            customer: {filter: store_id = :store_id, mask: {email: email}, hide: [pin]}
            sale: {follows: {table: customer, via: customer_id}}
      """;

  @TempDir static Path folders;
  static TestDatabase database;
  static Path policy;

  @Parameter Engine engine;

  @BeforeParameterizedClassInvocation
  static void openShop(Engine engine) throws SQLException, IOException {
    database = null;
    database = engine.createDatabase();
    database.execute(
        "CREATE TABLE payroll (id INTEGER PRIMARY KEY, salary INTEGER)",
        """
        CREATE TABLE customer (id INTEGER PRIMARY KEY, pin INTEGER, store_id INTEGER,
          name VARCHAR(20), email VARCHAR(40))""",
        """
        CREATE TABLE sale (id INTEGER PRIMARY KEY, customer_id INTEGER, cents INTEGER, sold_on DATE,
          FOREIGN KEY (customer_id) REFERENCES customer (id))""",
        """
        INSERT INTO customer VALUES (1, 1111, 1, 'Ann', 'ann@example.org'),
          (2, 2222, 1, 'Bob', 'bob@example.org'), (3, 3333, 2, 'Cy', 'cy@example.org')""",
        "INSERT INTO sale VALUES (1, 1, 250, '2005-03-04'), (2, 3, 900, '2005-06-07'), (3, 1, 50, NULL)");
    Path folder = Files.createTempDirectory(folders, "shop");
    policy =
        Files.writeString(
            folder.resolve("policy.yaml"), POLICY.formatted(TestTokens.jwtSettings(folder)));
    Files.writeString(
        folder.resolve("glossary.yaml"),
        """
        version: 1
        time_anchor: {sql: SELECT max(sold_on) FROM sale, time_zone: UTC}
        tables:
          customer: {description: One row for each account}
          sale: {columns: {cents: {unit: US cents}}}
        terms:
          - term: big spender
            synonyms: [VIP]
            definition: Has paid over two dollars at once.
            table: customer
            sql: id IN (SELECT customer_id FROM sale WHERE cents > 200)
          - {term: wage bill, definition: All salaries., table: payroll, sql: count(*)}
        """);
  }

  @AfterParameterizedClassInvocation(injectArguments = false)
  static void closeShop() throws SQLException {
    if (database != null) {
      database.close();
    }
  }

  /** The vendor's URL with the two changes that a user makes. */
  static String url() {
    String url = database.url().replaceFirst("jdbc:", "jdbc:rowlatch:");
    return url
        + (url.contains("?") ? "&" : "?")
        + "rowlatch.policy="
        + URLEncoder.encode(policy.toString(), StandardCharsets.UTF_8);
  }

  static HikariDataSource pool() {
    var pool = new HikariDataSource();
    pool.setJdbcUrl(url());
    pool.setMaximumPoolSize(1);
    return pool;
  }

  static String managerOf(int store) {
    return TestTokens.of("manager", Map.of("store_id", store));
  }

  /** The trail's lines about refusals. A client's own set-up must cause none. */
  static List<String> refusals() throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(policy.resolveSibling("audit"))) {
      for (Path file : files.toList()) {
        lines.addAll(Files.readAllLines(file));
      }
    }
    return lines.stream().filter(line -> line.contains("\"decision\":\"deny\"")).toList();
  }
}
