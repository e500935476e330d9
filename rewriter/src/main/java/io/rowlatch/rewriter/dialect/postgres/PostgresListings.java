package io.rowlatch.rewriter.dialect.postgres;

import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.ColumnType.Family;
import io.rowlatch.policy.catalog.ForeignKey;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.listing.Ddl;
import io.rowlatch.rewriter.listing.Described;
import io.rowlatch.rewriter.listing.Described.ColumnRow;
import io.rowlatch.rewriter.listing.Described.IndexRow;
import io.rowlatch.rewriter.listing.Described.KeyRow;
import io.rowlatch.rewriter.listing.Described.Member;
import io.rowlatch.rewriter.listing.Described.SchemaRow;
import io.rowlatch.rewriter.listing.Described.TableRow;
import io.rowlatch.rewriter.listing.InformationSchema;
import io.rowlatch.rewriter.listing.Listing;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The relations of {@code pg_catalog} that describe tables, columns and keys. */
final class PostgresListings {
  static final ColumnType OID = new ColumnType("oid", Family.OTHER, null, true);
  static final ColumnType INT = new ColumnType("integer", Family.INTEGER, null, true);
  static final int PG_CLASS = 1259;
  static final Ddl DDL = new Ddl(PostgresWriter.INSTANCE);

  private static final ColumnType SMALLINT = new ColumnType("smallint", Family.INTEGER, null, true);
  private static final ColumnType BOOLEAN = new ColumnType("boolean", Family.BOOLEAN, null, true);
  private static final ColumnType LETTER = new ColumnType("\"char\"", Family.OTHER, null, true);
  private static final ColumnType NUMBERS = new ColumnType("smallint[]", Family.OTHER, null, true);
  private static final ColumnType VECTOR = new ColumnType("int2vector", Family.OTHER, null, true);

  /** A row of {@code pg_class}: a table, a view or an index. */
  record ClassRow(int id, String name, SchemaRow schema, String kind, @Nullable TableRow table) {}

  private record Remark(int table, int column, @Nullable String text) {}

  private record Usage(KeyRow key, TableRow table, String column) {}

  private PostgresListings() {}

  static List<Listing> all(String database) {
    Stream<Listing.Builder<?>> own =
        Stream.of(
            Listing.of("pg_database", all -> Stream.of(database))
                .column("oid", OID, row -> 1)
                .name("datname", row -> row)
                .column("datistemplate", BOOLEAN, row -> false)
                .column("datallowconn", BOOLEAN, row -> true),
            Listing.of("pg_namespace", Described::schemas)
                .column("oid", OID, SchemaRow::id)
                .name("nspname", SchemaRow::name),
            classes(),
            attributes(),
            types(),
            enums(),
            Listing.of("pg_attrdef", all -> all.columns().filter(row -> defaultOf(row) != null))
                .column("adrelid", OID, row -> row.table().id())
                .column("adnum", SMALLINT, ColumnRow::position)
                .text("adbin", ColumnRow::position),
            Listing.of("pg_description", PostgresListings::remarks)
                .column("objoid", OID, Remark::table)
                .column("classoid", OID, row -> PG_CLASS)
                .column("objsubid", INT, Remark::column)
                .text("description", Remark::text),
            indexes(),
            constraints(),
            named("pg_tables", "tablename", false).unknown(Listing.NAME, "tableowner tablespace"),
            named("pg_views", "viewname", true).unknown(Listing.NAME, "viewowner definition"),
            statistics("pg_statio_all_tables"),
            statistics("pg_statio_user_tables"),
            statistics("pg_stat_user_tables").unknown(Listing.INTEGER, "n_live_tup"),
            Listing.of("pg_indexes", Described::indexes)
                .name("schemaname", row -> row.table().schema().name())
                .name("tablename", row -> row.table().name())
                .name("indexname", row -> row.index().name())
                .unknown(Listing.NAME, "tablespace")
                .text("indexdef", PostgresListings::definition),
            Listing.empty("pg_matviews", "schemaname matviewname matviewowner definition"),
            Listing.empty("pg_proc", "proname")
                .unknown(OID, "oid pronamespace")
                .unknown(LETTER, "prokind"),
            Listing.empty("pg_trigger", "tgname")
                .unknown(OID, "oid tgrelid")
                .unknown(BOOLEAN, "tgisinternal"));
    return Stream.concat(
            own.map(listing -> listing.in("pg_catalog")),
            informationSchema(new InformationSchema(database))
                .map(listing -> listing.in(InformationSchema.NAME)))
        .toList();
  }

  static Stream<ClassRow> classRows(Described all) {
    return Stream.concat(
        all.tables()
            .map(
                row ->
                    new ClassRow(
                        row.id(), row.name(), row.schema(), row.isView() ? "v" : "r", row)),
        all.indexes()
            .map(
                row ->
                    new ClassRow(row.id(), row.index().name(), row.table().schema(), "i", null)));
  }

  private static Listing.Builder<ClassRow> classes() {
    return Listing.of("pg_class", PostgresListings::classRows)
        .column("oid", OID, ClassRow::id)
        .name("relname", ClassRow::name)
        .column("relnamespace", OID, row -> row.schema().id())
        .unknown(OID, "relowner relam")
        .unknown(Listing.INTEGER, "relpages reltuples")
        .column(
            "relhasindex",
            BOOLEAN,
            row -> row.table() != null && !row.table().relation().indexes().isEmpty())
        .column("relpersistence", LETTER, row -> "p")
        .column("relkind", LETTER, ClassRow::kind)
        .column(
            "relnatts",
            SMALLINT,
            row -> row.table() == null ? null : row.table().relation().columns().size())
        .column("relispartition", BOOLEAN, row -> false);
  }

  private static Listing.Builder<ColumnRow> attributes() {
    return Listing.of("pg_attribute", Described::columns)
        .column("attrelid", OID, row -> row.table().id())
        .name("attname", row -> row.column().name())
        .column("atttypid", OID, row -> row.fact(PostgresCatalog.TYPE_OID))
        .column("attnum", SMALLINT, ColumnRow::position)
        .column("atttypmod", INT, row -> row.fact(PostgresCatalog.TYPE_MODIFIER))
        .column("attnotnull", BOOLEAN, row -> !row.column().details().nullable())
        .column("atthasdef", BOOLEAN, row -> defaultOf(row) != null)
        .column("attidentity", LETTER, row -> row.fact(PostgresCatalog.IDENTITY))
        .column("attgenerated", LETTER, row -> "")
        .column("attisdropped", BOOLEAN, row -> false);
  }

  /** Only the types of visible columns: the real table has a row for each table too. */
  private static Stream<ColumnRow> oneColumnOfEachType(Described all) {
    Set<String> seen = new HashSet<>();
    return all.columns()
        .filter(row -> seen.add(String.valueOf(row.fact(PostgresCatalog.TYPE_OID))));
  }

  private static Listing.Builder<ColumnRow> types() {
    return Listing.of("pg_type", PostgresListings::oneColumnOfEachType)
        .column("oid", OID, row -> row.fact(PostgresCatalog.TYPE_OID))
        .name("typname", row -> row.fact(PostgresCatalog.TYPE_NAME))
        .column(
            "typnamespace",
            OID,
            row ->
                row.table().schema().name().equals(row.fact(PostgresCatalog.TYPE_SCHEMA))
                    ? row.table().schema().id()
                    : 0)
        .column("typtype", LETTER, row -> row.fact(PostgresCatalog.TYPE_KIND));
  }

  private static Listing.Builder<Member<ColumnRow>> enums() {
    return Listing.<Member<ColumnRow>>of(
            "pg_enum", all -> oneColumnOfEachType(all).flatMap(PostgresListings::labels))
        .column("enumtypid", OID, row -> row.of().fact(PostgresCatalog.TYPE_OID))
        .column("enumsortorder", INT, row -> row.index() + 1)
        .name("enumlabel", Member::column);
  }

  private static Stream<Member<ColumnRow>> labels(ColumnRow row) {
    String[] labels =
        Objects.requireNonNullElse(row.fact(PostgresCatalog.ENUM_LABELS), "").split("\1", -1);
    return IntStream.range(0, labels.length - 1).mapToObj(i -> new Member<>(row, labels[i], i));
  }

  static @Nullable String defaultOf(ColumnRow row) {
    return row.column().details().defaultValue();
  }

  private static Stream<Remark> remarks(Described all) {
    return Stream.concat(
            all.tables().map(row -> new Remark(row.id(), 0, row.relation().comment())),
            all.columns()
                .map(row -> new Remark(row.table().id(), row.position(), row.column().comment())))
        .filter(remark -> remark.text() != null && !remark.text().isEmpty());
  }

  private static Listing.Builder<IndexRow> indexes() {
    return Listing.of("pg_index", Described::indexes)
        .column("indexrelid", OID, IndexRow::id)
        .column("indrelid", OID, row -> row.table().id())
        .column("indnatts", SMALLINT, row -> row.index().columns().size())
        .column("indnkeyatts", SMALLINT, row -> row.index().columns().size())
        .column("indisunique", BOOLEAN, row -> row.index().unique())
        .column("indisprimary", BOOLEAN, row -> row.index().primary())
        .column("indisvalid", BOOLEAN, row -> true)
        .column("indkey", VECTOR, row -> positions(row.table(), row.index().columns(), " "));
  }

  static String definition(IndexRow row) {
    return DDL.index(row.index(), PostgresWriter.INSTANCE.name(row.table().relation().name()));
  }

  private static Listing.Builder<Usage> constraints() {
    return Listing.<Usage>of(
            "pg_constraint", all -> all.keys().map(key -> new Usage(key, targetOf(key, all), "")))
        .column("oid", OID, row -> row.key().id())
        .name("conname", row -> row.key().name())
        .column("connamespace", OID, row -> row.key().table().schema().id())
        .column("contype", LETTER, row -> Ascii.lower(row.key().type().substring(0, 1)))
        .column("conrelid", OID, row -> row.key().table().id())
        .column("confrelid", OID, row -> row.key().reference() == null ? 0 : row.table().id())
        .column(
            "conkey",
            NUMBERS,
            row -> "{" + positions(row.key().table(), row.key().columns(), ",") + "}")
        .column(
            "confkey",
            NUMBERS,
            row ->
                row.key()
                    .ofReference(
                        key -> "{" + positions(row.table(), key.targetColumns(), ",") + "}"));
  }

  private static TableRow targetOf(KeyRow key, Described all) {
    return Objects.requireNonNullElse(key.ofReference(all::target), key.table());
  }

  private static String positions(TableRow table, List<String> columns, String separator) {
    return columns.stream()
        .map(column -> String.valueOf(table.positionOf(column)))
        .collect(Collectors.joining(separator));
  }

  private static Listing.Builder<TableRow> named(String listing, String column, boolean views) {
    return Listing.<TableRow>of(listing, all -> all.tables().filter(row -> row.isView() == views))
        .name("schemaname", row -> row.schema().name())
        .name(column, TableRow::name);
  }

  private static Listing.Builder<TableRow> statistics(String listing) {
    return named(listing, "relname", false).column("relid", OID, TableRow::id);
  }

  private static Stream<Listing.Builder<?>> informationSchema(InformationSchema standard) {
    Listing.Builder<Usage> usage = Listing.of("constraint_column_usage", PostgresListings::usages);
    return Stream.of(
        standard.schemata().unknown(Listing.NAME, "schema_owner"),
        standard.tables().name("is_insertable_into", row -> "NO"),
        standard.views(),
        PostgresColumnFacts.addTo(standard.columns(), standard.catalog()),
        standard.tableConstraints(),
        standard.keyColumnUsage(),
        standard.referentialConstraints(),
        standard.ofKey(
            standard.ofTable(usage, Usage::table).name("column_name", Usage::column), Usage::key),
        Listing.empty(
            "sequences",
            "sequence_catalog sequence_schema sequence_name data_type start_value minimum_value maximum_value increment"),
        Listing.empty(
            "routines",
            "specific_name routine_catalog routine_schema routine_name routine_type data_type routine_definition"));
  }

  /** For a foreign key, the columns that it refers to. */
  private static Stream<Usage> usages(Described all) {
    return all.keys()
        .flatMap(
            key ->
                Objects.requireNonNullElse(
                        key.ofReference(ForeignKey::targetColumns), key.columns())
                    .stream()
                    .map(column -> new Usage(key, targetOf(key, all), column)));
  }
}
