package io.rowlatch.rewriter.dialect;

import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.RelationName;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An engine. Implementations are found by {@link ServiceLoader}. */
public interface Dialect {
  /** The words after {@code jdbc:} in the URLs that this dialect serves. */
  List<String> urlSchemes();

  ConnectionSetup connectionSetup();

  /** Asks the server how it reads SQL on this connection. Refuses a mode that has no rules here. */
  Syntax readSyntax(Connection connection) throws SQLException;

  /** Reads the relations of the schemas that are wanted, in a fixed number of queries. */
  Catalog readCatalog(Connection connection, Predicate<String> wantedSchema) throws SQLException;

  /**
   * One listing's rows for a whole schema of the catalog, in a fixed number of queries.
   *
   * @return empty if the vendor's driver gives them as quickly when asked about no one table
   */
  default Optional<List<List<@Nullable Object>>> list(
      Listings.Topic topic, Connection connection, Catalog catalog, String schema)
      throws SQLException {
    return Optional.empty();
  }

  /**
   * The engine's own estimate of each table's rows, where it has one. Estimates are no part of the
   * {@link Catalog}, since plans last only while that stays equal.
   */
  Map<RelationName, Long> estimateRows(Connection connection, String schema) throws SQLException;

  /** Has the database plan a query without running it, and throws what it finds wrong. */
  default void plan(Connection connection, String query) throws SQLException {
    CatalogBuilder.query(connection, "EXPLAIN " + query, step -> {});
  }
}
