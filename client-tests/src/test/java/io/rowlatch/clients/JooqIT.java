package io.rowlatch.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.jooq.impl.DSL.field;
import static org.jooq.impl.DSL.name;
import static org.jooq.impl.DSL.sum;
import static org.jooq.impl.DSL.table;

import io.rowlatch.driver.Rowlatch;
import java.sql.Connection;
import java.sql.DriverManager;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.SQLDialect;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.Test;

class JooqIT extends ClientCase {
  private static final Field<Integer> ID = field(name("customer", "id"), Integer.class);
  private static final Field<String> NAME = field(name("customer", "name"), String.class);

  @Test
  void itFindsItsDialectInTheUrlAndReads() throws Exception {
    try (var scope = Rowlatch.as(managerOf(1));
        Connection connection = DriverManager.getConnection(url())) {
      DSLContext jooq = DSL.using(connection);

      assertThat(jooq.dialect())
          .isEqualTo(
              switch (engine) {
                case POSTGRES -> SQLDialect.POSTGRES;
                case MYSQL, MARIADB -> SQLDialect.MYSQL;
                case SQLITE -> SQLDialect.SQLITE;
              });
      assertThat(jooq.fetch(CUSTOMERS).map(row -> row.get("name") + "|" + row.get("email")))
          .isEqualTo(FIRST_STORE);
      assertThat(
              jooq.select(NAME, sum(field(name("sale", "cents"), Integer.class)))
                  .from(table(name("customer")))
                  .leftJoin(table(name("sale")))
                  .on(ID.eq(field(name("sale", "customer_id"), Integer.class)))
                  .where(ID.in(1, 2, 3).and(NAME.containsIgnoreCase("")))
                  .groupBy(NAME)
                  .orderBy(NAME)
                  .limit(5)
                  .offset(0)
                  .fetch(row -> row.value1() + "|" + row.value2()))
          .containsExactly("Ann|300", "Bob|null");
      assertThat(jooq.fetchCount(table(name("sale")))).isEqualTo(2);
      assertThat(jooq.fetchExists(table(name("customer")), ID.eq(3))).isFalse();
      assertThatThrownBy(() -> jooq.deleteFrom(table(name("sale"))).execute())
          .hasMessageContaining("[rowlatch:not-read-only]");
    }
  }
}
