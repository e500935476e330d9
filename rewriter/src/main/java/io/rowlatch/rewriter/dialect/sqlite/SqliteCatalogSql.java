package io.rowlatch.rewriter.dialect.sqlite;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Index;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.listing.CatalogSql;
import io.rowlatch.rewriter.listing.Ddl;
import io.rowlatch.rewriter.listing.Described;
import io.rowlatch.rewriter.listing.Described.ColumnRow;
import io.rowlatch.rewriter.listing.Described.IndexRow;
import io.rowlatch.rewriter.listing.Described.KeyRow;
import io.rowlatch.rewriter.listing.Described.Member;
import io.rowlatch.rewriter.listing.Described.TableRow;
import io.rowlatch.rewriter.listing.Listing;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code sqlite_master}, and the pragmas that describe tables, as statements and as functions. */
final class SqliteCatalogSql extends CatalogSql {
  private static final String MAIN = "main";
  private static final SqlWriter WRITER = SqliteWriter.INSTANCE;
  private static final Ddl DDL = new Ddl(WRITER);

  static final CatalogSql INSTANCE = new SqliteCatalogSql();

  private record Entry(String type, String name, String table, @Nullable String sql) {}

  private SqliteCatalogSql() {
    super(
        List.of(
            master("sqlite_master"),
            master("sqlite_schema"),
            Listing.empty("sqlite_temp_master", "type name tbl_name rootpage sql").in(MAIN),
            tableInfo("pragma_table_info").argument(row -> row.table().name()).in(MAIN),
            tableInfo("pragma_table_xinfo")
                .integer("hidden", row -> row.column().computed() ? 2 : 0)
                .argument(row -> row.table().name())
                .in(MAIN),
            tableList(),
            foreignKeyList(),
            indexList(),
            indexInfo(),
            Listing.of("pragma_database_list", all -> Stream.of(MAIN))
                .integer("seq", row -> 0)
                .name("name", row -> row)
                .unknown(Listing.TEXT, "file")
                .in(MAIN)));
  }

  private static Listing master(String name) {
    return Listing.of(name, SqliteCatalogSql::entries)
        .name("type", Entry::type)
        .name("name", Entry::name)
        .name("tbl_name", Entry::table)
        .unknown(Listing.INTEGER, "rootpage")
        .text("sql", Entry::sql)
        .in(MAIN);
  }

  private static Stream<Entry> entries(Described all) {
    return Stream.concat(
        all.tables()
            .map(
                table ->
                    new Entry(
                        typeOf(table), table.name(), table.name(), definition(table.relation()))),
        all.indexes()
            .map(
                row -> {
                  String table = row.table().name();
                  String sql =
                      isImplied(row.index()) ? null : DDL.index(row.index(), WRITER.name(table));
                  return new Entry("index", row.index().name(), table, sql);
                }));
  }

  private static boolean isImplied(Index index) {
    return index.name().startsWith("sqlite_autoindex_");
  }

  private static String typeOf(TableRow table) {
    return table.isView() ? "view" : "table";
  }

  /** SQLite has no comments of its own, so remarks are SQL comments. */
  private static String definition(Relation table) {
    List<String> keys = DDL.keys(table);
    StringBuilder sql =
        new StringBuilder(DDL.heading(table)).append(" (").append(comment(table.comment()));
    int left = table.columns().size() + keys.size();
    for (Column column : table.columns()) {
      String value = column.details().defaultValue();
      sql.append("\n  ")
          .append(DDL.column(column))
          .append(value == null ? "" : " DEFAULT (" + value + ")");
      sql.append(--left > 0 ? "," : "").append(comment(column.comment()));
    }
    for (String key : keys) {
      sql.append("\n  ").append(key).append(--left > 0 ? "," : "");
    }
    return sql.append("\n)").toString();
  }

  private static String comment(@Nullable String remarks) {
    return remarks == null || remarks.isEmpty() ? "" : " -- " + remarks.replaceAll("\\R", " ");
  }

  private static Listing.Builder<ColumnRow> tableInfo(String name) {
    return Listing.of(name, Described::columns)
        .integer("cid", row -> row.position() - 1)
        .name("name", row -> row.column().name())
        .name("type", row -> row.column().type().sql())
        .integer("notnull", row -> row.column().details().nullable() ? 0 : 1)
        .text("dflt_value", row -> row.column().details().defaultValue())
        .integer("pk", row -> row.table().relation().primaryKey().indexOf(row.column().name()) + 1);
  }

  private static Listing tableList() {
    return Listing.of("pragma_table_list", Described::tables)
        .name("schema", row -> MAIN)
        .name("name", TableRow::name)
        .name("type", SqliteCatalogSql::typeOf)
        .integer("ncol", row -> row.relation().columns().size())
        .unknown(Listing.INTEGER, "wr strict")
        .argument(TableRow::name)
        .in(MAIN);
  }

  private static Listing foreignKeyList() {
    return Listing.<Member<KeyRow>>of(
            "pragma_foreign_key_list",
            all -> all.keyColumns().filter(row -> row.of().reference() != null))
        .integer(
            "id", row -> row.of().ofReference(row.of().table().relation().foreignKeys()::indexOf))
        .integer("seq", Member::index)
        .name("table", row -> row.of().ofReference(key -> key.target().name()))
        .name("from", Member::column)
        .name("to", row -> row.of().ofReference(key -> key.targetColumns().get(row.index())))
        .unknown(Listing.NAME, "on_update on_delete match")
        .argument(row -> row.of().table().name())
        .in(MAIN);
  }

  private static Listing indexList() {
    return Listing.of("pragma_index_list", Described::indexes)
        .integer("seq", row -> row.table().relation().indexes().indexOf(row.index()))
        .name("name", row -> row.index().name())
        .integer("unique", row -> row.index().unique() ? 1 : 0)
        .name("origin", row -> row.index().primary() ? "pk" : isImplied(row.index()) ? "u" : "c")
        .integer("partial", row -> 0)
        .argument(row -> row.table().name())
        .in(MAIN);
  }

  private static Listing indexInfo() {
    return Listing.<Member<IndexRow>>of("pragma_index_info", Described::indexColumns)
        .integer("seqno", Member::index)
        .integer("cid", row -> row.of().table().positionOf(row.column()) - 1)
        .name("name", Member::column)
        .argument(row -> row.of().index().name())
        .in(MAIN);
  }

  @Override
  public String select(List<Column> columns, List<List<@Nullable Object>> rows) {
    String list =
        IntStream.range(0, columns.size())
            .mapToObj(i -> "column" + (i + 1) + " AS " + WRITER.name(columns.get(i).name()))
            .collect(Collectors.joining(", "));
    Function<Object, String> literal =
        cell ->
            cell instanceof String text ? WRITER.string(text.replace('\0', ' ')) : cell.toString();
    return "SELECT " + list + " FROM " + values(columns.size(), rows, literal);
  }

  /** {@code PRAGMA [main.]name}, with any argument in parentheses or after an equals sign. */
  @Override
  public @Nullable Translation translate(Tokens tokens, List<String> searchPath) {
    if (!tokens.get(0).is("pragma")) {
      return null;
    }
    boolean inMain = tokens.get(1).unquoted().equalsIgnoreCase(MAIN) && tokens.get(2).is(".");
    int name = inMain ? 3 : 1;
    Listing listing = find(MAIN, "pragma_" + tokens.get(name).unquoted());
    int left = tokens.size() - name - 1;
    boolean argument =
        (left == 2 && tokens.get(name + 1).is("="))
            || (left == 3 && tokens.get(name + 1).is("(") && tokens.get(name + 3).is(")"));
    if (listing == null || (left != 0 && !argument)) {
      return null;
    }
    String arguments = argument ? "(" + WRITER.string(tokens.get(name + 2).unquoted()) + ")" : "";
    return new Translation("SELECT * FROM " + listing.relation().name() + arguments, null);
  }
}
