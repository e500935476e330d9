package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestTokens;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MetaDataTest extends ShopTest {
  private static final String ROW_CAP =
      "Row cap: a result of over 500 rows is an error, so aggregate or filter.";

  @Test
  void noListingNamesAnythingHidden() throws Exception {
    DatabaseMetaData metaData = manager().getMetaData();
    StringBuilder all = new StringBuilder();

    for (Method method : DatabaseMetaData.class.getMethods()) {
      if (method.getReturnType() == ResultSet.class) {
        for (String table : Arrays.asList(null, "%", "customer", "sale", "payroll")) {
          all.append(list(metaData, method, table).rows());
        }
        assertThat(list(metaData, method, "payroll"))
            .as("%s", method)
            .isEqualTo(list(metaData, method, "absent"));
      }
    }

    assertThat(all.toString().toLowerCase(Locale.ROOT))
        .contains("customer", "by_store", "us cents")
        .doesNotContain("payroll", "salary", "wage bill", "by_pin", " pin,", "secret digits");
  }

  @Test
  void anUnrestrictedTableIsListedAsTheRealDriverListsIt() throws SQLException {
    Connection connection = manager();
    DatabaseMetaData guarded = connection.getMetaData();
    try (Connection owner = database.connect()) {
      DatabaseMetaData plain = owner.getMetaData();
      String catalog = owner.getCatalog();
      assertThat(connection.getCatalog()).isEqualTo(catalog);

      for (SqlFunction<DatabaseMetaData, ResultSet> listing :
          List.<SqlFunction<DatabaseMetaData, ResultSet>>of(
              metaData -> metaData.getTables(catalog, null, "it_m", new String[] {"TABLE"}),
              metaData -> metaData.getColumns(catalog, null, "%tem", null),
              metaData -> metaData.getPrimaryKeys(catalog, null, "item"),
              metaData -> metaData.getExportedKeys(catalog, null, "customer"),
              DatabaseMetaData::getTableTypes)) {
        Rows expected = Rows.of(listing.apply(plain));
        Rows actual = Rows.of(listing.apply(guarded));
        assertThat(actual.labels()).isEqualTo(expected.labels());
        if (engine == Engine.SQLITE && expected.labels().contains("FK_NAME")) {
          // This driver's two ways of listing a key disagree on its names.
          assertThat(actual.column("FKCOLUMN_NAME")).isEqualTo(expected.column("FKCOLUMN_NAME"));
        } else if (expected.labels().containsAll(List.of("TABLE_TYPE", "REMARKS"))) {
          assertThat(actual.column("REMARKS")).containsExactly(ROW_CAP);
          expected.labels().stream()
              .filter(label -> !label.equals("REMARKS"))
              .forEach(label -> assertThat(actual.column(label)).isEqualTo(expected.column(label)));
        } else {
          assertThat(actual.lines()).isNotEmpty().isEqualTo(expected.lines());
        }
      }
    }
  }

  @Test
  void columnsAreRenumberedAndCarryTheirHints() throws SQLException {
    ResultSet columns = manager().getMetaData().getColumns(null, null, "customer", "%");
    List<String> seen = new ArrayList<>();

    while (columns.next()) {
      assertThat(columns.getObject("remarks")).isEqualTo(columns.getString(12));
      assertThat(columns.getShort("ORDINAL_POSITION")).isEqualTo((short) columns.getInt(17));
      seen.add(
          columns.getInt(17)
              + " "
              + columns.getString(4)
              + " "
              + Objects.toString(columns.getString(12), ""));
    }

    assertThat(seen)
        .containsExactly(
            "1 id ",
            "2 store_id Also called: branch. Values: 1 = north; 2 = south",
            "3 name ",
            "4 email Masked: queries see a stand-in for the real value, also in WHERE and JOIN.",
            "5 joined ");
  }

  @Test
  void manyTablesAreListedInOrder() throws SQLException {
    List<String> names = IntStream.range(10, 30).mapToObj(number -> "item_" + number).toList();
    database.execute(
        names.stream()
            .map(name -> "CREATE TABLE " + name + " (id INTEGER)")
            .toArray(String[]::new));
    DatabaseMetaData metaData = manager().getMetaData();

    assertThat(Rows.of(metaData.getTables(null, null, "item\\_%", null)).column("TABLE_NAME"))
        .isEqualTo(names);
    assertThat(Rows.of(metaData.getColumns(null, null, "item\\_%", "id")).column("TABLE_NAME"))
        .isEqualTo(names);
  }

  @Test
  void remarksPutHintsAfterTheComment() throws Exception {
    String comment = engine == Engine.SQLITE ? "" : "Our buyers. ";
    switch (engine) {
      case POSTGRES -> database.execute("COMMENT ON TABLE customer IS 'Our buyers'");
      case MYSQL, MARIADB -> database.execute("ALTER TABLE customer COMMENT 'Our buyers'");
      case SQLITE -> {}
    }
    Connection connection = manager();

    assertThat(remarks(connection, "customer"))
        .startsWith(comment + "One row for each account. Treat 2021-05-06 as today")
        .endsWith(
            "Term: regular (also 常客) = Has bought something. SQL: [id IN (SELECT customer_id FROM sale)]");
    assertThat(remarks(connection, "sale")).contains("2021-05-06", "Sunday");
    assertThat(remarks(connection, "item")).isEqualTo(ROW_CAP);
    assertThat(trail("statement", "sql", "subject"))
        .containsExactly("SELECT max(sold_on) FROM sale|-");
    assertThat(trail("result", "rows")).containsExactly("1");
  }

  @Test
  void aTermAndTheAnchorNeedTheTablesThatTheyRead() throws Exception {
    assertThat(remarks(connect(TestTokens.of("clerk")), "customer"))
        .isEqualTo("One row for each account. " + ROW_CAP);
    assertThat(records("statement")).isEmpty();
  }

  @Test
  void withNoQueryTheClockIsTheAnchor() throws Exception {
    Files.writeString(
        folder.resolve("glossary.yaml"), "version: 1\ntime_anchor: {time_zone: '+14:00'}");
    LocalDate before = LocalDate.now(ZoneOffset.ofHours(14));

    String remarks = remarks(manager(), "sale");

    assertThat(remarks).containsAnyOf("Today is " + before, "Today is " + before.plusDays(1));
  }

  @Test
  void theMetadataRoleShowsASchemaAndNoRow() throws Exception {
    assertThat(
            Rows.of(connect(url(), Map.of()).getMetaData().getTables(null, null, null, null))
                .rows())
        .isEmpty();

    editPolicy("  attributes:", "  metadata_role: manager\n  attributes:");
    Connection connection = connect(url(), Map.of());

    assertThat(remarks(connection, "customer")).contains("regular");
    assertRefused("identity", () -> lines(connection, COUNT));
    try (Rowlatch.Scope scope = Rowlatch.as(TestTokens.of("nobody"))) {
      assertThat(connection.getMetaData().getTables(null, null, null, null).next()).isFalse();
    }
  }

  @Test
  void statisticsDoNotCountHiddenRows() throws SQLException {
    Rows indexes =
        Rows.of(manager().getMetaData().getIndexInfo(null, null, "customer", false, false));

    assertThat(indexes.column("COLUMN_NAME")).contains("store_id").doesNotContain("name");
    assertThat(indexes.column("CARDINALITY")).containsOnlyNulls();
  }

  @Test
  void onlyAllowedFunctionsAreListed() throws Exception {
    assumeTrue(engine != Engine.SQLITE, "it stores no functions");
    String body = engine == Engine.POSTGRES ? "LANGUAGE sql RETURN 1" : "DETERMINISTIC RETURN 1";
    database.execute(
        "CREATE FUNCTION quarter_of(day INTEGER) RETURNS INTEGER " + body,
        "CREATE FUNCTION bonus_of(day INTEGER) RETURNS INTEGER " + body);
    editPolicy("roles:", "functions: {allow: [quarter_of]}\nroles:");
    DatabaseMetaData metaData = manager().getMetaData();

    assertThat(Rows.of(metaData.getFunctions(null, null, "%")).column("FUNCTION_NAME"))
        .containsExactly("quarter_of");
    assertThat(Rows.of(metaData.getFunctionColumns(null, null, "%", "day")).column("FUNCTION_NAME"))
        .containsExactly("quarter_of");
  }

  /** Calls a listing with the table's name in third place, and no other limit. */
  private static Rows list(DatabaseMetaData metaData, Method method, String table)
      throws SQLException, IllegalAccessException, InvocationTargetException {
    Class<?>[] types = method.getParameterTypes();
    Object[] arguments = new Object[types.length];
    for (int index = 0; index < types.length; index++) {
      if (types[index] == int.class) {
        arguments[index] = DatabaseMetaData.bestRowSession;
      } else if (types[index] == boolean.class) {
        arguments[index] = false;
      } else if (index == 2) {
        arguments[index] = table;
      }
    }
    return Rows.of((ResultSet) method.invoke(metaData, arguments));
  }
}
