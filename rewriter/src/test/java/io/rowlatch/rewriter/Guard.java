package io.rowlatch.rewriter;

import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Dialects;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rewriter in front of one connection, with none of the driver around it. */
public final class Guard {
  /** High enough that no test meets it by accident. */
  public static final long NO_CAP = 1_000_000;

  private final Connection connection;
  private final Rewriter rewriter;
  private final Syntax syntax;
  private final List<String> searchPath;
  private final Set<String> roles;
  private final Map<String, List<Object>> attributes;

  private Guard(
      Connection connection,
      Rewriter rewriter,
      Syntax syntax,
      List<String> searchPath,
      Set<String> roles,
      Map<String, List<Object>> attributes) {
    this.connection = connection;
    this.rewriter = rewriter;
    this.syntax = syntax;
    this.searchPath = searchPath;
    this.roles = roles;
    this.attributes = attributes;
  }

  /** Reads the catalog as it is now. The caller is a seller of tenant 1. */
  public static Guard over(TestDatabase database, Connection connection, Policy policy)
      throws SQLException {
    Dialect dialect = Dialects.forUrl(database.url());
    Syntax syntax = dialect.readSyntax(connection);
    Catalog catalog =
        dialect.readCatalog(
            connection,
            schema -> schema.equals(database.schema()) || policy.mentionsSchema(schema));
    return new Guard(
        connection,
        Rewriter.of(policy, catalog, database.schema(), syntax),
        syntax,
        List.of(database.schema()),
        Set.of("seller"),
        Map.of("tenant", List.of(1L)));
  }

  public static Policy policy(String yaml) {
    try {
      Path file = Files.writeString(Files.createTempFile("policy", ".yaml"), yaml);
      try {
        return Policy.load(Source.of(file.toString()), Map.of("HASH_KEY", Market.HASH_KEY)::get);
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Guard as(String... otherRoles) {
    return new Guard(connection, rewriter, syntax, searchPath, Set.of(otherRoles), attributes);
  }

  public Guard with(String attribute, Object... values) {
    Map<String, List<Object>> changed = new HashMap<>(attributes);
    changed.put(attribute, List.of(values));
    return new Guard(connection, rewriter, syntax, searchPath, roles, changed);
  }

  public Rewriter rewriter() {
    return rewriter;
  }

  public Syntax syntax() {
    return syntax;
  }

  public Connection connection() {
    return connection;
  }

  public Rewritten rewrite(String sql) {
    return rewrite(sql, null, NO_CAP);
  }

  public Rewritten rewrite(String sql, List<Object> parameters, long rowLimit) {
    return rewriter.rewrite(
        new Request(sql, roles, attributes::get, searchPath, parameters, rowLimit));
  }

  public Rows rows(String sql) throws SQLException {
    return Rows.of(connection, rewrite(sql).sql());
  }

  public List<String> lines(String sql) throws SQLException {
    return rows(sql).lines();
  }

  public Outcome outcome(String sql) {
    return Outcome.of(connection, rewrite(sql).sql());
  }

  public Rows prepared(String sql, long rowLimit, Object... parameters) throws SQLException {
    Rewritten rewritten = rewrite(sql, Arrays.asList(parameters), rowLimit);
    try (PreparedStatement statement = connection.prepareStatement(rewritten.sql())) {
      for (int i = 0; i < rewritten.parameterSources().size(); i++) {
        statement.setObject(i + 1, parameters[rewritten.parameterSources().get(i) - 1]);
      }
      return Rows.of(statement.executeQuery());
    }
  }
}
