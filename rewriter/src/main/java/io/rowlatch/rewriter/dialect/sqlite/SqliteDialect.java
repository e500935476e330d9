package io.rowlatch.rewriter.dialect.sqlite;

import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.dialect.ConnectionSetup;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Listings;
import io.rowlatch.rewriter.dialect.Syntax;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** SQLite, through sqlite-jdbc. */
public final class SqliteDialect implements Dialect {
  @Override
  public List<String> urlSchemes() {
    return List.of("sqlite");
  }

  @Override
  public ConnectionSetup connectionSetup() {
    return new SqliteSetup();
  }

  @Override
  public Syntax readSyntax(Connection connection) {
    return SqliteSyntax.INSTANCE;
  }

  @Override
  public Catalog readCatalog(Connection connection, Predicate<String> wantedSchema)
      throws SQLException {
    return SqliteCatalog.read(connection);
  }

  @Override
  public Optional<List<List<@Nullable Object>>> list(
      Listings.Topic topic, Connection connection, Catalog catalog, String schema)
      throws SQLException {
    return SqliteListings.of(topic, connection, catalog, schema);
  }

  @Override
  public Map<RelationName, Long> estimateRows(Connection connection, String schema)
      throws SQLException {
    return SqliteCatalog.estimateRows(connection);
  }
}
