package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestDatabase;
import io.rowlatch.testkit.TestTokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;

/** A small shop behind the driver, new for each test. */
abstract class Shop {
  static final String COUNT = "SELECT count(*) FROM customer";

  private static final String POLICY =
      """
      version: 1
      identity:
        jwt: %s
        attributes:
          store_id: {type: integer}
      limits: {max_rows: 500}
      glossary: glossary.yaml
      audit: {directory: audit}
      roles:
        manager:
          tables:
            customer:
              filter: store_id = :store_id
              mask: {email: redact}
              hide: ["pin*"]
            sale:
              follows: {table: customer, via: customer_id}
            item*: {}
        clerk:
          tables:
            customer: {only: [id, name, joined]}
        capped:
          limits: {max_rows: 5, timeout: 700ms}
          tables: {item: {}}
        clipped:
          limits: {max_rows: 5, on_overflow: truncate}
          tables: {item: {}}
      """;

  private static final String GLOSSARY =
      """
      version: 1
      time_anchor: {sql: SELECT max(sold_on) FROM sale, time_zone: UTC, week_starts: sunday}
      tables:
        customer:
          description: One row for each account
          columns:
            pin: {description: Four secret digits}
            store_id: {aliases: [branch], values: {1: north, 2: south}}
        sale:
          columns:
            cents: {description: Price paid, unit: US cents}
      terms:
        - term: regular
          synonyms: [常客]
          definition: Has bought something.
          table: customer
          sql: id IN (SELECT customer_id FROM sale)
        - {term: wage bill, definition: All salaries., table: payroll, sql: sum(salary)}
      """;

  /** {@link ShopTest} sets each in turn. Tests in which the engine has no part keep this one. */
  @Parameter Engine engine = Engine.POSTGRES;

  @TempDir Path folder;
  TestDatabase database;
  private final List<Connection> opened = new ArrayList<>();

  @BeforeEach
  void openShop() throws SQLException, IOException {
    database = engine.createDatabase();
    database.execute(
        "CREATE TABLE payroll (id INTEGER PRIMARY KEY, salary INTEGER)",
        """
        CREATE TABLE customer (id INTEGER PRIMARY KEY, pin INTEGER, store_id INTEGER,
          name VARCHAR(20), email VARCHAR(40) NOT NULL, joined DATE)""",
        "CREATE INDEX by_pin ON customer (name, pin)",
        "CREATE INDEX by_store ON customer (store_id)",
        """
        CREATE TABLE sale (id INTEGER PRIMARY KEY, customer_id INTEGER, seller_id INTEGER,
          cents INTEGER, sold_on DATE, FOREIGN KEY (customer_id) REFERENCES customer (id),
          FOREIGN KEY (seller_id) REFERENCES payroll (id))""",
        "CREATE TABLE item (id INTEGER PRIMARY KEY, label VARCHAR(20))",
        """
        INSERT INTO customer VALUES (1, 1111, 1, 'Ann', 'ann@example.org', '2020-01-01'),
          (2, 2222, 1, 'Bob', 'bob@example.org', '2020-01-02'),
          (3, 3333, 2, 'Cy', 'cy@example.org', '2020-01-03')""",
        "INSERT INTO sale VALUES (1, 1, NULL, 250, '2021-03-04'), (2, 3, NULL, 900, '2021-05-06')",
        IntStream.rangeClosed(1, 100)
            .mapToObj(id -> "(" + id + ", 'item " + id + "')")
            .collect(Collectors.joining(", ", "INSERT INTO item VALUES ", "")));
    Files.writeString(policy(), POLICY.formatted(TestTokens.jwtSettings(folder)));
    Files.writeString(folder.resolve("glossary.yaml"), GLOSSARY);
  }

  @AfterEach
  void closeShop() throws SQLException {
    for (Connection connection : opened) {
      connection.close();
    }
    if (database != null) {
      database.close();
    }
  }

  Path policy() {
    return folder.resolve("policy.yaml");
  }

  void editPolicy(String old, String replacement) throws IOException {
    String text = Files.readString(policy());
    assertThat(text).contains(old);
    Files.writeString(policy(), text.replace(old, replacement));
  }

  /** The swapped URL, with these {@code name=value} parameters added. */
  String url(String... parameters) {
    String url = database.url().replaceFirst("jdbc:", "jdbc:rowlatch:");
    return parameters.length == 0
        ? url
        : url + (url.contains("?") ? "&" : "?") + String.join("&", parameters);
  }

  Connection connect(String url, Map<String, String> settings) throws SQLException {
    Properties properties = new Properties();
    properties.setProperty("rowlatch.policy", policy().toString());
    properties.putAll(settings);
    Connection connection = DriverManager.getConnection(url, properties);
    opened.add(connection);
    return connection;
  }

  Connection connect(String token) throws SQLException {
    return connect(url(), Map.of("rowlatch.token", token));
  }

  Connection manager() throws SQLException {
    return connect(managerOf(1));
  }

  static String managerOf(int store) {
    return TestTokens.of("manager", Map.of("store_id", store));
  }

  static List<String> lines(Connection connection, String sql) throws SQLException {
    return Rows.of(connection, sql).lines();
  }

  static String remarks(Connection connection, String table) throws SQLException {
    return Rows.of(connection.getMetaData().getTables(null, null, table, null))
        .column("REMARKS")
        .get(0);
  }

  static SQLException assertRefused(String code, ThrowingCallable call) {
    SQLException refusal = catchThrowableOfType(SQLException.class, call);
    assertThat((Throwable) refusal).hasMessageStartingWith("[rowlatch:" + code + "] ");
    assertThat(refusal.getSQLState()).doesNotStartWith("08").isNotEqualTo("0A000");
    return refusal;
  }

  List<Path> trailFiles() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("audit"))) {
      return files.sorted().toList();
    }
  }

  List<JsonNode> records(String event) throws IOException {
    ObjectMapper json = new ObjectMapper();
    List<JsonNode> records = new ArrayList<>();
    for (Path file : trailFiles()) {
      for (String line : Files.readAllLines(file)) {
        records.add(json.readTree(line));
      }
    }
    return records.stream().filter(record -> record.path("event").asText().equals(event)).toList();
  }

  /** The given fields of each record of one kind, joined by bars. */
  List<String> trail(String event, String... fields) throws IOException {
    return records(event).stream()
        .map(
            record ->
                Stream.of(fields)
                    .map(field -> record.hasNonNull(field) ? record.get(field).asText() : "-")
                    .collect(Collectors.joining("|")))
        .toList();
  }
}
