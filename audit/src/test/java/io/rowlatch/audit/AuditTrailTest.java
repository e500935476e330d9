package io.rowlatch.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AuditTrailTest {
  @TempDir Path folder;

  private static String sha256(String text) throws Exception {
    return HexFormat.of()
        .formatHex(
            MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
  }

  private static List<String> withoutTimeAndChain(Path directory) throws IOException {
    return Trails.records(directory).stream()
        .map(
            record ->
                ((ObjectNode) record).remove(List.of("time", "chain", "prev", "hash")).toString())
        .toList();
  }

  @Test
  void writesTheFieldsOfTheVersion1Sample() throws IOException {
    try (AuditTrail trail = Trails.open(folder)) {
      trail.append(new AuditEvent.PolicyLoad("policy.yaml", "abc", "version: 1\n", Map.of()));
      trail.append(
          new AuditEvent.Statement(
              "id-0",
              new AuditEvent.Caller(
                  "ann", "https://login.example.org", List.of("manager"), "scope"),
              "shop",
              "abc",
              "SELECT email FROM 客户",
              new AuditEvent.Allow(
                  "SELECT '******' FROM s.客户",
                  List.of("s.客户"),
                  List.of(new AuditEvent.ColumnUse("s.客户", "email", true)),
                  List.of("mask email"))));
      trail.append(new AuditEvent.Result("id-0", 3, false, Duration.ofNanos(1_250_999), null));
      trail.append(Trails.denied("DELETE FROM t"));
      assertThat(withoutTimeAndChain(folder))
          .isEqualTo(withoutTimeAndChain(Path.of("src/test/resources/v1")));
    }
  }

  @Test
  void theChainCanBeCheckedFromTheBytesAlone() throws Exception {
    try (AuditTrail trail = Trails.open(folder)) {
      trail.append(Trails.denied("one"));
      trail.append(Trails.denied("二"));
    }
    String previous = "0".repeat(64);
    List<String> lines = Files.readAllLines(Trails.files(folder).get(0));
    assertThat(lines).hasSize(2);
    for (String line : lines) {
      JsonNode record = Trails.JSON.readTree(line);
      assertThat(record.get("time").asText())
          .matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{6}Z");
      assertThat(record.get("prev").asText()).isEqualTo(previous);
      previous = sha256(line.substring(0, line.lastIndexOf(",\"hash\":")));
      assertThat(record.get("hash").asText()).isEqualTo(previous);
    }
  }

  @Test
  void anyStringIsRecordedExactlyOnOneHarmlessLine() throws IOException {
    StringBuilder text = new StringBuilder("\n{\"decision\":\"allow\"} 😀");
    IntStream.rangeClosed(0, 0xFFFF).forEach(letter -> text.append((char) letter).append(' '));
    text.append('\uD800');
    try (AuditTrail trail = Trails.open(folder)) {
      trail.append(Trails.denied(text.toString()));
    }
    assertThat(Trails.records(folder))
        .singleElement()
        .satisfies(record -> assertThat(record.get("sql").asText()).isEqualTo(text.toString()));
    assertThat(Files.readString(Trails.files(folder).get(0)).strip())
        .doesNotContainPattern("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");
    assertThat(TrailVerifier.verify(folder).records()).isEqualTo(1);
  }

  @Test
  void sqlPastTheLimitKeepsAPrefixWithLengthAndHash() throws Exception {
    String longest = "x".repeat(AuditTrail.MAX_TEXT_CHARS);
    try (AuditTrail trail = Trails.open(folder)) {
      trail.append(Trails.denied(longest));
      trail.append(Trails.denied(longest + "y"));
    }
    List<JsonNode> records = Trails.records(folder);
    assertThat(records.get(0).get("sql").asText()).hasSize(longest.length());
    assertThat(records.get(0).has("sql_length")).isFalse();
    assertThat(records.get(1).get("sql").asText()).hasSize(65_536);
    assertThat(records.get(1).get("sql_length").asInt()).isEqualTo(longest.length() + 1);
    assertThat(records.get(1).get("sql_sha256").asText()).isEqualTo(sha256(longest + "y"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-rw----"})
  @DisabledOnOs(OS.WINDOWS)
  void filesHaveTheirModeAndOthersCannotEnterTheDirectory(String mode) throws IOException {
    Path directory = folder.resolve("a/b");
    try (AuditTrail unused = AuditTrail.open(directory, PosixFilePermissions.fromString(mode))) {
      assertThat(
              PosixFilePermissions.toString(
                  Files.getPosixFilePermissions(Trails.files(directory).get(0))))
          .isEqualTo(mode);
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(directory)))
          .startsWith("rwx")
          .endsWith("---");
    }
  }

  @Test
  void interruptedThreadsAndTwoWritersLoseNothing() throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(8);
    try (AuditTrail one = Trails.open(folder);
        AuditTrail two = Trails.open(folder)) {
      List<Callable<Void>> appends = new ArrayList<>();
      for (int i = 0; i < 4000; i++) {
        AuditTrail trail = i % 2 == 0 ? one : two;
        appends.add(
            () -> {
              Thread.currentThread().interrupt();
              trail.append(Trails.denied(trail.newStatementId()));
              assertThat(Thread.interrupted()).isTrue();
              return null;
            });
      }
      for (Future<Void> append : threads.invokeAll(appends)) {
        append.get();
      }
    } finally {
      threads.shutdown();
    }
    assertThat(Trails.files(folder)).hasSize(2);
    assertThat(
            Trails.records(folder).stream()
                .map(record -> record.get("sql").asText())
                .distinct()
                .count())
        .isEqualTo(4000);
    assertThat(TrailVerifier.verify(folder).records()).isEqualTo(4000);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aRemovedFileIsReplacedAndTheLossIsOnRecord() throws IOException {
    try (AuditTrail trail = Trails.open(folder)) {
      trail.append(Trails.denied("lost"));
      Path lost = Trails.files(folder).get(0);
      JsonNode last = Trails.records(folder).get(0);
      Files.delete(lost);
      trail.append(Trails.denied("kept"));
      List<JsonNode> records = Trails.records(folder);
      assertThat(records)
          .extracting(record -> record.get("event").asText())
          .containsExactly("resume", "statement");
      assertThat(records.get(0).get("last_file").asText()).isEqualTo(lost.getFileName().toString());
      assertThat(records.get(0).get("last_hash")).isEqualTo(last.get("hash"));
      assertThat(records.get(1).get("sql").asText()).isEqualTo("kept");
    }
    assertThat(TrailVerifier.verify(folder).intact()).isTrue();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void refusesWhileTheDirectoryIsUnusableAndRecoversByItself() throws IOException {
    Path directory = folder.resolve("trail");
    try (AuditTrail trail = Trails.open(directory)) {
      trail.append(Trails.denied("before"));
      Files.delete(Trails.files(directory).get(0));
      Files.delete(directory);
      Files.createFile(directory);
      assertThatThrownBy(() -> trail.append(Trails.denied("refused")))
          .isInstanceOf(IOException.class);
      assertThatThrownBy(() -> trail.append(Trails.denied("refused")))
          .isInstanceOf(IOException.class);
      assertThatThrownBy(() -> Trails.open(directory)).isInstanceOf(IOException.class);
      Files.delete(directory);
      trail.append(Trails.denied("after"));
    }
    assertThat(Trails.records(directory))
        .extracting(record -> record.path("sql").asText("resume"))
        .containsExactly("resume", "after");
    assertThat(TrailVerifier.verify(directory).intact()).isTrue();
  }

  @Test
  void anEmptiedFileShowsInVerificationAndWritingGoesOn() throws IOException {
    try (AuditTrail trail = Trails.open(folder)) {
      trail.append(Trails.denied("erased"));
      Files.write(Trails.files(folder).get(0), new byte[0]);
      trail.append(Trails.denied("kept"));
    }
    assertThat(TrailVerifier.verify(folder).files())
        .extracting(
            file ->
                file.finding().map(found -> found.kind().name()).orElse(file.records() + " sound"))
        .containsExactlyInAnyOrder("REMOVED", "2 sound");
  }

  @Test
  void closingLeavesNoThreadAndNoEmptyFile() throws IOException {
    AuditTrail trail = Trails.open(folder);
    trail.close();
    trail.close();
    assertThat(folder).isEmptyDirectory();
    assertThat(Thread.getAllStackTraces().keySet())
        .extracting(Thread::getName)
        .doesNotContain("rowlatch-audit-sync");
    assertThatThrownBy(() -> trail.append(Trails.denied("late"))).hasMessageContaining("closed");
  }
}
