package io.rowlatch.benchmarks;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/**
 * A database of 800 tables and 12,000 columns, with keys and indexes. It takes a while to make, so
 * it is made on first use and kept: as {@code rowlatch_wide} on the server that {@code
 * ROWLATCH_TEST_<NAME>_URL} names, or as a file in the temporary folder.
 */
public enum WideDatabase {
  POSTGRES("SERIAL"),
  MYSQL("INTEGER AUTO_INCREMENT"),
  SQLITE("INTEGER");

  static final int TABLES = 800;
  static final int COLUMNS_EACH = 15;

  private static final String NAME = "rowlatch_wide";
  private static final List<String> TYPES =
      List.of(
          "VARCHAR(#)",
          "INTEGER",
          "DECIMAL(#, 2)",
          "DATE",
          "TEXT",
          "BIGINT NOT NULL DEFAULT 0",
          "VARCHAR(#) NOT NULL",
          "TIMESTAMP NULL",
          "BOOLEAN",
          "DOUBLE PRECISION",
          "SMALLINT DEFAULT #");

  private final String counter;

  WideDatabase(String counter) {
    this.counter = counter;
  }

  /** Makes whatever is missing, and gives the vendor's URL. */
  String prepare() throws SQLException {
    String url =
        this == SQLITE
            ? "jdbc:sqlite:" + Path.of(System.getProperty("java.io.tmpdir"), NAME + ".db")
            : onServer();
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      DatabaseMetaData metaData = connection.getMetaData();
      ResultSet tables =
          metaData.getTables(connection.getCatalog(), null, "%", new String[] {"TABLE"});
      for (int table = names(tables, "TABLE_NAME").size(); table < TABLES; table++) {
        statement.execute(definition(table));
        statement.execute(
            "CREATE INDEX by_tenant_%s ON %s (tenant_id)".formatted(table, name(table)));
      }
    }
    return url;
  }

  /** Reads one column of a listing, and closes it. */
  static List<String> names(ResultSet listing, String label) throws SQLException {
    try (listing) {
      List<String> names = new ArrayList<>();
      while (listing.next()) {
        names.add(listing.getString(label));
      }
      return names;
    }
  }

  private String onServer() throws SQLException {
    String variable = "ROWLATCH_TEST_" + name() + "_URL";
    String server = Objects.requireNonNull(System.getenv(variable), "Set " + variable);
    try (Connection connection = DriverManager.getConnection(server);
        Statement statement = connection.createStatement()) {
      if (!names(connection.getMetaData().getCatalogs(), "TABLE_CAT").contains(NAME)) {
        statement.execute("CREATE DATABASE " + NAME);
      }
    }
    return server.replaceFirst("(//[^/?]*)[^?]*", "$1/" + NAME);
  }

  /** Each has one declared reference, and one that only its name shows. */
  private String definition(int table) {
    String parent = name(table / 2);
    StringJoiner parts = new StringJoiner(", ", "CREATE TABLE " + name(table) + " (", ")");
    parts.add("id " + counter + " PRIMARY KEY").add("tenant_id INTEGER NOT NULL");
    parts.add("parent INTEGER").add(name((table + 1) % TABLES) + "_id INTEGER");
    for (int column = 4; column < COLUMNS_EACH; column++) {
      String type = TYPES.get((table + column) % TYPES.size());
      String size = String.valueOf(10 + table * column % 29);
      parts.add("field_%s_%s %s".formatted(table % 50, column, type.replace("#", size)));
    }
    parts.add("CONSTRAINT fk_%s FOREIGN KEY (parent) REFERENCES %s (id)".formatted(table, parent));
    return parts.toString();
  }

  private static String name(int table) {
    return "entity_" + (1000 + table);
  }
}
