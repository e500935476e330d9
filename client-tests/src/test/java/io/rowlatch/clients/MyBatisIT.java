package io.rowlatch.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.rowlatch.driver.Rowlatch;
import io.rowlatch.driver.RowlatchDataSource;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.RowBounds;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactoryBuilder;
import org.apache.ibatis.transaction.jdbc.JdbcTransactionFactory;
import org.junit.jupiter.api.Test;

class MyBatisIT extends ClientCase {
  record Customer(String name, String email) {
    String line() {
      return name + "|" + email;
    }
  }

  interface Shop {
    @Select("SELECT name, email FROM customer WHERE id > #{after} ORDER BY id")
    List<Customer> customers(int after, RowBounds bounds);

    @Delete("DELETE FROM sale")
    int clear();
  }

  @Test
  void aMapperReadsThroughTheApplicationsOwnPool() {
    try (var pool = new HikariDataSource();
        var guarded = new RowlatchDataSource(pool, policy.toString())) {
      pool.setJdbcUrl(database.url());
      pool.setMaximumPoolSize(1);
      var configuration =
          new Configuration(new Environment("test", new JdbcTransactionFactory(), guarded));
      configuration.addMapper(Shop.class);

      for (int store = 1; store <= 2; store++) {
        try (var scope = Rowlatch.as(managerOf(store));
            SqlSession session =
                new SqlSessionFactoryBuilder().build(configuration).openSession()) {
          Shop shop = session.getMapper(Shop.class);

          assertThat(shop.customers(0, new RowBounds(0, 10)))
              .map(Customer::line)
              .isEqualTo(store == 1 ? FIRST_STORE : SECOND_STORE);
          assertThatThrownBy(shop::clear).hasMessageContaining("[rowlatch:not-read-only]");
        }
      }
    }
  }
}
