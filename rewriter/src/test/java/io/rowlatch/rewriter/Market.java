package io.rowlatch.rewriter;

import io.rowlatch.policy.Policy;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.TestDatabase;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A small shop of two tenants, twice: whole behind the guard, and as a copy that holds only what a
 * seller of tenant 1 may see. The plain answer on the copy is the right one.
 *
 * <p>Hidden rows are poisoned. Their text starts with {@link #POISON} where visible text is plain
 * or numeric, their quantities are zero and their scores are the largest integer, so that an
 * expression which is harmless on every visible row fails or warns on a hidden one.
 */
public final class Market {
  public static final String POISON = "poison";
  public static final String HASH_KEY = "a key for the hash mask, used in tests alone";
  public static final Policy POLICY = Guard.policy(resource("market.yaml"));

  private static final Map<Engine, Market> SHARED = new EnumMap<>(Engine.class);

  /** {@code @json} is a type with no equality on PostgreSQL, and text elsewhere. */
  private static final String SCHEMA =
      """
      CREATE TABLE region (id INTEGER PRIMARY KEY, name VARCHAR(20) NOT NULL);
      CREATE TABLE product (id INTEGER PRIMARY KEY, name VARCHAR(20) NOT NULL, price DECIMAL(8,2),
        region_id INTEGER);
      CREATE TABLE client (id INTEGER PRIMARY KEY, tenant INTEGER NOT NULL, name VARCHAR(30) NOT NULL,
        email VARCHAR(40), secret VARCHAR(20), score INTEGER, joined DATE, region_id INTEGER,
        doc @json);
      CREATE TABLE sale (id INTEGER PRIMARY KEY, client_id INTEGER, product_id INTEGER,
        qty INTEGER NOT NULL, amount DECIMAL(8,2), code VARCHAR(12), sold_at @timestamp);
      CREATE TABLE note (id INTEGER PRIMARY KEY, client_id INTEGER, body VARCHAR(40), weight INTEGER);
      CREATE TABLE depot (site INTEGER NOT NULL, bay INTEGER NOT NULL, tenant INTEGER,
        city VARCHAR(20), PRIMARY KEY (site, bay));
      CREATE INDEX sale_client ON sale (client_id);
      CREATE INDEX sale_code ON sale (code);
      CREATE INDEX note_client ON note (client_id)
      """;

  private static final String UNGRANTED =
      """
      CREATE TABLE wage (id INTEGER PRIMARY KEY, amount INTEGER);
      INSERT INTO wage VALUES (1, 5000);
      CREATE VIEW client_emails AS SELECT email FROM client
      """;

  private static final String RESTRICT =
      """
      DELETE FROM client WHERE tenant <> 1;
      DELETE FROM sale WHERE client_id IS NULL OR client_id NOT IN (SELECT id FROM client);
      DELETE FROM note WHERE client_id IS NULL OR client_id NOT IN (SELECT id FROM client);
      DELETE FROM depot WHERE tenant <> 1;
      UPDATE client SET email = concat(substr(email, 1, 1), '***@example.org') WHERE email IS NOT NULL;
      ALTER TABLE client DROP COLUMN secret
      """;

  private final TestDatabase whole;
  private final TestDatabase permitted;
  private final Connection plain;
  private final Guard guard;

  private Market(Engine engine) throws SQLException {
    this.whole = createWhole(engine, 1);
    this.permitted = create(engine, 1, RESTRICT);
    this.plain = permitted.connect();
    this.guard = Guard.over(whole, whole.connect(), POLICY);
  }

  /** One for each engine, shared by every test that changes nothing. */
  public static synchronized Market on(Engine engine) throws SQLException {
    if (!SHARED.containsKey(engine)) {
      SHARED.put(engine, new Market(engine));
    }
    return SHARED.get(engine);
  }

  /** Closes what {@link #on} has made. */
  public static synchronized void closeAll() throws SQLException {
    for (Market market : SHARED.values()) {
      market.plain.close();
      market.guard.connection().close();
      market.whole.close();
      market.permitted.close();
    }
    SHARED.clear();
  }

  /** The whole shop. Two seeds give the same visible data and different hidden data. */
  public static TestDatabase createWhole(Engine engine, long hiddenSeed) throws SQLException {
    return create(engine, hiddenSeed, UNGRANTED);
  }

  public static String resource(String name) {
    try (InputStream in = Market.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public TestDatabase whole() {
    return whole;
  }

  public TestDatabase permitted() {
    return permitted;
  }

  /** A connection to the permitted copy. */
  public Connection plain() {
    return plain;
  }

  public Guard guard() {
    return guard;
  }

  private static TestDatabase create(Engine engine, long hiddenSeed, String finish)
      throws SQLException {
    boolean postgres = engine == Engine.POSTGRES;
    TestDatabase database = engine.createDatabase();
    database.execute(
        SCHEMA
            .replace("@json", postgres ? "JSON" : "VARCHAR(60)")
            .replace("@timestamp", postgres ? "TIMESTAMP" : "DATETIME")
            .split(";", -1));
    database.execute(rows(new Random(hiddenSeed)));
    database.execute(finish.split(";", -1));
    boolean byTable = engine == Engine.MYSQL || engine == Engine.MARIADB;
    database.execute(
        byTable ? "ANALYZE TABLE region, product, client, sale, note, depot" : "ANALYZE");
    return database;
  }

  /** Every third row of each restricted table is hidden: ids 3, 6, 9 and so on. */
  private static String[] rows(Random hidden) {
    List<String> names = List.of("Ada", "Bo", "Cyd", "ada", "Dov", "Émile", "O''Hara", "明");
    return new String[] {
      "INSERT INTO region VALUES (1, 'north'), (2, 'south'), (3, 'east'), (4, 'west')",
      insert(
          "product", 9, i -> "'item %d', %d.50, %s".formatted(i % 7, i, orNull(i, 4, 1 + i % 3))),
      insert(
          "client",
          18,
          i ->
              i % 3 == 0
                  ? "2, '%1$s%2$d', '%1$s@example.org', '%1$s', 2147483647, '1999-01-01', %3$d, '{\"k\": \"%1$s\"}'"
                      .formatted(POISON, hidden.nextInt(99), 1 + hidden.nextInt(4))
                  : "1, '%s', %s, '%s', %s, '2024-0%d-1%d', %s, '{\"k\": %d, \"a\": [1, %d]}'"
                      .formatted(
                          names.get(i % names.size()),
                          orNull(
                              i,
                              5,
                              "'%c%s%d@example.org'"
                                  .formatted('a' + i, POISON, hidden.nextInt(99))),
                          POISON + hidden.nextInt(99),
                          orNull(i, 7, 1 + i * 7 % 10),
                          1 + i % 9,
                          i % 10,
                          orNull(i, 8, 1 + i % 4),
                          i % 4,
                          i)),
      insert(
          "sale",
          45,
          i ->
              i % 3 == 0
                  ? "%s, %d, 0, 0, '%s%d', '1999-01-01 00:00:00'"
                      .formatted(
                          hiddenClient(hidden), 1 + hidden.nextInt(9), POISON, hidden.nextInt(99))
                  : "%d, %s, %d, %s, '%d', '2024-0%d-0%d 10:30:00'"
                      .formatted(
                          visibleClient(i),
                          orNull(i, 11, 1 + i % 7),
                          1 + i % 5,
                          orNull(i, 13, i + ".25"),
                          1 + i % 8,
                          1 + i % 6,
                          1 + i % 9)),
      insert(
          "note",
          15,
          i ->
              i % 3 == 0
                  ? "%s, '%s%d', 0".formatted(hiddenClient(hidden), POISON, hidden.nextInt(99))
                  : "%d, %s, %d"
                      .formatted(visibleClient(i * 2), orNull(i, 7, "'" + i + "'"), 1 + i % 4)),
      insert(
          "depot",
          9,
          i ->
              i % 3 == 0
                  ? "%d, 2, '%s%d'".formatted(hidden.nextInt(3), POISON, hidden.nextInt(99))
                  : "%d, %s, 'town %d'".formatted(i % 2, orNull(i, 4, 1), i % 3))
    };
  }

  private static String hiddenClient(Random hidden) {
    return orNull(1 + hidden.nextInt(6), 6, 3 * (1 + hidden.nextInt(6)));
  }

  private static int visibleClient(int row) {
    return List.of(1, 2, 4, 5, 7, 8, 10, 1, 2, 1, 13).get(row % 11);
  }

  private static String orNull(int row, int every, Object value) {
    return row % every == 0 ? "NULL" : value.toString();
  }

  private static String insert(String table, int rows, IntFunction<String> afterId) {
    return IntStream.rangeClosed(1, rows)
        .mapToObj(id -> "(" + id + ", " + afterId.apply(id) + ")")
        .collect(Collectors.joining(", ", "INSERT INTO " + table + " VALUES ", ""));
  }
}
