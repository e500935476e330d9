package io.rowlatch.rewriter.dialect.mysql;

import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.listing.CatalogSql.Translation;
import io.rowlatch.rewriter.listing.InformationSchema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns SHOW and DESCRIBE into a SELECT on the caller's own {@code information_schema}. */
final class ShowStatement {
  /** The listing that holds what SHOW CREATE TABLE gives. */
  static final String DEFINITIONS = "definitions";

  private static final String COLUMNS =
      "column_name:Field column_type:Type is_nullable:Null column_key:Key default_value:Default extra:Extra";
  private static final String FULL_COLUMNS =
      COLUMNS.replace(":Type", ":Type collation_name:Collation")
          + " privileges:Privileges column_comment:Comment";
  private static final String INDEXES =
      "table_name:Table non_unique:Non_unique index_name:Key_name seq_in_index:Seq_in_index"
          + " column_name:Column_name collation:Collation cardinality:Cardinality sub_part:Sub_part"
          + " packed:Packed nullable:Null index_type:Index_type comment:Comment index_comment:Index_comment";
  private static final String STATUS =
      "table_name:Name engine:Engine version:Version row_format:Row_format table_rows:Rows"
          + " avg_row_length:Avg_row_length data_length:Data_length max_data_length:Max_data_length"
          + " index_length:Index_length data_free:Data_free auto_increment:Auto_increment"
          + " create_time:Create_time update_time:Update_time check_time:Check_time"
          + " table_collation:Collation checksum:Checksum create_options:Create_options table_comment:Comment";
  private static final String TRIGGERS =
      "trigger_name:Trigger event_manipulation:Event event_object_table:Table action_statement:Statement action_timing:Timing";
  private static final String ROUTINES =
      "routine_name:Name routine_schema:Db routine_type:Type routine_comment:Comment";

  private final Tokens tokens;
  private final SqlWriter writer;

  /** Makes the name of a table or schema compare as the server compares it. */
  private final String exactly;

  private String schema;
  private @Nullable String table;
  private int position = 1;

  ShowStatement(Tokens tokens, String schema, MySqlSyntax syntax) {
    this.tokens = tokens;
    this.schema = schema;
    this.writer = syntax.writer();
    this.exactly = syntax.tablesIgnoreCase() ? "" : " COLLATE utf8mb4_bin";
  }

  /** Null for any form that is not about tables, or is not well formed. */
  @Nullable Translation translate() {
    if (!tokens.get(0).is("show")) {
      return readTable() ? select("columns", labels(COLUMNS), "ordinal_position") : null;
    }
    accept("extended");
    boolean full = accept("full");
    if (accept("databases", "schemas")) {
      return select("schemata", labels("schema_name:Database"), "schema_name");
    }
    if (accept("tables")) {
      readSchema();
      Map<String, String> labels =
          new LinkedHashMap<>(Map.of("table_name", "Tables_in_" + schema + likeSuffix()));
      labels.putAll(full ? labels("table_type:Table_type") : Map.of());
      return select("tables", labels, "table_name");
    }
    if (accept("columns", "fields")) {
      return readFrom()
          ? select("columns", labels(full ? FULL_COLUMNS : COLUMNS), "ordinal_position")
          : null;
    }
    if (accept("index", "indexes", "keys")) {
      String order = "index_name <> 'PRIMARY', non_unique, index_name, seq_in_index";
      return readFrom() ? select("statistics", labels(INDEXES), order) : null;
    }
    return translateRest();
  }

  private @Nullable Translation translateRest() {
    if (accept("create")) {
      String kind = accept("table") ? "Table" : accept("view") ? "View" : null;
      if (kind == null || !readTable()) {
        return null;
      }
      Map<String, String> labels = labels("table_name:" + kind);
      labels.put("definition", "Create " + kind);
      return select(DEFINITIONS, labels, "table_name");
    }
    if (accept("table") && accept("status")) {
      readSchema();
      return select("tables", labels(STATUS), "table_name");
    }
    if (accept("triggers")) {
      readSchema();
      return select("triggers", labels(TRIGGERS), "trigger_name");
    }
    return accept("procedure", "function") && accept("status")
        ? select("routines", labels(ROUTINES), "routine_name")
        : null;
  }

  private static Map<String, String> labels(String pairs) {
    Map<String, String> labels = new LinkedHashMap<>();
    for (String pair : pairs.split(" ", -1)) {
      labels.put(pair.substring(0, pair.indexOf(':')), pair.substring(pair.indexOf(':') + 1));
    }
    return labels;
  }

  private boolean accept(String... words) {
    boolean here = Stream.of(words).anyMatch(tokens.get(position)::is);
    position += here ? 1 : 0;
    return here;
  }

  private boolean readFrom() {
    boolean read = accept("from", "in") && readTable();
    readSchema();
    return read;
  }

  private boolean readTable() {
    if (tokens.get(position).isName() && tokens.get(position + 1).is(".")) {
      schema = tokens.get(position).unquoted();
      position += 2;
    }
    boolean query =
        Stream.of("select", "with", "analyze", "table").anyMatch(tokens.get(position)::is);
    table = tokens.get(position).isName() && !query ? tokens.get(position++).unquoted() : null;
    return table != null;
  }

  private void readSchema() {
    if (tokens.get(position + 1).isName() && accept("from", "in")) {
      schema = tokens.get(position++).unquoted();
    }
  }

  private String likeSuffix() {
    Token pattern = tokens.get(position + 1);
    return tokens.get(position).is("like") && pattern.kind() == Token.Kind.STRING
        ? " (" + pattern.unquoted() + ")"
        : "";
  }

  /** The plain test is the one by which a listing leaves rows out before they are sent. */
  private String named(String column, String name) {
    return "%1$s = %2$s AND %1$s%3$s = %2$s".formatted(column, writer.string(name), exactly);
  }

  /** LIKE applies to the first column, and WHERE sees the labels, as HAVING does. */
  private @Nullable Translation select(String listing, Map<String, String> labels, String order) {
    StringJoiner conditions = new StringJoiner(" AND ", " WHERE ", "").setEmptyValue("");
    if (!List.of("schemata", "triggers", "routines").contains(listing)) {
      conditions.add(named("s.table_schema", schema));
    }
    if (table != null) {
      conditions.add(named("s.table_name", table));
    }
    boolean describesOneColumn = !tokens.get(0).is("show") && position == tokens.size() - 1;
    if (describesOneColumn || (position == tokens.size() - 2 && accept("like"))) {
      Token pattern = tokens.get(position++);
      String text = pattern.isName() ? writer.string(pattern.unquoted()) : pattern.text();
      String column = "s." + labels.keySet().iterator().next();
      conditions.add(column + (listing.equals("tables") ? exactly : "") + " LIKE " + text);
    }
    String having = "";
    if (position < tokens.size() - 1 && accept("where")) {
      int end = tokens.get(tokens.size() - 1).end();
      having = " HAVING (" + tokens.source().substring(tokens.get(position).start(), end) + ")";
    } else if (position < tokens.size()) {
      return null;
    }
    StringJoiner list = new StringJoiner(", ");
    labels.forEach((column, label) -> list.add("s." + column + " AS " + writer.string(label)));
    String from =
        (listing.equals(DEFINITIONS) ? "rowlatch" : InformationSchema.NAME) + "." + listing;
    return new Translation(
        "SELECT "
            + list
            + " FROM "
            + from
            + " s"
            + conditions
            + having
            + " ORDER BY s."
            + order.replace(", ", ", s."),
        table == null ? null : new RelationName(schema, table));
  }
}
