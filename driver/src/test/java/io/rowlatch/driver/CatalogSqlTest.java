package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestDatabase;
import io.rowlatch.testkit.TestTokens;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/**
 * Catalog SQL through the guard, beside the engine's own answer on a schema with nothing hidden.
 */
final class CatalogSqlTest extends ShopTest {
  /** {@code @schema} is the default schema. Each must equal the engine's own answer. */
  private static final Map<String, String> LIKE_THE_ENGINE =
      Map.of(
          "postgres",
          """
          SELECT table_schema, table_name, table_type FROM information_schema.tables WHERE table_schema = 'public'
          SELECT table_name, column_name, ordinal_position, column_default, is_nullable, data_type, character_maximum_length, numeric_precision, numeric_scale, datetime_precision, udt_name FROM information_schema.columns WHERE table_schema = 'public'
          SELECT schemaname, tablename FROM pg_catalog.pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema');
          SELECT schema_name FROM information_schema.schemata WHERE schema_name NOT LIKE 'pg%' AND schema_name <> 'information_schema'
          SELECT tc.table_name, k.column_name, u.table_name AS target, u.column_name AS target_column FROM information_schema.table_constraints tc JOIN information_schema.key_column_usage k ON k.constraint_name = tc.constraint_name AND k.table_schema = tc.table_schema JOIN information_schema.constraint_column_usage u ON u.constraint_name = tc.constraint_name WHERE tc.constraint_type = 'FOREIGN KEY' AND tc.table_schema = 'public'
          SELECT constraint_name, unique_constraint_name FROM information_schema.referential_constraints
          SELECT a.attname 字段, format_type(a.atttypid, a.atttypmod), a.attnotnull, i.indisprimary IS NOT NULL AS 主键 FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid JOIN pg_namespace n ON n.oid = c.relnamespace LEFT JOIN pg_index i ON i.indrelid = c.oid AND i.indisprimary AND a.attnum = ANY (i.indkey) WHERE c.relname = 'item_kind' AND n.nspname = 'public' AND a.attnum > 0 AND NOT a.attisdropped
          SELECT attname, atttypid::regtype, attrelid::regclass FROM pg_attribute WHERE attrelid = 'public.item_kind'::regclass AND attnum > 0
          SELECT a.attname, t.typname, pg_get_expr(d.adbin, d.adrelid) FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid LEFT JOIN pg_attrdef d ON d.adrelid = a.attrelid AND d.adnum = a.attnum WHERE a.attrelid = to_regclass('item_kind') AND a.attnum > 0
          SELECT conname, contype, conrelid::regclass::text, conkey, confkey, replace(replace(pg_get_constraintdef(oid), '"', ''), ' ', '') AS text FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype IN ('p', 'f', 'u')
          SELECT c.relname, c.relkind FROM pg_catalog.pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace WHERE n.nspname = 'public' AND pg_catalog.pg_table_is_visible(c.oid)
          SELECT conname FROM pg_constraint WHERE conrelid::regclass = 'sale'::regclass AND contype = 'f'
          SELECT count(*) FROM pg_attribute WHERE attrelid = 'Public.ITEM'::regclass AND attnum > 0
          SELECT column_name, is_generated FROM information_schema.columns WHERE table_name = 'item'
          SELECT tablename, indexname FROM pg_indexes WHERE schemaname = 'public'
          SELECT count(*) FROM information_schema.columns WHERE table_name = 'nothing'
          """,
          "mysql",
          """
          SELECT table_name AS t, table_type AS k FROM information_schema.tables WHERE table_schema = DATABASE()
          SELECT TABLE_NAME, COLUMN_NAME, ORDINAL_POSITION, COLUMN_DEFAULT, IS_NULLABLE, DATA_TYPE, COLUMN_TYPE, CHARACTER_MAXIMUM_LENGTH, NUMERIC_PRECISION, NUMERIC_SCALE, COLUMN_KEY FROM INFORMATION_SCHEMA.COLUMNS WHERE TABLE_SCHEMA = '@schema' AND COLUMN_NAME <> 'email'
          SELECT column_name AS '字段', IF(column_key = 'PRI', 'yes', 'no') AS '主键' FROM information_schema.COLUMNS WHERE table_schema = '@schema' AND table_name = 'sale';
          SELECT TABLE_NAME FROM INFORMATION_SCHEMA.TABLES WHERE TABLE_SCHEMA = '@schema' AND TABLE_NAME LIKE CONCAT('%', 'tem', '%') LIMIT 2000
          SELECT TABLE_NAME, COLUMN_NAME, REFERENCED_TABLE_NAME, REFERENCED_COLUMN_NAME FROM information_schema.KEY_COLUMN_USAGE WHERE CONSTRAINT_SCHEMA = '@schema' AND REFERENCED_TABLE_NAME IS NOT NULL
          SELECT INDEX_NAME, NON_UNIQUE, SEQ_IN_INDEX, COLUMN_NAME FROM information_schema.statistics WHERE table_schema = '@schema' AND table_name IN ('item_kind', 'customer')
          SELECT t.table_name AS t, count(*) FROM information_schema.tables t JOIN information_schema.columns c USING (table_schema, table_name) WHERE table_schema = '@schema' GROUP BY t.table_name
          DESCRIBE item_kind
          desc `@schema`.`customer` email
          SHOW COLUMNS FROM sale FROM @schema LIKE '%id'
          SHOW FIELDS IN item_kind WHERE `Key` = 'PRI' OR Field = 'code'
          """,
          "sqlite",
          """
          SELECT type, name, tbl_name FROM sqlite_master
          SELECT name FROM sqlite_master UNION ALL SELECT name FROM sqlite_temp_master
          SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%';
          PRAGMA table_info(item_kind)
          pragma main.table_xinfo("CUSTOMER");
          PRAGMA table_info = 'sale'
          SELECT name, type FROM pragma_table_info('sale') WHERE pk = 0
          SELECT m.name, p.* FROM sqlite_master m, pragma_table_info(m.name) p WHERE m.type = 'table'
          SELECT m.name, p.name FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) p ON p.pk = 1 AND (1 OR 0)
          SELECT name, (SELECT count(*) FROM pragma_table_info(m.name)) FROM sqlite_master m
          SELECT "table", "from", "to" FROM pragma_foreign_key_list('sale')
          SELECT l.name, l."unique", l.origin, i.name FROM pragma_index_list('item_kind') l JOIN pragma_index_info(l.name) i
          """);

  /** Each must name the table customer, and nothing that is hidden from a manager. */
  private static final Map<String, String> WHOLE_CATALOGS =
      Map.of(
          "postgres",
          """
          SELECT * FROM information_schema.tables
          SELECT * FROM information_schema.columns
          SELECT * FROM information_schema.table_constraints
          SELECT * FROM information_schema.key_column_usage
          SELECT * FROM information_schema.constraint_column_usage
          SELECT * FROM information_schema.referential_constraints
          SELECT * FROM pg_class c LEFT JOIN pg_attribute a ON attrelid = c.oid LEFT JOIN pg_description d ON objoid = c.oid AND classoid = 'pg_class'::regclass
          SELECT *, pg_get_indexdef(indexrelid) FROM pg_index
          SELECT * FROM pg_indexes, pg_database, pg_namespace
          SELECT * FROM pg_constraint, pg_type
          SELECT * FROM pg_tables LEFT JOIN pg_views USING (schemaname) LEFT JOIN pg_proc ON true
          SELECT * FROM pg_stat_user_tables
          SELECT format_type(g, NULL), obj_description(g), pg_get_indexdef(g), to_regclass('payroll'), 'payroll'::regclass, 'customer' FROM generate_series(16384, 16684) g
          """,
          "mysql",
          """
          SELECT * FROM information_schema.tables
          SELECT * FROM information_schema.columns
          SELECT * FROM information_schema.statistics
          SELECT * FROM information_schema.key_column_usage
          SELECT * FROM information_schema.referential_constraints
          SELECT * FROM information_schema.table_constraints LEFT JOIN information_schema.routines ON TRUE
          SHOW FULL TABLES
          SHOW TABLE STATUS
          SHOW INDEX FROM customer
          SHOW CREATE TABLE customer
          SHOW CREATE TABLE sale
          """,
          "sqlite",
          """
          SELECT * FROM sqlite_master
          PRAGMA table_list
          PRAGMA foreign_key_list(sale)
          SELECT * FROM sqlite_master m LEFT JOIN pragma_index_info(m.name)
          SELECT 'customer', * FROM pragma_table_info('customer') UNION ALL SELECT '', * FROM pragma_table_info('payroll')
          """);

  private static final String KINDS =
      """
      CREATE TABLE item_kind (shop INTEGER NOT NULL, id BIGINT NOT NULL, code CHAR(3) UNIQUE,
        price DECIMAL(7,2) DEFAULT 1.5, note VARCHAR(30) DEFAULT 'it''s', seen TIMESTAMP NULL,
        PRIMARY KEY (shop, id))""";

  private List<String> ofEngine(Map<String, String> queries) {
    Engine family = engine == Engine.MARIADB ? Engine.MYSQL : engine;
    return queries.get(family.name().toLowerCase(Locale.ROOT)).lines().toList();
  }

  @Test
  void answersAsTheEngineWouldWithNothingHidden() throws SQLException {
    database.execute(KINDS);
    try (TestDatabase permitted = engine.createDatabase()) {
      // The masked column is said to be nullable, as a mask may give NULL.
      permitted.execute(
          KINDS,
          """
          CREATE TABLE customer (id INTEGER PRIMARY KEY, store_id INTEGER, name VARCHAR(20),
            email VARCHAR(40), joined DATE)""",
          "CREATE INDEX by_store ON customer (store_id)",
          """
          CREATE TABLE sale (id INTEGER PRIMARY KEY, customer_id INTEGER, seller_id INTEGER,
            cents INTEGER, sold_on DATE, FOREIGN KEY (customer_id) REFERENCES customer (id))""",
          "CREATE TABLE item (id INTEGER PRIMARY KEY, label VARCHAR(20))");
      if (engine == Engine.MYSQL || engine == Engine.MARIADB) {
        permitted.execute("CREATE INDEX seller_id ON sale (seller_id)");
      }
      Connection guarded = manager();
      SoftAssertions softly = new SoftAssertions();
      try (Connection plain = permitted.connect()) {
        for (String sql : ofEngine(LIKE_THE_ENGINE)) {
          Rows expected = Rows.of(plain, sql.replace("@schema", permitted.schema())).sorted();
          Rows actual = Rows.of(guarded, sql.replace("@schema", database.schema())).sorted();
          softly.assertThat(actual.labels()).as(sql).isEqualTo(expected.labels());
          softly.assertThat(actual.rows()).as(sql).isEqualTo(expected.rows());
        }
      }
      softly.assertAll();
    }
  }

  @Test
  void listsTheLabelsOfVisibleEnumsAlone() throws SQLException {
    assumeThat(engine).isEqualTo(Engine.POSTGRES);
    database.execute(
        "CREATE TYPE size AS ENUM ('small', 'x, large')",
        "CREATE TYPE grade AS ENUM ('secret')",
        "ALTER TABLE item ADD size size",
        "ALTER TABLE payroll ADD grade grade");

    assertThat(
            lines(
                manager(),
                "SELECT typname, enumlabel FROM pg_type t JOIN pg_enum e ON e.enumtypid = t.oid"
                    + " JOIN pg_namespace n ON n.oid = t.typnamespace WHERE typtype = 'e' ORDER BY enumsortorder"))
        .containsExactly("size|small", "size|x, large");
  }

  @Test
  void showsNothingHidden() throws SQLException {
    Connection guarded = manager();
    for (String sql : ofEngine(WHOLE_CATALOGS)) {
      assertThat(lines(guarded, sql).toString())
          .as(sql)
          .contains("customer")
          .doesNotContain("payroll", "salary", "secret digits")
          .doesNotContainPattern("(?<![a-z])pin\\b");
    }
  }

  @Test
  void carriesTheHints() throws SQLException {
    List<String> queries =
        switch (engine) {
          case POSTGRES ->
              List.of(
                  "SELECT obj_description('sale'::regclass), col_description('sale'::regclass, 4)",
                  "SELECT description FROM pg_description JOIN pg_class c ON c.oid = objoid WHERE relname = 'sale'");
          case MYSQL, MARIADB ->
              List.of(
                  "SHOW CREATE TABLE sale",
                  "SELECT table_comment, column_comment FROM information_schema.tables JOIN information_schema.columns USING (table_name) WHERE table_name = 'sale'");
          case SQLITE -> List.of("SELECT sql FROM sqlite_master WHERE name = 'sale'");
        };
    Connection guarded = manager();
    for (String sql : queries) {
      assertThat(lines(guarded, sql).toString()).as(sql).contains("US cents", "2021-05-06");
    }
  }

  @Test
  void aDefinitionThatIsShownCanBeRun() throws SQLException {
    assumeThat(engine).isNotEqualTo(Engine.POSTGRES);
    database.execute(KINDS);
    String definition =
        engine == Engine.SQLITE
            ? Rows.of(manager(), "SELECT sql FROM sqlite_master WHERE name = 'item_kind'")
                .column("sql")
                .get(0)
            : Rows.of(manager(), "SHOW CREATE TABLE item_kind").column("Create Table").get(0);
    String describe =
        engine == Engine.SQLITE ? "PRAGMA table_info(item_kind)" : "DESCRIBE item_kind";
    try (TestDatabase copy = engine.createDatabase();
        Connection original = database.connect();
        Connection copied = copy.connect()) {
      copy.execute(definition);
      assertThat(lines(copied, describe)).isEqualTo(lines(original, describe));
    }
  }

  @Test
  void aDeniedTableAndAMissingOneLookAlike() throws SQLException {
    Connection guarded = manager();
    if (engine == Engine.MYSQL || engine == Engine.MARIADB) {
      assertThat(
              assertRefused("unknown-relation", () -> lines(guarded, "DESCRIBE payroll"))
                  .getMessage())
          .isEqualTo(
              assertRefused("unknown-relation", () -> lines(guarded, "DESCRIBE nothing"))
                  .getMessage());
      assertThat(lines(guarded, "SHOW DATABASES")).containsExactly(database.schema());
      assertThat(
              Rows.of(guarded, "SHOW TABLES LIKE 's%'")
                  .column("Tables_in_" + database.schema() + " (s%)"))
          .containsExactly("sale");
      try (Connection plain = database.connect()) {
        assertThat(lines(guarded, "SHOW TABLES LIKE 'S%'"))
            .isEqualTo(lines(plain, "SHOW TABLES LIKE 'S%'"));
      }
      assertThat(lines(guarded, "SHOW TRIGGERS")).isEmpty();
      assertThat(lines(guarded, "SHOW PROCEDURE STATUS WHERE Db = 'any'")).isEmpty();
      assertRefused(
          "unknown-relation", () -> lines(guarded, "SHOW TABLES WHERE (SELECT 1 FROM payroll)"));
      assertRefused("unsupported-sql", () -> lines(guarded, "DESCRIBE SELECT * FROM customer"));
      assertRefused("unsupported-sql", () -> lines(guarded, "SHOW PROCESSLIST"));
    } else {
      String sql =
          engine == Engine.SQLITE
              ? "PRAGMA table_info('%s')"
              : "SELECT attname FROM pg_attribute WHERE attrelid = '%s'::regclass";
      assertThat(lines(guarded, sql.formatted("payroll"))).isEmpty();
      assertThat(lines(guarded, sql.formatted("nothing"))).isEmpty();
      assertThat(lines(guarded, sql.formatted("item"))).hasSize(2);
    }
  }

  @Test
  void oneStatementAnswersEachCallerAndEachParameter() throws SQLException {
    String sql =
        engine == Engine.SQLITE
            ? "SELECT name FROM pragma_table_info(?) ORDER BY cid"
            : "SELECT column_name FROM information_schema.columns WHERE table_name = ? ORDER BY ordinal_position";
    try (PreparedStatement statement = manager().prepareStatement(sql)) {
      statement.setString(1, "item");
      assertThat(Rows.of(statement.executeQuery()).lines()).containsExactly("id", "label");
      statement.setString(1, "customer");
      assertThat(Rows.of(statement.executeQuery()).lines())
          .containsExactly("id", "store_id", "name", "email", "joined");
      try (var scope = Rowlatch.as(TestTokens.of("clerk"))) {
        assertThat(Rows.of(statement.executeQuery()).lines())
            .containsExactly("id", "name", "joined");
      }
    }
  }

  @Test
  void aCallerWithNoTokenSeesOnlyTheMetadataRole() throws SQLException, IOException {
    String sql =
        engine == Engine.SQLITE
            ? "SELECT name FROM sqlite_master WHERE type = 'table'"
            : "SELECT table_name FROM information_schema.tables";
    try (Connection anonymous = connect(url(), Map.of())) {
      assertThat(lines(anonymous, sql)).isEmpty();
    }
    editPolicy("  attributes:", "  metadata_role: clerk\n  attributes:");
    Connection anonymous = connect(url(), Map.of());
    assertThat(lines(anonymous, sql)).containsExactly("customer");
    assertRefused("identity", () -> lines(anonymous, COUNT));
  }
}
