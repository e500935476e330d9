package io.rowlatch.tools;

import io.rowlatch.driver.CallerView;
import io.rowlatch.hints.VisibleTable;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.dialect.SqlWriter;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table, and perhaps the column, that a model's words name among those it may see. */
record Target(CallerView view, VisibleTable table, @Nullable Column named) {
  private static final Pattern QUOTES = Pattern.compile("[\"`]");

  static Optional<Target> find(CallerView view, String table, @Nullable String column) {
    return table(view, table)
        .flatMap(
            found ->
                column == null
                    ? Optional.of(new Target(view, found, null))
                    : asTyped(
                            column, typed -> Names.candidates(typed, found.columns(), Column::name))
                        .map(named -> new Target(view, found, named)));
  }

  /** A query that reads no row, for the guard to say what is wrong with the names. */
  static String queryNaming(CallerView view, String table, @Nullable String column) {
    SqlWriter writer = view.writer();
    String from =
        table(view, table)
            .map(found -> writer.name(found.name()))
            .orElseGet(
                () ->
                    Stream.of(table.split("\\.", 2))
                        .map(writer::name)
                        .collect(Collectors.joining(".")));
    // Unqualified, a quoted name that is unknown could be read as a string.
    String item = column == null ? "1" : "probed." + writer.name(column);
    return "SELECT " + item + " FROM " + from + " probed LIMIT 0";
  }

  Column column() {
    return Objects.requireNonNull(named);
  }

  String tableName() {
    return view.schema().nameOf(table.name());
  }

  String tableSql() {
    return view.writer().name(table.name());
  }

  long capped(int limit) {
    return Math.min(limit, view.limits().maxRows());
  }

  private static Optional<VisibleTable> table(CallerView view, String table) {
    return asTyped(table, typed -> tables(view, typed));
  }

  /** By the search path, else by a full name, else by a bare name in any schema. */
  private static List<VisibleTable> tables(CallerView view, String typed) {
    Collection<VisibleTable> all = view.schema().tables().values();
    for (String schema : view.searchPath()) {
      VisibleTable exact = view.schema().tables().get(new RelationName(schema, typed));
      if (exact != null) {
        return List.of(exact);
      }
    }
    List<VisibleTable> bare = Names.candidates(typed, all, table -> table.name().name());
    for (String schema : view.searchPath()) {
      List<VisibleTable> inSchema =
          bare.stream().filter(table -> table.name().schema().equals(schema)).toList();
      if (!inSchema.isEmpty()) {
        return inSchema;
      }
    }
    List<VisibleTable> full = Names.candidates(typed, all, table -> table.name().toString());
    return full.isEmpty() ? bare : full;
  }

  /** Models often put a name in quotes, though a name may also hold some. */
  private static <T> Optional<T> asTyped(String typed, Function<String, List<T>> candidates) {
    return Stream.of(typed, QUOTES.matcher(typed.strip()).replaceAll(""))
        .map(candidates)
        .filter(found -> found.size() == 1)
        .map(found -> found.get(0))
        .findFirst();
  }
}
