package io.rowlatch.rewriter.listing;

import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.listing.Described.ColumnRow;
import io.rowlatch.rewriter.listing.Described.KeyRow;
import io.rowlatch.rewriter.listing.Described.Member;
import io.rowlatch.rewriter.listing.Described.SchemaRow;
import io.rowlatch.rewriter.listing.Described.TableRow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The standard's first columns of each relation. A dialect adds its own, and then builds. */
public record InformationSchema(String catalog) {
  public static final String NAME = "information_schema";

  public Listing.Builder<SchemaRow> schemata() {
    return Listing.of("schemata", Described::schemas)
        .name("catalog_name", row -> catalog)
        .name("schema_name", SchemaRow::name);
  }

  public Listing.Builder<TableRow> tables() {
    return ofTable(Listing.of("tables", Described::tables), row -> row)
        .name("table_type", row -> row.isView() ? "VIEW" : "BASE TABLE");
  }

  /** A view's definition names what the view hides, so it is never shown. */
  public Listing.Builder<TableRow> views() {
    return ofTable(Listing.of("views", all -> all.tables().filter(TableRow::isView)), row -> row)
        .unknown(Listing.TEXT, "view_definition")
        .name("is_updatable", row -> "NO");
  }

  public Listing.Builder<ColumnRow> columns() {
    return ofTable(Listing.of("columns", Described::columns), ColumnRow::table)
        .name("column_name", row -> row.column().name())
        .integer("ordinal_position", ColumnRow::position)
        .text("column_default", row -> row.column().details().defaultValue())
        .name("is_nullable", row -> row.column().details().nullable() ? "YES" : "NO");
  }

  public Listing.Builder<KeyRow> tableConstraints() {
    return ofTable(
            ofKey(Listing.of("table_constraints", Described::keys), row -> row), KeyRow::table)
        .name("constraint_type", KeyRow::type);
  }

  public Listing.Builder<Member<KeyRow>> keyColumnUsage() {
    Listing.Builder<Member<KeyRow>> listing = Listing.of("key_column_usage", Described::keyColumns);
    return ofTable(ofKey(listing, Member::of), row -> row.of().table())
        .name("column_name", Member::column)
        .integer("ordinal_position", row -> row.index() + 1)
        .integer(
            "position_in_unique_constraint", row -> row.of().ofReference(key -> row.index() + 1));
  }

  /** A foreign key, with the name of the key that it refers to if the caller may know it. */
  public record Reference(KeyRow key, RelationName target, @Nullable String targetKey) {}

  public Listing.Builder<Reference> referentialConstraints() {
    return ofKey(
            Listing.of("referential_constraints", InformationSchema::references), Reference::key)
        .name("unique_constraint_catalog", row -> catalog)
        .name("unique_constraint_schema", row -> row.target().schema())
        .name("unique_constraint_name", Reference::targetKey)
        .unknown(Listing.NAME, "match_option update_rule delete_rule");
  }

  private static Stream<Reference> references(Described all) {
    Map<List<Object>, String> names = new HashMap<>();
    all.keys()
        .filter(key -> key.reference() == null)
        .forEach(
            key ->
                names.putIfAbsent(
                    List.of(key.table().relation().name(), Set.copyOf(key.columns())), key.name()));
    return all.keys()
        .flatMap(
            key ->
                Stream.ofNullable(key.reference())
                    .map(
                        to ->
                            new Reference(
                                key,
                                to.target(),
                                names.get(List.of(to.target(), Set.copyOf(to.targetColumns()))))));
  }

  public <R> Listing.Builder<R> ofTable(Listing.Builder<R> listing, Function<R, TableRow> table) {
    return listing
        .name("table_catalog", row -> catalog)
        .name("table_schema", row -> table.apply(row).schema().name())
        .name("table_name", row -> table.apply(row).name());
  }

  public <R> Listing.Builder<R> ofKey(Listing.Builder<R> listing, Function<R, KeyRow> key) {
    return listing
        .name("constraint_catalog", row -> catalog)
        .name("constraint_schema", row -> key.apply(row).table().schema().name())
        .name("constraint_name", row -> key.apply(row).name());
  }
}
