package io.rowlatch.rewriter.dialect.mysql;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.Index;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.listing.CatalogSql;
import io.rowlatch.rewriter.listing.Ddl;
import io.rowlatch.rewriter.listing.Described;
import io.rowlatch.rewriter.listing.Described.ColumnRow;
import io.rowlatch.rewriter.listing.Described.IndexRow;
import io.rowlatch.rewriter.listing.Described.Member;
import io.rowlatch.rewriter.listing.Described.TableRow;
import io.rowlatch.rewriter.listing.InformationSchema;
import io.rowlatch.rewriter.listing.Json;
import io.rowlatch.rewriter.listing.Listing;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code information_schema}, on which SHOW and DESCRIBE are answered too. */
final class MySqlCatalogSql extends CatalogSql {
  private static final InformationSchema STANDARD = new InformationSchema("def");
  private static final Map<MySqlSyntax, CatalogSql> BY_MODE = new ConcurrentHashMap<>();

  private final MySqlSyntax syntax;
  private final SqlWriter writer;

  private MySqlCatalogSql(MySqlSyntax syntax) {
    super(listings(syntax.writer(), syntax.mariaDb()));
    this.syntax = syntax;
    this.writer = syntax.writer();
  }

  static CatalogSql of(MySqlSyntax syntax) {
    return BY_MODE.computeIfAbsent(syntax, MySqlCatalogSql::new);
  }

  private static List<Listing> listings(SqlWriter writer, boolean quotesDefaults) {
    Stream<Listing.Builder<?>> standard =
        Stream.of(
            STANDARD
                .schemata()
                .unknown(Listing.NAME, "default_character_set_name default_collation_name"),
            STANDARD
                .tables()
                .unknown(Listing.NAME, "engine version row_format")
                .unknown(
                    Listing.INTEGER,
                    "table_rows avg_row_length data_length max_data_length index_length data_free auto_increment")
                .unknown(
                    Listing.NAME,
                    "create_time update_time check_time table_collation checksum create_options")
                .text("table_comment", row -> remarks(row.relation().comment())),
            STANDARD.views(),
            columns()
                .unlisted("default_value", Listing.TEXT, row -> defaultValue(row, quotesDefaults)),
            statistics(),
            STANDARD.tableConstraints(),
            STANDARD
                .keyColumnUsage()
                .name(
                    "referenced_table_schema",
                    row -> row.of().ofReference(key -> key.target().schema()))
                .name(
                    "referenced_table_name",
                    row -> row.of().ofReference(key -> key.target().name()))
                .name(
                    "referenced_column_name",
                    row -> row.of().ofReference(key -> key.targetColumns().get(row.index()))),
            STANDARD
                .referentialConstraints()
                .name("table_name", row -> row.key().table().name())
                .name("referenced_table_name", row -> row.target().name()),
            Listing.empty(
                "routines",
                "specific_name routine_catalog routine_schema routine_name routine_type data_type routine_definition routine_comment"),
            Listing.empty(
                "triggers",
                "trigger_catalog trigger_schema trigger_name event_manipulation event_object_schema event_object_table action_statement action_timing"));
    Listing definitions =
        STANDARD
            .ofTable(Listing.of(ShowStatement.DEFINITIONS, Described::tables), row -> row)
            .text("definition", row -> definition(row, writer, quotesDefaults))
            .in("rowlatch");
    return Stream.concat(
            standard.map(
                listing ->
                    listing.in(InformationSchema.NAME, name -> name.toUpperCase(Locale.ROOT))),
            Stream.of(definitions))
        .toList();
  }

  private static Listing.Builder<ColumnRow> columns() {
    Listing.Builder<ColumnRow> columns =
        STANDARD.columns().name("data_type", row -> row.fact("data_type"));
    for (String fact :
        List.of(
            "character_maximum_length",
            "numeric_precision",
            "numeric_scale",
            "datetime_precision")) {
      columns.integer(
          fact, row -> Optional.ofNullable(row.fact(fact)).map(BigInteger::new).orElse(null));
    }
    return columns
        .name("character_set_name", row -> row.fact("character_set_name"))
        .name("collation_name", row -> row.column().type().collation())
        .text("column_type", row -> row.column().type().sql())
        .name("column_key", MySqlCatalogSql::keyOf)
        .name("extra", row -> remarks(row.fact("extra")))
        .name("privileges", row -> "select")
        .text("column_comment", row -> remarks(row.column().comment()))
        .text("generation_expression", row -> "");
  }

  /** MariaDB's information_schema has a default as SQL, and its SHOW has the value. */
  private static @Nullable String defaultValue(ColumnRow row, boolean quoted) {
    String value = row.column().details().defaultValue();
    if (value == null || !quoted) {
      return value;
    }
    if (value.length() > 1 && value.startsWith("'") && value.endsWith("'")) {
      return value.substring(1, value.length() - 1).replace("''", "'").replace("\\\\", "\\");
    }
    return value.equals("NULL") ? null : value;
  }

  private static String keyOf(ColumnRow row) {
    Relation table = row.table().relation();
    String name = row.column().name();
    if (table.primaryKey().contains(name)) {
      return "PRI";
    }
    List<Index> leading =
        table.indexes().stream().filter(index -> index.columns().get(0).equals(name)).toList();
    boolean unique =
        leading.stream().anyMatch(index -> index.unique() && index.columns().size() == 1);
    return unique ? "UNI" : leading.isEmpty() ? "" : "MUL";
  }

  private static Listing.Builder<Member<IndexRow>> statistics() {
    return STANDARD
        .<Member<IndexRow>>ofTable(
            Listing.of("statistics", Described::indexColumns), row -> row.of().table())
        .integer("non_unique", row -> row.of().index().unique() ? 0 : 1)
        .name("index_schema", row -> row.of().table().schema().name())
        .name("index_name", row -> row.of().index().name())
        .integer("seq_in_index", row -> row.index() + 1)
        .name("column_name", Member::column)
        .unknown(Listing.NAME, "collation")
        .unknown(Listing.INTEGER, "cardinality sub_part")
        .unknown(Listing.NAME, "packed")
        .name(
            "nullable",
            row ->
                row.of().table().relation().column(row.column()).orElseThrow().details().nullable()
                    ? "YES"
                    : "")
        .unknown(Listing.NAME, "index_type")
        .name("comment", row -> "")
        .name("index_comment", row -> "");
  }

  private static String remarks(@Nullable String text) {
    return text == null ? "" : text;
  }

  private static String definition(TableRow row, SqlWriter writer, boolean quotesDefaults) {
    Relation table = row.relation();
    Ddl ddl = new Ddl(writer);
    StringJoiner sql = new StringJoiner(",\n  ", ddl.heading(table) + " (\n  ", "\n)");
    for (Column column : table.columns()) {
      String value = column.details().defaultValue();
      boolean isSql =
          quotesDefaults
              || remarks(column.details().engineFacts().get("extra")).contains("DEFAULT_GENERATED");
      sql.add(
          ddl.column(column)
              + (value == null ? "" : " DEFAULT " + (isSql ? value : writer.string(value)))
              + comment(" COMMENT ", column.comment(), writer));
    }
    ddl.keys(table).forEach(sql::add);
    table.indexes().stream()
        .filter(index -> !index.unique())
        .forEach(
            index ->
                sql.add("KEY " + writer.name(index.name()) + " " + ddl.names(index.columns())));
    return sql + comment(" COMMENT=", table.comment(), writer);
  }

  private static String comment(String keyword, @Nullable String text, SqlWriter writer) {
    return remarks(text).isEmpty() ? "" : keyword + writer.string(remarks(text));
  }

  /**
   * JSON_TABLE is the one way of writing rows that both engines share, and is quick on thousands.
   */
  @Override
  public String select(List<Column> columns, List<List<@Nullable Object>> rows) {
    StringJoiner definitions = new StringJoiner(", ");
    for (int i = 0; i < columns.size(); i++) {
      ColumnType type = columns.get(i).type();
      String sql =
          type.equals(Listing.INTEGER)
              ? "BIGINT"
              : (type.equals(Listing.NAME) ? "VARCHAR(255)" : "MEDIUMTEXT")
                  + " CHARACTER SET utf8mb4";
      definitions.add(writer.name(columns.get(i).name()) + " " + sql + " PATH '$[" + i + "]'");
    }
    // Kept apart, as a flattened JSON_TABLE is parsed again for each row that it is joined to.
    return "SELECT * FROM JSON_TABLE(%s, '$[*]' COLUMNS (%s)) v%s"
        .formatted(writer.string(Json.of(rows)), definitions, writer.fence());
  }

  @Override
  public @Nullable Translation translate(Tokens tokens, List<String> searchPath) {
    Token first = tokens.get(0);
    return first.is("show") || first.is("describe") || first.is("desc")
        ? new ShowStatement(tokens, searchPath.isEmpty() ? "" : searchPath.get(0), syntax)
            .translate()
        : null;
  }
}
