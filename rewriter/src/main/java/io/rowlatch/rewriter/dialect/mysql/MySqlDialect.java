package io.rowlatch.rewriter.dialect.mysql;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.dialect.ConnectionSetup;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Listings;
import io.rowlatch.rewriter.dialect.Syntax;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** MySQL and MariaDB, through Connector/J. */
public final class MySqlDialect implements Dialect {
  /** MariaDB's modes that bring another grammar. */
  private static final List<String> FOREIGN_MODES = List.of("ORACLE", "MSSQL");

  private static final int VIEW_CANNOT_BE_EXPLAINED = 1345;

  @Override
  public List<String> urlSchemes() {
    return List.of("mysql");
  }

  @Override
  public ConnectionSetup connectionSetup() {
    return new MySqlSetup();
  }

  @Override
  public Syntax readSyntax(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet row =
            statement.executeQuery(
                "SELECT @@version, @@session.sql_mode, @@lower_case_table_names,"
                    + " @@session.character_set_client")) {
      row.next();
      List<String> modes = List.of(row.getString(2).split(",", -1));
      if (FOREIGN_MODES.stream().anyMatch(modes::contains)) {
        throw new Refusal(
            RefusalCode.CONNECTION,
            "The session's sql_mode imitates another database, whose SQL Rowlatch does not read.",
            "Take " + String.join(" and ", FOREIGN_MODES) + " out of sql_mode.");
      }
      if (!row.getString(4).startsWith("utf8")) {
        throw new Refusal(
            RefusalCode.CONNECTION,
            "The session's character_set_client is " + row.getString(4) + ".",
            "Use utf8mb4, so that the server reads statements as Rowlatch does.");
      }
      return new MySqlSyntax(
          row.getString(1).contains("MariaDB"),
          modes.contains("ANSI_QUOTES"),
          !modes.contains("NO_BACKSLASH_ESCAPES"),
          modes.contains("PIPES_AS_CONCAT"),
          modes.contains("HIGH_NOT_PRECEDENCE"),
          row.getInt(3) != 0);
    }
  }

  @Override
  public Catalog readCatalog(Connection connection, Predicate<String> wantedSchema)
      throws SQLException {
    return MySqlCatalog.read(connection, wantedSchema, readSyntax(connection));
  }

  @Override
  public Optional<List<List<@Nullable Object>>> list(
      Listings.Topic topic, Connection connection, Catalog catalog, String schema)
      throws SQLException {
    return MySqlListings.of(topic, connection, catalog, schema);
  }

  @Override
  public Map<RelationName, Long> estimateRows(Connection connection, String schema)
      throws SQLException {
    return MySqlCatalog.estimateRows(connection, readSyntax(connection).writer().string(schema));
  }

  /** An account that may read a view, but not its tables, may still prepare a query on it. */
  @Override
  public void plan(Connection connection, String query) throws SQLException {
    try {
      Dialect.super.plan(connection, query);
    } catch (SQLException failure) {
      if (failure.getErrorCode() != VIEW_CANNOT_BE_EXPLAINED) {
        throw failure;
      }
      try (Statement statement = connection.createStatement()) {
        statement.setEscapeProcessing(false);
        statement.execute("PREPARE trial FROM " + readSyntax(connection).writer().string(query));
        statement.execute("DEALLOCATE PREPARE trial");
      }
    }
  }
}
