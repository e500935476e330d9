package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.rewriter.dialect.Dialects;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestTokens;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class KeptListingsTest extends ShopTest {
  private final AtomicInteger questions = new AtomicInteger();
  private final List<RowlatchDataSource> sources = new ArrayList<>();

  @AfterEach
  void closeSources() {
    sources.forEach(RowlatchDataSource::close);
  }

  @Test
  void theCatalogTakesAsManyQueriesForManyTablesAndViewsAsForFew() throws Exception {
    addTables(0, 1);
    int few = queriesForTheCatalog(1);
    addTables(1, 12);
    assertThat(queriesForTheCatalog(12)).isPositive().isEqualTo(few);
  }

  @Test
  void aWalkAsksAsMuchOfManyTablesAsOfFewAndTheNextAsksNothing() throws Exception {
    addTables(0, 1);
    try (Connection connection = counted()) {
      int few = questionsInAWalk(connection);
      addTables(1, 12);
      Rowlatch.refreshCatalog(connection);
      assertThat(questionsInAWalk(connection)).isPositive().isEqualTo(few);
      assertThat(questionsInAWalk(connection)).isZero();
    }
  }

  @Test
  void columnsAndKeysAreThoseOfTheRealDriver() throws Exception {
    String counter =
        switch (engine) {
          case POSTGRES -> "SERIAL PRIMARY KEY";
          case MYSQL, MARIADB -> "INTEGER AUTO_INCREMENT PRIMARY KEY";
          case SQLITE -> "INTEGER PRIMARY KEY AUTOINCREMENT";
        };
    database.execute(
        """
        CREATE TABLE item_pair (b INTEGER NOT NULL, a INTEGER NOT NULL,
          CONSTRAINT pair_key PRIMARY KEY (b, a))""",
        """
        CREATE TABLE item_part (id %s, x INTEGER, y INTEGER, item_id INTEGER,
          price decimal( 8, 2 ) NOT NULL DEFAULT 1.5, note VARCHAR(9) DEFAULT 'it''s', ok BOOLEAN,
          weight DOUBLE PRECISION, made TIMESTAMP NULL, big INTEGER GENERATED ALWAYS AS (id2 * 2) STORED,
          id2 INTEGER,
          CONSTRAINT to_pair FOREIGN KEY (x, y) REFERENCES item_pair (b, a) ON DELETE CASCADE,
          CONSTRAINT to_item FOREIGN KEY (item_id) REFERENCES item (id)
            ON UPDATE RESTRICT ON DELETE SET NULL)"""
            .formatted(counter),
        "CREATE TABLE item_plain (n INTEGER, FOREIGN KEY (n) REFERENCES item_part (id))",
        "CREATE VIEW item_view AS SELECT id, price, x + y AS total FROM item_part");
    DatabaseMetaData guarded =
        connect(
                url(),
                Map.of(
                    "rowlatch.policy", "builtin:read-only", "rowlatch.auditDir", folder.toString()))
            .getMetaData();
    try (Connection owner = database.connect()) {
      for (String table : List.of("item_pair", "item_part", "item_plain", "item_view")) {
        assertThat(describe(guarded, table)).isEqualTo(describe(owner.getMetaData(), table));
      }
    }
  }

  @Test
  void oneCallersRemarksDoNotReachAnother() throws Exception {
    Connection connection = manager();
    List<String> before =
        Rows.of(connection.getMetaData().getColumns(null, null, "customer", null)).lines();
    try (Rowlatch.Scope scope = Rowlatch.as(TestTokens.of("clerk"))) {
      Rows columns = Rows.of(connection.getMetaData().getColumns(null, null, "customer", null));
      assertThat(columns.column("COLUMN_NAME")).containsExactly("id", "name", "joined");
    }
    assertThat(Rows.of(connection.getMetaData().getColumns(null, null, "customer", null)).lines())
        .isEqualTo(before);
  }

  @Test
  void aRefreshShowsAChangeThatTheCatalogDoesNotHold() throws Exception {
    String create =
        "CREATE TABLE item_part (n INTEGER, CONSTRAINT k FOREIGN KEY (n) REFERENCES item (id) ON DELETE %s)";
    database.execute(create.formatted("CASCADE"));
    Connection connection = manager();
    DatabaseMetaData metaData = connection.getMetaData();
    assertThat(Rows.of(metaData.getImportedKeys(null, null, "item_part")).column("DELETE_RULE"))
        .containsExactly("" + DatabaseMetaData.importedKeyCascade);
    database.execute("DROP TABLE item_part", create.formatted("SET NULL"));
    Rowlatch.refreshCatalog(connection);
    assertThat(Rows.of(metaData.getImportedKeys(null, null, "item_part")).column("DELETE_RULE"))
        .containsExactly("" + DatabaseMetaData.importedKeySetNull);
  }

  @Test
  void aBrokenViewCostsNoOtherItsColumns() throws Exception {
    assumeTrue(engine != Engine.POSTGRES, "it lets no view break");
    addTables(0, 1);
    database.execute(
        "CREATE TABLE gone (n INTEGER)",
        "CREATE VIEW lost AS SELECT n FROM gone",
        "DROP TABLE gone");
    try (Connection connection = counted()) {
      assertThat(
              Rows.of(connection.getMetaData().getColumns(null, null, "view_0", null))
                  .column("COLUMN_NAME"))
          .containsExactly("id", "item_id");
    }
  }

  @Test
  void aKeysNameHoldsNoPartOfTheTablesDefinition() throws Exception {
    assumeTrue(engine == Engine.SQLITE, "only its driver searches the definition for the name");
    database.execute(
        "CREATE TABLE item_part (id INTEGER CONSTRAINT given NOT NULL, wage INTEGER, PRIMARY KEY (id))");
    assertThat(Rows.of(manager().getMetaData().getPrimaryKeys(null, null, "item_part")).lines())
        .containsExactly("NULL|NULL|item_part|id|1|NULL");
  }

  @Test
  void anIndexTellsNothingOfAMaskedOrHiddenColumn() throws Exception {
    database.execute(
        "CREATE UNIQUE INDEX by_email ON customer (email)",
        "CREATE INDEX was_on_pin ON customer (joined)");
    Rows indexes =
        Rows.of(manager().getMetaData().getIndexInfo(null, null, "customer", false, true));
    assertThat(indexes.column("INDEX_NAME"))
        .contains("by_store")
        .doesNotContain("by_email", "was_on_pin");
  }

  @Test
  void aKeyMayLeaveItsTargetImpliedOrSpellItInAnotherCase() throws Exception {
    assumeTrue(engine == Engine.SQLITE, "the others resolve a key when it is made");
    database.execute(
        "CREATE TABLE item_pair (a, b, PRIMARY KEY (b, a))",
        """
        CREATE TABLE item_part (n REFERENCES ITEM (ID), lost REFERENCES nowhere, x, y,
          FOREIGN KEY (x, y) REFERENCES Item_Pair)""");
    Rows keys = Rows.of(manager().getMetaData().getImportedKeys(null, null, "item_part"));
    assertThat(keys.column("FKCOLUMN_NAME")).containsExactly("n", "x", "y");
    assertThat(keys.column("PKTABLE_NAME")).containsExactly("item", "item_pair", "item_pair");
    assertThat(keys.column("PKCOLUMN_NAME")).containsExactly("id", "b", "a");
  }

  private void addTables(int from, int to) throws SQLException {
    List<String> statements = new ArrayList<>();
    for (int n = from; n < to; n++) {
      statements.add(
          "CREATE TABLE item_%s (id INTEGER PRIMARY KEY, item_id INTEGER, FOREIGN KEY (item_id) REFERENCES item (id))"
              .formatted(n));
      statements.add("CREATE VIEW view_%1$s AS SELECT * FROM item_%1$s".formatted(n));
    }
    database.execute(statements.toArray(String[]::new));
  }

  private int queriesForTheCatalog(int views) throws SQLException {
    try (Connection owner = database.connect()) {
      questions.set(0);
      Catalog catalog =
          Dialects.forUrl(database.url())
              .readCatalog(counting(Connection.class, owner), database.schema()::equals);
      assertThat(catalog.relations().values())
          .filteredOn(relation -> relation.kind() == Relation.Kind.VIEW)
          .hasSize(views)
          .allMatch(view -> view.columns().size() == 2);
      return questions.get();
    }
  }

  private int questionsInAWalk(Connection connection) throws SQLException {
    questions.set(0);
    DatabaseMetaData metaData = connection.getMetaData();
    for (String table : Rows.of(metaData.getTables(null, null, "%", null)).column("TABLE_NAME")) {
      assertThat(describe(metaData, table)).isNotEmpty();
      assertThat(Rows.of(metaData.getTables(null, null, table, null)).rows()).isNotEmpty();
    }
    return questions.get();
  }

  private static List<String> describe(DatabaseMetaData metaData, String table)
      throws SQLException {
    String catalog = metaData.getConnection().getCatalog();
    List<String> lines = new ArrayList<>();
    for (ResultSet listing :
        List.of(
            metaData.getColumns(catalog, null, table, null),
            metaData.getPrimaryKeys(catalog, null, table),
            metaData.getImportedKeys(catalog, null, table))) {
      lines.addAll(Rows.of(listing).lines());
    }
    return lines;
  }

  private Connection counted() throws SQLException {
    DataSource source =
        (DataSource)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {DataSource.class},
                (proxy, method, arguments) ->
                    method.getName().equals("getConnection")
                        ? counting(Connection.class, database.connect())
                        : method.invoke(this, arguments));
    Properties settings = new Properties();
    settings.setProperty("rowlatch.policy", "builtin:read-only");
    settings.setProperty("rowlatch.auditDir", folder.toString());
    RowlatchDataSource guarded = new RowlatchDataSource(source, settings);
    sources.add(guarded);
    return guarded.getConnection();
  }

  /** Passes each call on to the real object, and counts those that give rows. */
  private <T> T counting(Class<T> type, Object real) {
    return type.cast(
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              Class<?> returned = method.getReturnType();
              if (returned == ResultSet.class || method.getName().equals("execute")) {
                questions.incrementAndGet();
              }
              try {
                Object result = method.invoke(real, arguments);
                return Statement.class.isAssignableFrom(returned)
                        || returned == DatabaseMetaData.class
                    ? counting(returned, result)
                    : result;
              } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
              }
            }));
  }
}
