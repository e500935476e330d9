package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RefreshTest extends ShopTest {
  private static final String NEW_TABLE = "CREATE TABLE item_new AS SELECT 7 AS id";
  private static final String READ_NEW = "SELECT id FROM item_new";

  @Test
  void theFirstMissSeesANewTableOrColumn() throws SQLException {
    Connection connection = manager();
    assertRefused("unknown-relation", () -> lines(connection, READ_NEW));

    database.execute(NEW_TABLE);
    assertThat(lines(connection, READ_NEW)).containsExactly("7");

    database.execute("ALTER TABLE customer ADD COLUMN age INTEGER DEFAULT 30");
    assertThat(lines(connection, "SELECT max(age) FROM customer")).containsExactly("30");
  }

  @Test
  void aRefreshOnDemandReachesEveryConnection() throws SQLException {
    Connection first = manager();
    Connection second = manager();
    database.execute(NEW_TABLE);
    assertThat(tables(second)).doesNotContain("item_new");

    Rowlatch.refreshCatalog(first);

    assertThat(tables(second)).contains("item_new");
  }

  @Test
  void anExpiredCatalogIsReadAgain() throws SQLException {
    Connection connection =
        connect(url("rowlatch.catalogTtl=0s"), Map.of("rowlatch.token", managerOf(1)));

    database.execute(
        "ALTER TABLE customer ADD age INTEGER", "ALTER TABLE customer ADD pin2 INTEGER");

    assertThat(Rows.of(connection, "SELECT * FROM customer").labels()).endsWith("joined", "age");
  }

  @Test
  void aFirstConnectionSeesThePresent() throws SQLException {
    manager().close();

    database.execute(NEW_TABLE);

    assertThat(tables(manager())).contains("item_new");
  }

  @Test
  void aDroppedColumnIsNoticedThroughTheDatabasesError() throws SQLException {
    Connection connection = manager();

    database.execute("ALTER TABLE customer DROP COLUMN joined");

    assertThat(lines(connection, "SELECT * FROM customer WHERE id = 1"))
        .containsExactly("1|1|Ann|******");
  }

  @Test
  void aRenamedMaskedColumnClosesItsTable() throws SQLException {
    Connection connection = manager();

    database.execute("ALTER TABLE customer RENAME COLUMN email TO mail");

    assertRefused("unknown-relation", () -> lines(connection, "SELECT mail FROM customer"));
    assertThat(tables(connection)).containsExactly("item");
  }

  @Test
  void aPolicyThatNoLongerFitsRefusesUntilItDoes() throws Exception {
    editPolicy("roles:", "always:\n  payroll: {hide: [salary]}\nroles:");
    Connection connection = manager();

    database.execute("ALTER TABLE payroll RENAME TO wages");
    Rowlatch.refreshCatalog(connection);
    assertThat(assertRefused("policy", () -> lines(connection, COUNT)).getMessage())
        .doesNotContain("payroll");
    assertThat(assertRefused("policy", this::manager).getMessage())
        .doesNotContain("payroll", "wages");

    database.execute("ALTER TABLE wages RENAME TO payroll");
    assertThat(lines(connection, COUNT)).containsExactly("2");
  }

  @Test
  void aRefreshNeitherUsesNorEndsAnOldSnapshot() throws SQLException {
    if (engine == Engine.SQLITE) {
      database.execute("PRAGMA journal_mode = WAL");
    }
    Connection old = manager();
    old.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
    old.setAutoCommit(false);
    assertThat(lines(old, COUNT)).containsExactly("2");
    database.execute(NEW_TABLE, "UPDATE customer SET store_id = 1");

    Rowlatch.refreshCatalog(old);

    assertThat(tables(manager())).contains("item_new");
    assertThat(lines(old, COUNT)).containsExactly("2");
  }

  @Test
  void aRefreshWorksBesideAnAbortedTransaction() throws SQLException {
    assumeTrue(engine == Engine.POSTGRES);
    Connection connection = manager();
    connection.setAutoCommit(false);
    assertThatThrownBy(() -> lines(connection, "SELECT 1 / 0")).hasMessageContaining("zero");
    database.execute(NEW_TABLE);

    Rowlatch.refreshCatalog(connection);
    connection.rollback();

    assertThat(tables(connection)).contains("item_new");
  }

  private static List<String> tables(Connection connection) throws SQLException {
    return Rows.of(connection.getMetaData().getTables(null, null, "%", null)).column("TABLE_NAME");
  }
}
