package io.rowlatch.rewriter.dialect.postgres;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.dialect.ConnectionSetup;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Syntax;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** PostgreSQL, through pgjdbc. */
public final class PostgresDialect implements Dialect {
  @Override
  public List<String> urlSchemes() {
    return List.of("postgresql");
  }

  @Override
  public ConnectionSetup connectionSetup() {
    return new PostgresSetup();
  }

  @Override
  public Syntax readSyntax(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet row =
            statement.executeQuery(
                "SELECT pg_catalog.current_database(),"
                    + " pg_catalog.current_setting('standard_conforming_strings'),"
                    + " pg_catalog.current_setting('client_encoding')")) {
      row.next();
      if (!row.getString(3).equals("UTF8")) {
        throw new Refusal(
            RefusalCode.CONNECTION,
            "The session's client_encoding is " + row.getString(3) + ".",
            "Leave it at UTF8, so that the server reads statements as Rowlatch does.");
      }
      return new PostgresSyntax(row.getString(1), row.getString(2).equals("on"));
    }
  }

  @Override
  public Catalog readCatalog(Connection connection, Predicate<String> wantedSchema)
      throws SQLException {
    return PostgresCatalog.read(connection, wantedSchema);
  }

  @Override
  public Map<RelationName, Long> estimateRows(Connection connection, String schema)
      throws SQLException {
    return PostgresCatalog.estimateRows(connection, schema);
  }
}
