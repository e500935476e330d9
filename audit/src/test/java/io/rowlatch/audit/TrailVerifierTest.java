package io.rowlatch.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.rowlatch.audit.TrailVerifier.FileReport;
import io.rowlatch.audit.TrailVerifier.Finding;
import io.rowlatch.audit.TrailVerifier.Kind;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TrailVerifierTest {
  private static final Path SAMPLE = Path.of("src/test/resources/v1/sample.jsonl");

  @TempDir Path folder;

  private FileReport verify(byte[] content) throws IOException {
    Files.write(folder.resolve("copy.jsonl"), content);
    return TrailVerifier.verify(folder).files().get(0);
  }

  private FileReport verify(String content) throws IOException {
    return verify(content.getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void theVersion1SampleIsSoundWithEitherLineEnd() throws IOException {
    Files.writeString(folder.resolve("a.txt"), "not part of the trail");
    for (String end : List.of("\n", "\r\n")) {
      FileReport report = verify(String.join(end, Files.readAllLines(SAMPLE)) + end);
      assertThat(report.finding()).isEmpty();
      assertThat(report.records()).isEqualTo(4);
    }
  }

  private static Arguments tampering(
      Consumer<List<String>> change, Kind kind, int line, String message) {
    return arguments(change, kind, line, message);
  }

  /** Changes a record and gives it the hash that it would then have. */
  private static String rehashed(String line, String from, String to) {
    String hashed = line.substring(0, line.lastIndexOf(",\"hash\":")).replace(from, to);
    return hashed
        + ",\"hash\":\""
        + HexFormat.of().formatHex(Link.newDigest().digest(hashed.getBytes(StandardCharsets.UTF_8)))
        + "\"}";
  }

  static Stream<Arguments> tamperings() {
    return Stream.of(
        tampering(
            lines -> lines.replaceAll(line -> line.replace("ann", "bob")),
            Kind.EDITED,
            2,
            "Record 2 was edited"),
        tampering(
            lines -> lines.set(1, rehashed(lines.get(1), "ann", "bob")),
            Kind.EDITED,
            2,
            "given a new hash"),
        tampering(
            lines -> lines.set(1, rehashed(lines.get(1), "\"v\":1", "\"v\":2")),
            Kind.EDITED,
            2,
            "not a version 1 record"),
        tampering(lines -> lines.add(2, ""), Kind.EDITED, 3, "not a version 1 record"),
        tampering(
            lines -> lines.set(3, lines.get(3).substring(0, 40)),
            Kind.EDITED,
            4,
            "not a version 1 record"),
        tampering(lines -> lines.remove(0), Kind.REMOVED, 1, "Record 1 was removed"),
        tampering(
            lines -> lines.subList(1, 3).clear(),
            Kind.REMOVED,
            2,
            "Record 2 was removed; record 4"),
        tampering(
            lines -> Collections.swap(lines, 1, 3),
            Kind.REORDERED,
            2,
            "Record 2 was moved to line 4"),
        tampering(lines -> lines.add(lines.get(1)), Kind.REORDERED, 5, "Record 2 is repeated"));
  }

  @ParameterizedTest(name = "{index}: {3}")
  @MethodSource("tamperings")
  void namesTheFirstRecordThatWasTamperedWith(
      Consumer<List<String>> change, Kind kind, int line, String message) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(SAMPLE));
    change.accept(lines);
    Finding finding = verify(String.join("\n", lines) + "\n").finding().orElseThrow();
    assertThat(finding.kind()).isEqualTo(kind);
    assertThat(finding.line()).isEqualTo(line);
    assertThat(finding.message()).contains(message);
    assertThat(TrailVerifier.verify(folder).intact()).isFalse();
  }

  @Test
  void aRecordOfAnotherFileDoesNotFit() throws IOException {
    Path other = folder.resolve("other");
    try (AuditTrail trail = Trails.open(other)) {
      trail.append(Trails.denied("x"));
    }
    assertThat(
            verify(Files.readString(SAMPLE) + Files.readString(Trails.files(other).get(0)))
                .finding()
                .orElseThrow()
                .message())
        .contains("another file");
  }

  @Test
  void everyChangedByteIsFound() throws IOException {
    byte[] sample = Files.readAllBytes(SAMPLE);
    for (int i = 0; i < sample.length; i++) {
      sample[i] ^= 1;
      assertThat(verify(sample).intact()).as("byte %d", i).isFalse();
      sample[i] ^= 1;
    }
  }

  @Test
  void aCrashAtAnyByteIsNotTampering() throws IOException {
    byte[] sample = Files.readAllBytes(SAMPLE);
    for (int length = 1; length < sample.length; length++) {
      boolean whole = sample[length] == '\n' || sample[length - 1] == '\n';
      assertThat(verify(Arrays.copyOf(sample, length)).finding().map(Finding::kind))
          .as("length %d", length)
          .isEqualTo(whole ? Optional.empty() : Optional.of(Kind.TORN));
    }
    assertThat(verify(Arrays.copyOf(sample, sample.length + 100)).finding().map(Finding::kind))
        .contains(Kind.TORN);
  }

  @Test
  void anEditIsNotExcusedByAMissingNewline() throws IOException {
    assertThat(verify(Files.readString(SAMPLE).strip().replace("DELETE", "SELECT")).intact())
        .isFalse();
    assertThat(verify(Files.readString(SAMPLE) + "a note").intact()).isFalse();
  }

  @Test
  void aMissingDirectoryIsAnError() {
    assertThatThrownBy(() -> TrailVerifier.verify(folder.resolve("gone")))
        .isInstanceOf(IOException.class);
  }
}
