package io.rowlatch.rewriter.dialect.mysql;

import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.rewriter.dialect.Listings;
import io.rowlatch.rewriter.dialect.Listings.KeyFacts;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A whole schema's keys, as Connector/J lists those of one table. */
final class MySqlListings {
  private static final String RULES =
      """
      SELECT table_name, constraint_name, update_rule, delete_rule, unique_constraint_name
      FROM information_schema.referential_constraints WHERE constraint_schema = ?
      """;

  private record Constraint(String table, @Nullable String name) {}

  private MySqlListings() {}

  static Optional<List<List<@Nullable Object>>> of(
      Listings.Topic topic, Connection connection, Catalog catalog, String schema)
      throws SQLException {
    // The driver's databaseTerm decides which qualifier a database is.
    boolean asCatalog = connection.getMetaData().supportsCatalogsInDataManipulation();
    Listings listings =
        new Listings(
            catalog,
            schema,
            name -> asCatalog ? Arrays.asList(name, null) : Arrays.asList("def", name));
    return switch (topic) {
      case TABLES, COLUMNS -> Optional.empty();
      case PRIMARY_KEYS ->
          Optional.of(listings.primaryKeys(table -> "PRIMARY", String.CASE_INSENSITIVE_ORDER));
      case IMPORTED_KEYS -> {
        Map<Constraint, KeyFacts> facts = factsIn(connection, schema);
        yield Optional.of(
            listings.importedKeys(
                (table, key) -> facts.get(new Constraint(table.name(), key.name())),
                DatabaseMetaData.importedKeyNotDeferrable));
      }
    };
  }

  private static Map<Constraint, KeyFacts> factsIn(Connection connection, String schema)
      throws SQLException {
    Map<Constraint, KeyFacts> facts = new HashMap<>();
    try (PreparedStatement statement = connection.prepareStatement(RULES)) {
      statement.setString(1, schema);
      try (ResultSet row = statement.executeQuery()) {
        while (row.next()) {
          String name = row.getString(2);
          facts.put(
              new Constraint(row.getString(1), name),
              new KeyFacts(rule(row.getString(3)), rule(row.getString(4)), name, row.getString(5)));
        }
      }
    }
    return facts;
  }

  /** No check is deferred here, so NO ACTION is RESTRICT. */
  private static int rule(String words) {
    return Listings.rule(words.replace("NO ACTION", "RESTRICT"));
  }
}
