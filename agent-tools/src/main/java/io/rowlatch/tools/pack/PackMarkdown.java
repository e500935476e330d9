package io.rowlatch.tools.pack;

import io.rowlatch.tools.pack.KnowledgePack.Column;
import io.rowlatch.tools.pack.KnowledgePack.Example;
import io.rowlatch.tools.pack.KnowledgePack.Join;
import io.rowlatch.tools.pack.KnowledgePack.Permissions;
import io.rowlatch.tools.pack.KnowledgePack.Rule;
import io.rowlatch.tools.pack.KnowledgePack.Table;
import io.rowlatch.tools.pack.KnowledgePack.Term;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A pack as Markdown, one fact a line. Names and SQL stand in code, prose is escaped, and no line
 * starts with either: so nobody's text can add a heading, link, image or tag.
 */
final class PackMarkdown {
  static final String TITLE = "# Knowledge pack";
  static final String ESTIMATE = "- Estimated rows: ";
  static final String SKIPPED = "- Skipped as scratch copies: ";

  private static final String FENCE = "```";

  /** An underscore inside a word marks nothing. The last two would be taken for links. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "[\\\\`*\\[\\]<>&|~$]|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])|:(?=//)|(?<=www)\\.");

  private static final Pattern LINE_BREAKS = Pattern.compile("[\\h\\v]+");
  private static final Pattern BACKTICKS = Pattern.compile("`+");
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\u2028-\\u202e\\u2066-\\u2069&&[^\\t]]");

  private final StringBuilder out = new StringBuilder();

  private PackMarkdown() {}

  static String write(KnowledgePack pack) {
    PackMarkdown page = new PackMarkdown();
    page.head(pack);
    page.section("Rules", pack.rules(), page::rule);
    page.section("Terms", pack.terms(), page::term);
    pack.tables().forEach(page::table);
    page.section("Joins", pack.joins(), page::join);
    page.section("Examples", pack.examples(), page::example);
    return page.out.toString();
  }

  /** Whether a line that this class wrote starts a section. */
  static boolean isHeading(String line) {
    return line.startsWith("#");
  }

  private void head(KnowledgePack pack) {
    line(TITLE + "\n");
    line("- Roles: " + codes(pack.roles()));
    line("- Schema fingerprint: " + code(pack.fingerprint()));
    Permissions permissions = pack.permissions();
    line(
        "- Permissions: read only; a query gets at most %s rows, %s bytes and %s ms; on overflow: %s"
            .formatted(
                permissions.maxRows(),
                permissions.maxBytes(),
                permissions.timeoutMs(),
                text(permissions.onOverflow())));
    fact("Statements a minute, at most", permissions.statementsPerMinute(), String::valueOf);
    fact("Rows an hour, at most", permissions.rowsPerHour(), String::valueOf);
    if (pack.today() != null) {
      line("- Treat " + text(pack.today()) + " as today, and do not use the database's clock");
    }
    if (pack.search() != null) {
      line("- Only what bears on: " + code(pack.search()));
    }
    if (pack.moreTables() > 0) {
      line("- More tables that match, and are left out: " + pack.moreTables());
    }
    if (!pack.skipped().isEmpty()) {
      line(SKIPPED + codes(pack.skipped()));
    }
  }

  private <T> void section(String title, List<T> entries, Consumer<T> write) {
    if (!entries.isEmpty()) {
      line("\n## " + title + "\n");
      entries.forEach(write);
    }
  }

  private void table(Table table) {
    line("\n## " + (table.view() ? "View " : "Table ") + code(table.name()) + "\n");
    fact("Comment", table.comment(), PackMarkdown::text);
    fact("Description", table.description(), PackMarkdown::text);
    fact("Also called", nullIfEmpty(table.aliases()), PackMarkdown::texts);
    if (table.filtered()) {
      line("- Filtered: queries see only the rows that the caller may see");
    }
    if (table.rowEstimate() != null) {
      line(ESTIMATE + table.rowEstimate());
    }
    line("- Columns:");
    table.columns().forEach(this::column);
    fact("Primary key", nullIfEmpty(table.primaryKey()), PackMarkdown::codes);
    table
        .foreignKeys()
        .forEach(
            key ->
                line(
                    "- Foreign key: %s to %s (%s)"
                        .formatted(
                            codes(key.columns()), code(key.table()), codes(key.tableColumns()))));
    table
        .indexes()
        .forEach(
            index ->
                line(
                    (index.unique() ? "- Unique index " : "- Index ")
                        + code(index.name())
                        + ": "
                        + codes(index.columns())));
    fact(
        "Needs review, since nothing says what they mean",
        nullIfEmpty(table.needsReview()),
        PackMarkdown::codes);
  }

  private void column(Column column) {
    out.append("  - ").append(code(column.name())).append(' ').append(text(column.type()));
    out.append(column.notNull() ? ", not null" : "").append(column.masked() ? ", masked" : "");
    out.append(column.deprecated() ? ", deprecated" : "");
    part("use", column.replacement(), PackMarkdown::code);
    part("comment", column.comment(), PackMarkdown::text);
    part("description", column.description(), PackMarkdown::text);
    part("also called", nullIfEmpty(column.aliases()), PackMarkdown::texts);
    part("unit", column.unit(), PackMarkdown::text);
    part("values", column.values().isEmpty() ? null : column.values(), PackMarkdown::labels);
    part("for example", nullIfEmpty(column.examples()), PackMarkdown::codes);
    line("");
  }

  private void join(Join join) {
    out.append("- ").append(code(join.from())).append(" to ").append(code(join.to()));
    out.append(", ").append(text(join.cardinality()));
    part("on", join.condition(), PackMarkdown::code);
    part("source", join.source(), PackMarkdown::text);
    part("confidence", join.confidence(), PackMarkdown::text);
    part("note", join.note(), PackMarkdown::text);
    line("");
  }

  private void term(Term term) {
    out.append("- Term: ").append(text(term.term()));
    part("also called", nullIfEmpty(term.synonyms()), PackMarkdown::texts);
    part("means", term.definition(), PackMarkdown::text);
    part("table", term.table(), PackMarkdown::code);
    part("column", term.column(), PackMarkdown::code);
    endWithSql(term.fragment());
  }

  private void rule(Rule rule) {
    out.append("- Rule: ").append(text(rule.rule()));
    part("table", rule.table(), PackMarkdown::code);
    endWithSql(rule.fragment());
  }

  private void example(Example example) {
    out.append("- Question: ").append(text(example.question()));
    Map<String, String> result = example.resultColumns();
    part("result", result.isEmpty() ? null : result, PackMarkdown::labels);
    endWithSql(example.sql());
  }

  /** Lines are kept, since one may end in a comment. Their indent keeps them inside the item. */
  private void endWithSql(@Nullable String sql) {
    List<String> lines = sql == null ? List.of() : sql.strip().lines().toList();
    if (lines.size() > 1) {
      String fence = FENCE + longestBackticks(String.join(" ", lines));
      line("; SQL:\n  " + fence + "sql");
      lines.forEach(sqlLine -> line("  " + visible(sqlLine)));
      line("  " + fence);
    } else {
      lines.forEach(only -> part("SQL", only, PackMarkdown::code));
      line("");
    }
  }

  private <T> void fact(String label, @Nullable T value, Function<T, String> write) {
    if (value != null) {
      line("- " + label + ": " + write.apply(value));
    }
  }

  private <T> void part(String label, @Nullable T value, Function<T, String> write) {
    if (value != null) {
      out.append("; ").append(label).append(": ").append(write.apply(value));
    }
  }

  private void line(String line) {
    out.append(line).append('\n');
  }

  private static @Nullable List<String> nullIfEmpty(List<String> list) {
    return list.isEmpty() ? null : list;
  }

  private static String labels(Map<String, String> labels) {
    return labels.entrySet().stream()
        .map(label -> code(label.getKey()) + " = " + text(label.getValue()))
        .collect(Collectors.joining(", "));
  }

  private static String codes(List<String> names) {
    return names.stream().map(PackMarkdown::code).collect(Collectors.joining(", "));
  }

  private static String texts(List<String> texts) {
    return texts.stream().map(PackMarkdown::text).collect(Collectors.joining(", "));
  }

  /** A saved pack may have been edited, and lack anything. */
  private static String text(@Nullable String prose) {
    String oneLine = LINE_BREAKS.matcher(Objects.toString(prose, "")).replaceAll(" ").strip();
    return MARKUP.matcher(visible(oneLine)).replaceAll("\\\\$0");
  }

  private static String code(@Nullable String name) {
    String shown = name == null || name.isEmpty() ? " " : visible(name);
    String quote = "`" + longestBackticks(shown);
    // A reader takes one space off each end, if both have one.
    boolean padded = quote.length() > 1 || (shown.startsWith(" ") && !shown.isBlank());
    return padded ? quote + " " + shown + " " + quote : quote + shown + quote;
  }

  private static String longestBackticks(String text) {
    return text.indexOf('`') < 0
        ? ""
        : "`"
            .repeat(
                BACKTICKS
                    .matcher(text)
                    .results()
                    .mapToInt(run -> run.group().length())
                    .max()
                    .orElse(0));
  }

  /** Spells out what would break the line, steer a terminal or reorder the text. */
  private static String visible(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(found -> "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
  }
}
