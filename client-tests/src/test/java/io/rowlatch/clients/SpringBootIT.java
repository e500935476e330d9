package io.rowlatch.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.driver.Rowlatch;
import io.rowlatch.driver.RowlatchDataSource;
import java.io.IOException;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.context.annotation.Bean;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class SpringBootIT extends ClientCase {
  private static final RowMapper<String> LINE =
      (row, number) -> row.getString("name") + "|" + row.getString("email");

  @EnableAutoConfiguration
  static class Application {}

  @EnableAutoConfiguration
  static class WritingApplication {
    @Bean(defaultCandidate = false)
    RowlatchDataSource forAgent(DataSource pool) {
      return new RowlatchDataSource(pool, policy.toString());
    }
  }

  @Test
  void theApplicationKeepsItsOwnPoolBesideTheAgents() {
    try (var context =
            SpringApplication.run(
                WritingApplication.class,
                "--spring.main.banner-mode=off",
                "--spring.datasource.url=" + database.url(),
                "--spring.datasource.hikari.maximum-pool-size=1");
        var scope = Rowlatch.as(managerOf(2))) {
      var agents = new JdbcTemplate(context.getBean("forAgent", DataSource.class));

      assertThat(agents.query(CUSTOMERS, LINE)).isEqualTo(SECOND_STORE);
      assertThat(context.getBean(JdbcTemplate.class).update("UPDATE customer SET pin = 0"))
          .isEqualTo(3);
    }
  }

  @Test
  void anApplicationIsHealthyAndItsTemplateReads() throws IOException {
    try (var context =
        SpringApplication.run(
            Application.class,
            "--spring.main.banner-mode=off",
            "--spring.datasource.url=" + url(),
            "--spring.datasource.driver-class-name=io.rowlatch.driver.RowlatchDriver",
            "--spring.datasource.hikari.maximum-pool-size=2")) {
      JdbcTemplate jdbc = context.getBean(JdbcTemplate.class);
      var transactions = new DataSourceTransactionManager(context.getBean(DataSource.class));
      transactions.setEnforceReadOnly(true);
      var readOnly = new TransactionTemplate(transactions);
      readOnly.setReadOnly(true);
      readOnly.setTimeout(20);

      assertThat(context.getBean("dbHealthContributor", HealthIndicator.class).health().getStatus())
          .isEqualTo(Status.UP);
      try (var scope = Rowlatch.as(managerOf(1))) {
        assertThat(jdbc.query(CUSTOMERS, LINE)).isEqualTo(FIRST_STORE);
        assertThat(
                jdbc.queryForObject("SELECT sum(cents) FROM sale WHERE cents > ?", Long.class, 10))
            .isEqualTo(300);
        assertThat(jdbc.queryForList("SELECT id FROM customer WHERE name = ?", (Object) null))
            .isEmpty();
        assertThat(jdbc.queryForRowSet(CUSTOMERS).last()).isTrue();
      }
      try (var scope = Rowlatch.as(managerOf(2))) {
        assertThat(readOnly.<List<String>>execute(status -> jdbc.query(CUSTOMERS, LINE)))
            .isEqualTo(SECOND_STORE);
        assertThat(refusals()).isEmpty();
        assertThatThrownBy(() -> jdbc.update("DELETE FROM sale WHERE id = ?", 1))
            .isInstanceOf(DataAccessException.class)
            .rootCause()
            .hasMessageStartingWith("[rowlatch:not-read-only]");
      }
    }
  }
}
