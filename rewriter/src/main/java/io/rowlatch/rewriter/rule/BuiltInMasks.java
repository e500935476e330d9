package io.rowlatch.rewriter.rule;

import io.rowlatch.policy.Mask;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType.Family;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.splice.Part;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The SQL of the built-in masks. NULL stays NULL under each. */
final class BuiltInMasks {
  static final List<Part> NULL = Part.text("NULL");

  private static final int HMAC_BLOCK_BYTES = 64;
  private static final Set<Family> HASHABLE = Set.of(Family.TEXT, Family.INTEGER, Family.UUID);

  private final SqlWriter writer;
  private final Map<String, Part> pads;

  BuiltInMasks(SqlWriter writer, byte[] hashKey) {
    this.writer = writer;
    this.pads = Map.of("inner", pad(writer, hashKey, 0x36), "outer", pad(writer, hashKey, 0x5c));
  }

  private static Part pad(SqlWriter writer, byte[] key, int constant) {
    byte[] pad = Arrays.copyOf(key, HMAC_BLOCK_BYTES);
    for (int i = 0; i < pad.length; i++) {
      pad[i] = (byte) (pad[i] ^ constant);
    }
    return new Part.Secret(writer.bytes(pad));
  }

  List<Part> write(Mask.BuiltIn mask, Relation table, Column column, String alias) {
    String value = alias + "." + writer.name(column.name());
    Family family = column.type().family();
    if (mask == Mask.BuiltIn.HASH ? !HASHABLE.contains(family) : family != Family.TEXT) {
      return NULL;
    }
    List<Part> masked =
        switch (mask) {
          case EMAIL -> Part.text(writer.maskEmail(value));
          case PHONE -> Part.text(writer.maskMiddle(value, 10, 3, "****", 4));
          case ID_CARD -> Part.text(writer.maskMiddle(value, 15, 6, "********", 4));
          case LAST4 -> Part.text(writer.maskMiddle(value, 8, 0, "****", 4));
          case REDACT -> Part.text(SqlWriter.REDACTED);
          case HASH -> hash(value, table, column);
          case NULLIFY -> NULL;
        };
    SqlWriter.Around stored = writer.storedAs(column.type(), mask);
    return masked.equals(NULL)
        ? NULL
        : Part.around(
            stored.before() + "CASE WHEN " + value + " IS NOT NULL THEN ",
            masked,
            " END" + stored.after());
  }

  private List<Part> hash(String value, Relation table, Column column) {
    // No name holds a NUL, so it can mark where the key goes.
    String sql =
        writer
            .maskHash(value, column.type(), "\0inner\0", "\0outer\0")
            .orElseThrow(
                () ->
                    new Refusal(
                        RefusalCode.POLICY,
                        "The policy masks %s.%s with hash, which this database cannot work out."
                            .formatted(table.name(), column.name()),
                        "Ask the database's owner to choose another mask."));
    return Stream.of(sql.split("\0", -1))
        .map(piece -> pads.getOrDefault(piece, new Part.Text(piece)))
        .toList();
  }
}
