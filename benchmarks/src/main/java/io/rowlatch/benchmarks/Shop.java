package io.rowlatch.benchmarks;

import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.rewriter.Request;
import io.rowlatch.rewriter.Rewriter;
import io.rowlatch.rewriter.Rewritten;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Dialects;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Set;

/** A rewriter for two restricted tables, whose catalog is read from SQLite in memory. */
final class Shop {
  private static final String URL = "jdbc:sqlite::memory:";
  private static final Set<String> ROLES = Set.of("seller");
  private static final List<String> SEARCH_PATH = List.of("main");
  private static final List<Object> TENANT = List.of(1L);

  private final Rewriter rewriter;
  private long statements;

  Shop() throws SQLException {
    Policy policy =
        Policy.load(Source.of("classpath:io/rowlatch/benchmarks/shop.yaml"), name -> null);
    Dialect dialect = Dialects.forUrl(URL);
    try (Connection connection = DriverManager.getConnection(URL);
        Statement statement = connection.createStatement()) {
      statement.execute(
          "CREATE TABLE client (id INTEGER PRIMARY KEY, tenant INTEGER, name TEXT, email TEXT)");
      statement.execute(
          "CREATE TABLE sale (id INTEGER PRIMARY KEY, client_id INTEGER, qty INTEGER, amount NUMERIC)");
      Catalog catalog = dialect.readCatalog(connection, SEARCH_PATH::contains);
      this.rewriter = Rewriter.of(policy, catalog, "main", dialect.readSyntax(connection));
    }
  }

  /** Rewrites the statement, from the cache if one of its shape came before. */
  Rewritten rewrite(String sql) {
    return rewriter.rewrite(new Request(sql, ROLES, name -> TENANT, SEARCH_PATH, null, 1001));
  }

  /** Rewrites a SELECT with one more column, whose name makes its shape a new one. */
  Rewritten rewriteUnseen(String afterSelect) {
    return rewrite("SELECT 1 AS n" + statements++ + ", " + afterSelect);
  }
}
