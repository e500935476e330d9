package io.rowlatch.rewriter.dialect;

import io.rowlatch.policy.catalog.Catalog;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Predicate;

/** An engine. Implementations are found by {@link ServiceLoader}. */
public interface Dialect {
  /** The words after {@code jdbc:} in the URLs that this dialect serves. */
  List<String> urlSchemes();

  ConnectionSetup connectionSetup();

  /** Asks the server how it reads SQL on this connection. Refuses a mode that has no rules here. */
  Syntax readSyntax(Connection connection) throws SQLException;

  /** Reads the relations of the schemas that are wanted, in a fixed number of queries. */
  Catalog readCatalog(Connection connection, Predicate<String> wantedSchema) throws SQLException;
}
