package io.rowlatch.rewriter.dialect.postgres;

import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.rewriter.listing.Described.ColumnRow;
import io.rowlatch.rewriter.listing.Listing;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code information_schema.columns} says of a type, worked out from its name and modifier.
 */
final class PostgresColumnFacts {
  /** A modifier counts the four bytes of a value's header too. */
  private static final int HEADER = 4;

  private static final Map<String, Integer> BITS =
      Map.of("int2", 16, "int4", 32, "int8", 64, "float4", 24, "float8", 53);
  private static final Set<String> CLOCKS = Set.of("timestamp", "timestamptz", "time", "timetz");

  private PostgresColumnFacts() {}

  static Listing.Builder<ColumnRow> addTo(Listing.Builder<ColumnRow> columns, String database) {
    ColumnType number = PostgresListings.INT;
    return columns
        .name("data_type", PostgresColumnFacts::dataType)
        .column("character_maximum_length", number, PostgresColumnFacts::length)
        .column(
            "numeric_precision",
            number,
            row ->
                isSizedNumeric(row)
                    ? Integer.valueOf((modifier(row) - HEADER) >> 16)
                    : BITS.get(typeName(row)))
        .column("numeric_scale", number, PostgresColumnFacts::scale)
        .column("datetime_precision", number, PostgresColumnFacts::clockPrecision)
        .unknown(Listing.NAME, "collation_name domain_name")
        .name("udt_catalog", row -> database)
        .name("udt_schema", row -> row.fact(PostgresCatalog.TYPE_SCHEMA))
        .name("udt_name", PostgresColumnFacts::typeName)
        .name("is_identity", row -> "".equals(row.fact(PostgresCatalog.IDENTITY)) ? "NO" : "YES")
        .name("is_generated", row -> row.fact(PostgresCatalog.GENERATED))
        .unknown(Listing.TEXT, "generation_expression")
        .name("is_updatable", row -> "NO");
  }

  /** The type's name with no length or precision. */
  static String unsized(ColumnRow row) {
    return row.column().type().sql().replaceFirst("\\([\\d,-]+\\)", "");
  }

  private static String dataType(ColumnRow row) {
    if (row.column().type().sql().endsWith("[]")) {
      return "ARRAY";
    }
    return "pg_catalog".equals(row.fact(PostgresCatalog.TYPE_SCHEMA))
        ? unsized(row)
        : "USER-DEFINED";
  }

  private static String typeName(ColumnRow row) {
    return String.valueOf(row.fact(PostgresCatalog.TYPE_NAME));
  }

  private static int modifier(ColumnRow row) {
    return Integer.parseInt(
        Objects.requireNonNullElse(row.fact(PostgresCatalog.TYPE_MODIFIER), "-1"));
  }

  private static boolean isSizedNumeric(ColumnRow row) {
    return typeName(row).equals("numeric") && modifier(row) >= 0;
  }

  private static @Nullable Integer length(ColumnRow row) {
    if (modifier(row) < 0) {
      return null;
    }
    return switch (typeName(row)) {
      case "varchar", "bpchar" -> modifier(row) - HEADER;
      case "bit", "varbit" -> modifier(row);
      default -> null;
    };
  }

  private static @Nullable Integer scale(ColumnRow row) {
    if (isSizedNumeric(row)) {
      return (modifier(row) - HEADER) & 0xFFFF;
    }
    return row.column().type().family() == ColumnType.Family.INTEGER ? 0 : null;
  }

  private static @Nullable Integer clockPrecision(ColumnRow row) {
    if (CLOCKS.contains(typeName(row))) {
      return modifier(row) < 0 ? 6 : modifier(row);
    }
    return typeName(row).equals("date") ? 0 : null;
  }
}
