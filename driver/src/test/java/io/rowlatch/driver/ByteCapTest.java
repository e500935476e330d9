package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import com.zaxxer.hikari.HikariDataSource;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.TestTokens;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ByteCapTest extends ShopTest {
  private static final int MEGABYTE = 1 << 20;

  @BeforeEach
  void capBytes() throws IOException {
    editPolicy("{max_rows: 500}", "{max_rows: 500, max_bytes: 1KB}");
    editPolicy("on_overflow: truncate}", "on_overflow: truncate, max_bytes: 1MB}");
  }

  @Test
  void noGetterReadsPastTheCap() throws Exception {
    Statement statement = manager().createStatement();
    List<SqlFunction<ResultSet, Object>> getters =
        List.of(
            result -> result.getString("v"),
            result -> result.getObject(1),
            result -> result.getObject(1, String.class),
            result -> result.getBytes(1),
            result -> result.getClob(1),
            result -> result.getBlob(1),
            result -> result.getBinaryStream(1),
            result -> result.getCharacterStream("v"));

    for (SqlFunction<ResultSet, Object> getter : getters) {
      ResultSet result = statement.executeQuery(wide(512));
      for (int row = 1; row <= 2; row++) {
        assertThat(result.next()).isTrue();
        assertThat(getter.apply(result)).isNotNull();
      }
      assertThat(result.next()).isTrue();
      assertRefused("byte-cap", () -> getter.apply(result));
      assertRefused("byte-cap", result::next);
    }

    assertThat(trail("result", "truncated", "error")).hasSize(8).containsOnly("true|byte-cap");
    assertThat(lines(statement.getConnection(), wide(512) + " LIMIT 2")).hasSize(2);
  }

  @Test
  void aRoleHasItsOwnCapWhichNeverTruncates() throws SQLException {
    Connection connection = connect(TestTokens.of("clipped"));

    assertThat(lines(connection, wide(10_000))).hasSize(5);
    assertRefused("byte-cap", () -> lines(connection, wide(MEGABYTE / 2)));
  }

  @Test
  void aScrollableResultIsMeasuredOnceAndWhole() throws SQLException {
    assumeTrue(engine != Engine.SQLITE, "its results do not scroll");
    Statement statement =
        manager().createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY);

    assertRefused("byte-cap", () -> statement.executeQuery(wide(512)));
    ResultSet small = statement.executeQuery(wide(512) + " LIMIT 2");
    for (int pass = 0; pass < 3; pass++) {
      assertThat(small.last()).isTrue();
      assertThat(small.getString(1)).hasSize(512);
    }
  }

  @Test
  void manyWideRowsNeverReachTheHeap() throws SQLException {
    Connection connection = manager();
    long before = allocated();

    assertRefused("byte-cap", () -> lines(connection, wide(4 * MEGABYTE)));

    assertThat(allocated() - before).as("of 400 MB").isLessThan(60 * MEGABYTE);
  }

  @Test
  void oneHugeRowNeverReachesTheHeap() throws SQLException {
    Connection connection = manager();
    String sql =
        engine == Engine.POSTGRES || engine == Engine.SQLITE
            ? wide(120 * MEGABYTE)
            : "SELECT " + String.join(", ", Collections.nCopies(12, text(10 * MEGABYTE)));
    long before = allocated();

    assertRefused("byte-cap", () -> lines(connection, sql + " LIMIT 1"));

    assertThat(allocated() - before).as("of 120 MB").isLessThan(80 * MEGABYTE);
    assertThat(connection.isClosed()).isEqualTo(engine != Engine.SQLITE);
  }

  @Test
  void aLaterBatchIsBoundedToo() throws SQLException {
    assumeTrue(engine == Engine.POSTGRES, "only its driver fetches in batches");
    Connection connection = manager();
    connection.setAutoCommit(false);
    Statement statement = connection.createStatement();
    statement.setFetchSize(1);
    ResultSet result = statement.executeQuery("SELECT repeat('x', (id - 1) * 20000000) FROM item");

    assertThat(result.next()).isTrue();
    assertRefused("byte-cap", result::next);
  }

  @Test
  void aPoolReplacesAConnectionThatWasClosedAtTheCap() throws SQLException {
    try (HikariDataSource pool = new HikariDataSource();
        Rowlatch.Scope scope = Rowlatch.as(managerOf(1))) {
      pool.setJdbcUrl(url());
      pool.addDataSourceProperty("rowlatch.policy", policy().toString());
      pool.setMaximumPoolSize(1);

      try (Connection connection = pool.getConnection()) {
        assertRefused("byte-cap", () -> lines(connection, wide(MEGABYTE)));
      }
      try (Connection connection = pool.getConnection()) {
        assertThat(lines(connection, COUNT)).containsExactly("2");
      }
    }
  }

  @Test
  void aBorrowedConnectionGoesBackWithNoBound() throws SQLException {
    try (HikariDataSource pool = new HikariDataSource();
        RowlatchDataSource guarded = new RowlatchDataSource(pool, policy().toString());
        Rowlatch.Scope scope = Rowlatch.as(managerOf(1))) {
      pool.setJdbcUrl(database.url());
      pool.setMaximumPoolSize(1);

      try (Connection connection = guarded.getConnection()) {
        assertRefused("byte-cap", () -> lines(connection, wide(MEGABYTE)));
      }
      try (Connection connection = guarded.getConnection()) {
        assertThat(lines(connection, COUNT)).containsExactly("2");
      }

      String large =
          engine == Engine.SQLITE ? wide(18 * MEGABYTE) + " LIMIT 1" : wide(MEGABYTE) + " LIMIT 18";
      try (Connection plain = pool.getConnection()) {
        assertThat(lines(plain, large).stream().mapToInt(String::length).sum())
            .isEqualTo(18 * MEGABYTE);
      }
    }
  }

  private String wide(int characters) {
    return "SELECT " + text(characters) + " AS v FROM item";
  }

  private String text(int characters) {
    return engine == Engine.SQLITE
        ? "hex(zeroblob(" + characters / 2 + "))"
        : "repeat('x', " + characters + ")";
  }

  private static long allocated() {
    return ((ThreadMXBean) ManagementFactory.getThreadMXBean()).getCurrentThreadAllocatedBytes();
  }
}
