package io.rowlatch.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.opentest4j.TestAbortedException;

class EngineTest {
  @ParameterizedTest
  @EnumSource
  void eachDatabaseIsItsOwn(Engine engine) throws SQLException {
    try (TestDatabase first = engine.createDatabase();
        TestDatabase second = engine.createDatabase();
        Connection one = first.connect();
        Connection other = second.connect()) {
      first.execute(
          "CREATE TABLE pet (id integer, name varchar(9))",
          "INSERT INTO pet VALUES (2, NULL), (1, '猫🐈')");

      Rows pets = Rows.of(one, "SELECT * FROM " + first.schema() + ".pet");

      assertThat(pets.labels()).containsExactly("id", "name");
      assertThat(pets.sorted().lines()).containsExactly("1|猫🐈", "2|NULL");
      assertThatThrownBy(() -> Rows.of(other, "SELECT * FROM pet")).hasMessageContaining("pet");
    }
  }

  @ParameterizedTest
  @EnumSource
  void closingDropsTheDatabase(Engine engine) throws SQLException {
    TestDatabase database = engine.createDatabase();
    database.close();

    assertThatThrownBy(database::connect).isInstanceOf(SQLException.class);
  }

  @ParameterizedTest
  @CsvSource({"MYSQL, false", "MARIADB, true"})
  void mySqlAndMariaDbAreNotMixedUp(Engine engine, boolean mariaDb) throws SQLException {
    try (TestDatabase database = engine.createDatabase();
        Connection connection = database.connect()) {
      String version = connection.getMetaData().getDatabaseProductVersion();

      assertThat(version.contains("MariaDB")).as(version).isEqualTo(mariaDb);
    }
  }

  @Test
  void missingMySqlSkipsExceptInCi() {
    assertThat(Servers.noMySql(null))
        .isInstanceOf(TestAbortedException.class)
        .hasMessageContaining("ROWLATCH_TEST_MYSQL_URL");
    assertThat(Servers.noMySql("true")).isInstanceOf(IllegalStateException.class);
  }
}
