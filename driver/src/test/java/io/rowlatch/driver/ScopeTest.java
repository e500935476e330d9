package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestTokens;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The connection is store 1's, so a fall back to it would show as Ann and Bob. */
class ScopeTest extends Shop {
  private static final String NAMES = "SELECT name FROM customer ORDER BY id";

  private final ExecutorService worker = Executors.newSingleThreadExecutor();

  @AfterEach
  void stopWorker() {
    worker.shutdownNow();
  }

  @Test
  void aTaskCarriesItsScopeAndLeavesNothingOnTheWorker() throws Exception {
    Connection connection = manager();
    Callable<List<String>> names = () -> lines(connection, NAMES);

    try (Rowlatch.Scope scope = Rowlatch.as(managerOf(2))) {
      assertThat(worker.submit(scope.carry(names)).get()).containsExactly("Cy");
      FutureTask<List<String>> task = new FutureTask<>(names);
      scope.carryTo(worker).execute(task);
      assertThat(task.get()).containsExactly("Cy");
      worker.submit(scope.carry(() -> Rowlatch.as(TestTokens.of("clerk")))).get();

      assertThat(worker.submit(names).get()).containsExactly("Ann", "Bob");
      assertThat(scope.carry(names).call()).containsExactly("Cy");
      assertThat(names.call()).containsExactly("Cy");
    }
  }

  @Test
  void aTaskThatOutlivesItsScopeIsRefused() throws Exception {
    Connection connection = manager();
    Callable<SQLException> refused =
        () -> assertRefused("identity", () -> lines(connection, NAMES));
    CompletableFuture<List<String>> early = new CompletableFuture<>();
    CompletableFuture<Boolean> closed = new CompletableFuture<>();
    FutureTask<SQLException> queued = new FutureTask<>(refused);
    FutureTask<SQLException> running =
        new FutureTask<>(
            () -> {
              early.complete(lines(connection, NAMES));
              closed.get();
              return refused.call();
            });

    try (Rowlatch.Scope scope = Rowlatch.as(managerOf(2))) {
      scope.carryTo(worker).execute(running);
      scope.carryTo(worker).execute(queued);
      assertThat(early.get()).containsExactly("Cy");
    }
    closed.complete(true);

    assertThat(running.get().getMessage()).contains("closed from outside");
    assertThat(queued.get().getMessage()).contains("closed from outside");
    assertThat(trail("statement", "identity_source"))
        .containsExactly("scope", "closed-scope", "closed-scope");
  }

  @Test
  void aScopeClosedOnAnotherThreadRefusesUntilItsOwnBlockEnds() throws Exception {
    Connection connection = manager();

    try (Rowlatch.Scope scope = Rowlatch.as(managerOf(2))) {
      worker.submit(scope::close).get();
      assertRefused("identity", () -> lines(connection, NAMES));
      for (int request = 0; request < 3; request++) {
        Rowlatch.Scope next = Rowlatch.as(managerOf(2));
        assertThat(lines(connection, NAMES)).containsExactly("Cy");
        worker.submit(next::close).get();
        assertRefused("identity", () -> lines(connection, NAMES));
        next.close();
      }
      assertRefused("identity", () -> lines(connection, NAMES));
    }

    assertThat(lines(connection, NAMES)).containsExactly("Ann", "Bob");
  }

  @Test
  void theApplicationNamesAUserOnlyIfThePolicyAllows() throws Exception {
    Connection connection = manager();

    try (Rowlatch.Scope scope = Rowlatch.as("dora", Set.of("manager"), Map.of("store_id", 2))) {
      assertThat(assertRefused("identity", () -> lines(connection, NAMES)).getMessage())
          .contains("trust_application");

      editPolicy("identity:", "identity:\n  trust_application: true\n  metadata_role: clerk");
      Connection trusting = manager();

      assertThat(lines(trusting, NAMES)).containsExactly("Cy");
      assertThat(
              Rows.of(trusting.getMetaData().getTables(null, null, "%", null)).column("TABLE_NAME"))
          .contains("sale");
    }
    assertThat(lines(connection, NAMES)).containsExactly("Ann", "Bob");
    assertThat(trail("statement", "subject", "issuer", "identity_source", "decision"))
        .contains("-|-|application|deny", "dora|-|application|allow");
  }
}
