package io.rowlatch.driver.soak;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.rowlatch.audit.TrailVerifier;
import io.rowlatch.testkit.OwnPostgres;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code -Dsoak.statements=1000000} gives the full size, which writes about 2 GB of trail. */
class SoakIT {
  private static final int STATEMENTS = Integer.getInteger("soak.statements", 10_000);
  private static final long HEAP_SLACK = 4 << 20;
  private static final int THREAD_SLACK = 4;

  @TempDir Path folder;

  private final List<Long> heaps = new ArrayList<>();
  private final List<Long> threads = new ArrayList<>();
  private List<Long> totals = List.of();

  @Test
  void identitiesStayApartThroughReloadsAndARestart() throws Exception {
    try (OwnPostgres server = new OwnPostgres()) {
      try (Connection owner = DriverManager.getConnection(server.url());
          Statement statement = owner.createStatement()) {
        statement.execute(
            """
            CREATE TABLE note AS SELECT id, id %% %d AS owner, 0 AS version
              FROM generate_series(1, %d) id;
            CREATE INDEX ON note (owner); ANALYZE note; CHECKPOINT"""
                .formatted(SoakLoad.IDENTITIES, SoakLoad.IDENTITIES * SoakLoad.NOTES_EACH));
      }
      runLoad(server);
    }

    long asked = totals.get(0);
    System.out.printf(
        "Soak: %d statements, %d retried, %d policies; heap %s; threads %s%n",
        asked, totals.get(2), totals.get(3), heaps, threads);
    assertThat(asked).isGreaterThanOrEqualTo(STATEMENTS);
    assertThat(totals.get(1)).as("wrong answers and unexpected errors").isZero();
    assertThat(totals.get(2)).as("statements that met the restart").isPositive();
    assertThat(totals.get(3)).as("policies").isGreaterThanOrEqualTo(3);
    assertThat(late(heaps)).isLessThan(early(heaps) + HEAP_SLACK);
    assertThat(late(threads)).isLessThan(early(threads) + THREAD_SLACK);
    checkTrail(asked, totals.get(3));
  }

  private void runLoad(OwnPostgres server) throws Exception {
    Path log = folder.resolve("load.log");
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-cp",
                System.getProperty("java.class.path"),
                SoakLoad.class.getName(),
                server.url().replace("jdbc:", "jdbc:rowlatch:"),
                folder.resolve("policy.yaml").toString(),
                String.valueOf(STATEMENTS))
            .redirectError(log.toFile());
    builder.environment().put(SoakLoad.SECRET_VARIABLE, UUID.randomUUID().toString());
    Process load = builder.start();
    CompletableFuture.delayedExecutor(5 + STATEMENTS / 20_000, TimeUnit.MINUTES)
        .execute(load::destroyForcibly);
    try (BufferedReader output = load.inputReader(StandardCharsets.UTF_8)) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        List<Long> figures = Stream.of(line.split(" ", -1)).skip(1).map(Long::valueOf).toList();
        if (line.equals("restart")) {
          server.restart();
          load.getOutputStream().close();
        } else if (line.startsWith("sample")) {
          heaps.add(figures.get(0));
          threads.add(figures.get(1));
        } else {
          totals = figures;
        }
      }
      assertThat(load.waitFor()).as("exit by itself; its log: %s", Files.readString(log)).isZero();
    } finally {
      load.destroyForcibly();
    }
  }

  /** Each statement has a record under its own subject, and a result with its rows. */
  private void checkTrail(long asked, long policies) throws IOException {
    TrailVerifier.Report report = TrailVerifier.verify(folder.resolve("audit"));
    assertThat(report.files()).allMatch(file -> file.finding().isEmpty()).hasSize(1);
    ObjectMapper json = new ObjectMapper();
    Set<String> hashes = new HashSet<>();
    Map<String, Integer> unfinished = new HashMap<>();
    BitSet answered = new BitSet();
    try (BufferedReader lines = Files.newBufferedReader(report.files().get(0).file())) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        JsonNode record = json.readTree(line);
        String event = record.get("event").asText();
        if (event.equals("policy")) {
          hashes.add(record.get("policy_hash").asText());
        } else if (event.equals("result")) {
          int number = unfinished.remove(record.get("id").asText());
          if (record.get("rows").asInt() == SoakLoad.NOTES_EACH) {
            answered.set(number);
          }
        } else {
          assertThat(event).isEqualTo("statement");
          String sql = record.get("sql").asText();
          int number = Integer.parseInt(sql.substring(sql.lastIndexOf('-') + 1));
          assertThat(record.get("subject").asText())
              .isEqualTo("user-" + number % SoakLoad.IDENTITIES);
          assertThat(hashes.contains(record.get("policy_hash").asText())).isTrue();
          if (record.get("decision").asText().equals("allow")) {
            unfinished.put(record.get("id").asText(), number);
          }
        }
      }
    }
    assertThat(unfinished).isEmpty();
    assertThat(answered.cardinality()).isEqualTo(asked);
    assertThat(hashes.size()).isEqualTo(policies);
    System.out.printf("Soak: %d records verified%n", report.records());
  }

  /** The first stages fill the caches. */
  private static long early(List<Long> samples) {
    return Collections.max(samples.subList(2, 5));
  }

  private static long late(List<Long> samples) {
    return Collections.max(samples.subList(7, 10));
  }
}
