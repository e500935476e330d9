package io.rowlatch.audit;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a record's own fields as a JSON object that is left open for its {@link Link}. */
final class RecordBody {
  static final int VERSION = 1;

  private static final int KEPT_PREFIX_CHARS = 65_536;
  private static final DateTimeFormatter TIME =
      new DateTimeFormatterBuilder().appendInstant(6).toFormatter(Locale.ROOT);
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .characterEscapes(new TerminalEscapes())
          .build();

  @FunctionalInterface
  private interface Fields {
    void write(JsonGenerator json) throws IOException;
  }

  private RecordBody() {}

  static byte[] of(AuditEvent event) throws IOException {
    if (event instanceof AuditEvent.Statement statement) {
      return write("statement", json -> statement(json, statement));
    }
    if (event instanceof AuditEvent.Result result) {
      return write("result", json -> result(json, result));
    }
    if (event instanceof AuditEvent.PolicyRejection rejection) {
      return write(
          "policy-rejected",
          json -> {
            json.writeStringField("source", rejection.source());
            json.writeStringField("policy_hash", rejection.keptHash());
            bounded(json, "error", rejection.error());
          });
    }
    AuditEvent.PolicyLoad policy = (AuditEvent.PolicyLoad) event;
    return write(
        "policy",
        json -> {
          json.writeStringField("source", policy.source());
          json.writeStringField("policy_hash", policy.hash());
          json.writeStringField("text", policy.text());
          if (!policy.files().isEmpty()) {
            json.writeObjectFieldStart("files");
            for (Map.Entry<String, String> file : policy.files().entrySet()) {
              json.writeStringField(file.getKey(), file.getValue());
            }
            json.writeEndObject();
          }
        });
  }

  /** Opens a file that takes over from one that failed, so that the loss is itself on record. */
  static byte[] resume(String file, Link last, String reason) throws IOException {
    return write(
        "resume",
        json -> {
          json.writeStringField("last_file", file);
          json.writeNumberField("last_seq", last.seq());
          json.writeStringField("last_hash", last.hash());
          json.writeStringField("reason", reason);
        });
  }

  private static byte[] write(String event, Fields fields) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator json = JSON.createGenerator(bytes)) {
      json.writeStartObject();
      json.writeNumberField("v", VERSION);
      json.writeStringField("time", TIME.format(Instant.now()));
      json.writeStringField("event", event);
      fields.write(json);
    }
    if (bytes.size() > Link.MAX_LINE_BYTES - Link.MAX_BYTES) {
      throw new IOException(
          "An audit record may not be larger than " + (Link.MAX_LINE_BYTES >> 20) + " MB");
    }
    return bytes.toByteArray();
  }

  private static void statement(JsonGenerator json, AuditEvent.Statement statement)
      throws IOException {
    AuditEvent.Caller caller = statement.caller();
    json.writeStringField("id", statement.id());
    json.writeStringField("subject", caller.subject());
    json.writeStringField("issuer", caller.issuer());
    strings(json, "roles", caller.roles());
    json.writeStringField("identity_source", caller.source());
    json.writeStringField("database", statement.database());
    json.writeStringField("policy_hash", statement.policyHash());
    bounded(json, "sql", statement.sql());
    if (statement.decision() instanceof AuditEvent.Deny deny) {
      json.writeStringField("decision", "deny");
      json.writeStringField("code", deny.code());
      bounded(json, "message", deny.message());
      return;
    }
    AuditEvent.Allow allow = (AuditEvent.Allow) statement.decision();
    json.writeStringField("decision", "allow");
    bounded(json, "executed_sql", allow.executedSql());
    strings(json, "tables", allow.tables());
    json.writeArrayFieldStart("columns");
    for (AuditEvent.ColumnUse column : allow.columns()) {
      json.writeStartObject();
      json.writeStringField("table", column.table());
      json.writeStringField("column", column.column());
      json.writeBooleanField("masked", column.masked());
      json.writeEndObject();
    }
    json.writeEndArray();
    strings(json, "rules", allow.rules());
  }

  private static void result(JsonGenerator json, AuditEvent.Result result) throws IOException {
    json.writeStringField("id", result.id());
    json.writeNumberField("rows", result.rows());
    json.writeBooleanField("truncated", result.truncated());
    json.writeNumberField("duration_ms", BigDecimal.valueOf(result.duration().toNanos() / 1000, 3));
    String error = result.error();
    if (error == null) {
      json.writeNullField("error");
    } else {
      bounded(json, "error", error);
    }
  }

  private static void strings(JsonGenerator json, String name, Collection<String> values)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (String value : values) {
      json.writeString(value);
    }
    json.writeEndArray();
  }

  private static void bounded(JsonGenerator json, String name, String text) throws IOException {
    if (text.length() <= AuditTrail.MAX_TEXT_CHARS) {
      json.writeStringField(name, text);
      return;
    }
    boolean splitsPair = Character.isHighSurrogate(text.charAt(KEPT_PREFIX_CHARS - 1));
    json.writeStringField(name, text.substring(0, KEPT_PREFIX_CHARS - (splitsPair ? 1 : 0)));
    json.writeNumberField(name + "_length", text.length());
    json.writeStringField(
        name + "_sha256",
        HexFormat.of().formatHex(Link.newDigest().digest(text.getBytes(StandardCharsets.UTF_8))));
  }

  /** Also escapes what JSON allows but a terminal would obey, or a reader take for a line's end. */
  private static final class TerminalEscapes extends CharacterEscapes {
    private static final int DELETE = 0x7f;

    private final int[] ascii = standardAsciiEscapesForJSON();

    TerminalEscapes() {
      ascii[DELETE] = ESCAPE_STANDARD;
    }

    @Override
    public int[] getEscapeCodesForAscii() {
      return ascii;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int letter) {
      return switch (Character.getType(letter)) {
        case Character.CONTROL,
            Character.FORMAT,
            Character.LINE_SEPARATOR,
            Character.PARAGRAPH_SEPARATOR ->
            new SerializedString("\\u" + HexFormat.of().withUpperCase().toHexDigits((char) letter));
        default -> null;
      };
    }
  }
}
