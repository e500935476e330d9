package io.rowlatch.examples;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;

/** Makes the shop's tables, and draws their rows from a fixed seed. */
final class ShopData {
  private static final long SEED = 7;
  private static final int RENTALS = 1_500;
  private static final LocalDate LAST_DAY = LocalDate.of(2025, 6, 30);
  private static final List<String> GENRES = List.of("Comedy", "Drama", "Thriller", "Western");
  private static final List<String> MOODS =
      List.of("Silent", "Last", "Golden", "Broken", "Distant");
  private static final List<String> PLACES =
      List.of("Harbor", "Orchard", "Canyon", "Station", "Valley", "Bridge", "Market", "Lighthouse");
  private static final List<String> FIRST_NAMES =
      List.of("Amara", "Bruno", "Chen", "Dalia", "Emil", "Farah", "Goran", "Hana", "Ivo", "Jun");
  private static final List<String> LAST_NAMES =
      List.of("Adeyemi", "Berg", "Costa", "Dubois", "Endo", "Fischer", "Gupta", "Haddad");
  private static final int FILMS = MOODS.size() * PLACES.size();
  private static final int CUSTOMERS = FIRST_NAMES.size() * LAST_NAMES.size();

  private static final List<String> TABLES =
      List.of(
          "CREATE TABLE film (id INTEGER PRIMARY KEY, title TEXT NOT NULL, genre TEXT NOT NULL)",
          """
          CREATE TABLE customer (
            id INTEGER PRIMARY KEY, store_id INTEGER NOT NULL, name TEXT NOT NULL,
            email TEXT NOT NULL, card_number TEXT NOT NULL)
          """,
          """
          CREATE TABLE rental (
            id INTEGER PRIMARY KEY, store_id INTEGER NOT NULL,
            customer_id INTEGER NOT NULL REFERENCES customer (id),
            film_id INTEGER NOT NULL REFERENCES film (id),
            rented_on DATE NOT NULL, returned_on DATE, price_cents INTEGER NOT NULL)
          """,
          "CREATE INDEX rental_by_store ON rental (store_id, film_id)");

  private final Connection connection;
  private final Random random = new Random(SEED);

  private ShopData(Connection connection) {
    this.connection = connection;
  }

  static void fill(Connection connection) throws SQLException {
    connection.setAutoCommit(false);
    try (Statement statement = connection.createStatement()) {
      for (String sql : TABLES) {
        statement.execute(sql);
      }
    }
    var data = new ShopData(connection);
    data.insert("film VALUES (?, ?, ?)", FILMS, ShopData::film);
    data.insert("customer VALUES (?, ?, ?, ?, ?)", CUSTOMERS, data::customer);
    data.insert("rental VALUES (?, ?, ?, ?, ?, ?, ?)", RENTALS, data::rental);
    connection.commit();
  }

  private void insert(String target, int count, IntFunction<List<?>> rowWithId)
      throws SQLException {
    try (PreparedStatement insert = connection.prepareStatement("INSERT INTO " + target)) {
      for (int id = 1; id <= count; id++) {
        List<?> row = rowWithId.apply(id);
        for (int column = 0; column < row.size(); column++) {
          insert.setObject(column + 1, row.get(column));
        }
        insert.executeUpdate();
      }
    }
  }

  private static List<?> film(int id) {
    return List.of(id, "The " + pair(MOODS, PLACES, id), genreOf(id));
  }

  private List<?> customer(int id) {
    String name = pair(FIRST_NAMES, LAST_NAMES, id);
    String email = name.toLowerCase(Locale.ROOT).replace(' ', '.') + "@example.org";
    return List.of(id, storeOf(id), name, email, "0000" + random.nextLong(100_000, 1_000_000));
  }

  private List<?> rental(int id) {
    int customer = 1 + random.nextInt(CUSTOMERS);
    int store = storeOf(customer);
    int film;
    // Store 2 stocks no westerns, which gives a LEFT JOIN a row to keep.
    do {
      film = 1 + random.nextInt(FILMS);
    } while (store == 2 && genreOf(film).equals("Western"));
    LocalDate rented = LAST_DAY.minusDays(random.nextInt(180));
    LocalDate due = rented.plusDays(1 + random.nextInt(9));
    String returned = due.isAfter(LAST_DAY) ? null : due.toString();
    int price = 199 + 100 * random.nextInt(4);
    return Arrays.asList(id, store, customer, film, rented.toString(), returned, price);
  }

  private static int storeOf(int customer) {
    return customer % 3 == 0 ? 2 : 1;
  }

  private static String genreOf(int film) {
    return GENRES.get(film % GENRES.size());
  }

  /** A different pair of words for each id. */
  private static String pair(List<String> first, List<String> second, int id) {
    int index = id - 1;
    int round = index / first.size();
    int offset = index % first.size();
    return first.get(offset) + " " + second.get((round + offset) % second.size());
  }
}
