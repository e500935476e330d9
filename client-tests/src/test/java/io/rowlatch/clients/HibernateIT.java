package io.rowlatch.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.rowlatch.driver.Rowlatch;
import io.rowlatch.testkit.Engine;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Table;
import java.io.IOException;
import org.hibernate.Session;
import org.hibernate.SessionFactory;
import org.hibernate.cfg.Configuration;
import org.junit.jupiter.api.Test;

class HibernateIT extends ClientCase {
  @Entity(name = "Customer")
  @Table(name = "customer")
  static class Customer {
    @Id int id;
    String name;
    String email;
  }

  @Entity(name = "Sale")
  @Table(name = "sale")
  static class Sale {
    @Id int id;
    int cents;

    @ManyToOne
    @JoinColumn(name = "customer_id")
    Customer customer;
  }

  @Test
  void itFindsItsDialectValidatesTheSchemaAndLoadsOnlyWhatIsGranted() throws IOException {
    try (HikariDataSource pool = pool();
        SessionFactory factory = factory(pool);
        var scope = Rowlatch.as(managerOf(1));
        Session session = factory.openSession()) {
      session.beginTransaction();

      assertThat(session.createQuery("from Customer order by id", Customer.class).list())
          .map(customer -> customer.name + "|" + customer.email)
          .isEqualTo(FIRST_STORE);
      assertThat(session.find(Customer.class, 3)).isNull();
      assertThat(
              session
                  .createQuery(
                      "from Sale s join fetch s.customer c where c.name like :name order by s.id",
                      Sale.class)
                  .setParameter("name", "%")
                  .setFirstResult(1)
                  .setMaxResults(5)
                  .list())
          .map(sale -> sale.customer.name + "|" + sale.cents)
          .containsExactly("Ann|50");
      assertThat(refusals()).isEmpty();

      session.find(Customer.class, 1).name = "Anne";
      assertThatThrownBy(session::flush)
          .rootCause()
          .hasMessageStartingWith("[rowlatch:not-read-only]");
      assertThat(refusals()).hasSize(1);
    }
  }

  private SessionFactory factory(HikariDataSource pool) {
    Configuration configuration =
        new Configuration()
            .addAnnotatedClasses(Customer.class, Sale.class)
            .setProperty("hibernate.hbm2ddl.auto", "validate");
    configuration.getProperties().put("jakarta.persistence.nonJtaDataSource", pool);
    if (engine == Engine.MARIADB) {
      // Connector/J cannot list MariaDB's keywords, so Hibernate finds no dialect, guarded or not.
      configuration.setProperty("hibernate.dialect", "org.hibernate.dialect.MariaDBDialect");
    }
    return configuration.buildSessionFactory();
  }
}
