package io.rowlatch.hints;

import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.Rewriter;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Dialects;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Set;

/** A real database's catalog under a policy, with any glossary. */
record Fixture(Catalog catalog, Syntax syntax, Policy policy) {
  static final LocalDate TODAY = LocalDate.of(2021, 5, 6);

  /**
   * @param clerkSees the role clerk's tables; the role owner has them all
   * @param definitions separated by semicolons
   */
  static Fixture of(String clerkSees, String definitions) {
    String policy =
        """
        version: 1
        identity: {anonymous_role: clerk}
        roles:
          clerk: {tables: %s}
          owner: {tables: {"*": {}}}
        """
            .formatted(clerkSees);
    try (TestDatabase database = Engine.SQLITE.createDatabase();
        Connection connection = database.connect()) {
      database.execute(definitions.split(";", -1));
      Dialect dialect = Dialects.forUrl(database.url());
      return new Fixture(
          dialect.readCatalog(connection, schema -> true),
          dialect.readSyntax(connection),
          Policy.load(Source.ofText("policy.yaml", policy), variable -> null));
    } catch (SQLException failure) {
      throw new AssertionError(failure);
    }
  }

  static Glossary glossary(String text) {
    return Glossary.load(Source.ofText("glossary.yaml", "version: 1\n" + text), variable -> null);
  }

  static VisibleTable table(VisibleSchema schema, String name) {
    return schema.tables().get(new RelationName("main", name));
  }

  Hints hints(Glossary glossary) {
    return new Hints(
        glossary, policy, catalog, "main", Rewriter.of(policy, catalog, "main", syntax), syntax);
  }

  VisibleSchema seenBy(String role, String glossary) {
    return hints(glossary(glossary)).visibleTo(Set.of(role));
  }
}
