package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestTokens;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class QuotaTest extends ShopTest {
  private static final String ALL = "SELECT id FROM item ORDER BY id";

  @Test
  void statementsAreCountedForEachSubjectAcrossConnectionsAndReloads() throws Exception {
    limit("statements_per_minute: 2");
    try (Connection first = manager()) {
      lines(first, COUNT);
      assertRefused("not-read-only", () -> lines(first, "DELETE FROM item"));
    }
    editPolicy("max_rows: 500", "max_rows: 400");
    Connection second = manager();
    lines(second, COUNT);

    assertThat(assertRefused("quota", () -> lines(second, COUNT)).getMessage())
        .contains("2 statements a minute")
        .containsPattern("Try again in \\d\\d? s");
    assertThat(lines(second, "SELECT 1")).containsExactly("1");
    String other = TestTokens.with(Map.of("sub", "user-2", "roles", "clerk"));
    assertThat(lines(connect(other), COUNT)).containsExactly("3");
    assertThat(trail("statement", "subject", "code")).containsOnlyOnce("user-1|quota");
  }

  @Test
  void pagingStopsAtTheQuotaAndNeverLooksWhole() throws Exception {
    editPolicy("on_overflow: truncate}", "on_overflow: truncate, rows_per_hour: 7}");
    Connection connection = connect(TestTokens.of("clipped"));
    assertThat(lines(connection, ALL)).hasSize(5);
    ResultSet page = connection.createStatement().executeQuery(ALL + " LIMIT 5 OFFSET 5");

    assertThat(List.of(page.next(), page.next())).containsOnly(true);
    assertThat(assertRefused("quota", page::next).getMessage())
        .contains("not the whole answer", "7 rows an hour")
        .containsPattern("Try again in 3\\d{3} s");
    assertRefused("quota", page::next);
    assertThatThrownBy(() -> page.getInt(1)).isInstanceOf(SQLException.class);
    assertRefused("quota", () -> connection.createStatement().executeQuery(ALL));
    assertThat(trail("result", "rows", "truncated", "error"))
        .containsExactly("5|true|-", "2|true|quota");
    assertThat(lines(manager(), ALL)).hasSize(100);
  }

  @Test
  void resultsLeftOpenAndReadAtOnceShareOneQuota() throws Exception {
    limit("rows_per_hour: 90");
    AtomicInteger rows = new AtomicInteger();
    List<Callable<SQLException>> readers = new ArrayList<>();
    for (int reader = 0; reader < 4; reader++) {
      ResultSet result = manager().createStatement().executeQuery(ALL);
      readers.add(
          () ->
              assertRefused(
                  "quota",
                  () -> {
                    while (result.next()) {
                      rows.incrementAndGet();
                    }
                  }));
    }
    ExecutorService threads = Executors.newCachedThreadPool();

    for (Future<SQLException> reader : threads.invokeAll(readers)) {
      reader.get();
    }
    threads.shutdown();

    assertThat(rows).hasValue(90);
  }

  @Test
  void aScrollableResultCountsWholeAndOnce() throws Exception {
    assumeTrue(engine != Engine.SQLITE, "its results do not scroll");
    limit("rows_per_hour: 30");
    Statement statement =
        manager().createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY);

    assertThat(assertRefused("quota", () -> statement.executeQuery(ALL)).getMessage())
        .contains("Waiting will not help");
    ResultSet result = statement.executeQuery(ALL + " LIMIT 20");
    assertThat(List.of(result.last(), result.first(), result.last())).containsOnly(true);
    assertRefused("quota", () -> statement.executeQuery(ALL + " LIMIT 11"));
    assertThat(Rows.of(statement.executeQuery(ALL + " LIMIT 10")).lines()).hasSize(10);
  }

  private void limit(String setting) throws IOException {
    editPolicy("{max_rows: 500}", "{max_rows: 500, " + setting + "}");
  }
}
