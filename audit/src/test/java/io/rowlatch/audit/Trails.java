package io.rowlatch.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes and reads trails for tests. */
final class Trails {
  static final ObjectMapper JSON = new ObjectMapper();

  private Trails() {}

  static AuditTrail open(Path directory) throws IOException {
    return AuditTrail.open(directory, PosixFilePermissions.fromString("rw-------"));
  }

  static AuditEvent denied(String sql) {
    return new AuditEvent.Statement(
        "id-1",
        new AuditEvent.Caller(null, null, List.of(), "none"),
        "shop",
        "abc",
        sql,
        new AuditEvent.Deny("not-read-only", "No."));
  }

  static List<Path> files(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.sorted().toList();
    }
  }

  static List<JsonNode> records(Path directory) throws IOException {
    List<JsonNode> records = new ArrayList<>();
    for (Path file : files(directory)) {
      for (String line : Files.readAllLines(file)) {
        records.add(JSON.readTree(line));
      }
    }
    return records;
  }
}
