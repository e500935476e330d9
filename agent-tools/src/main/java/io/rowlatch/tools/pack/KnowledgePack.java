package io.rowlatch.tools.pack;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.rowlatch.driver.CallerView;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What some roles may know of a database, as data. The same database, policy and glossary give an
 * equal pack. A table's name has its schema before it, unless that is the default one.
 *
 * @param version of this layout
 * @param fingerprint SHA-256 of the names, types, keys and indexes of the pack's tables, before any
 *     search
 * @param today the time anchor's day, if the data gives it; the clock's would soon be untrue
 * @param search the words that this pack was narrowed by
 * @param moreTables how many more tables matched those words well, and were left out
 * @param skipped the tables that look like scratch copies
 */
public record KnowledgePack(
    @JsonProperty(required = true) int version,
    List<String> roles,
    @JsonProperty(required = true) String fingerprint,
    @Nullable String today,
    @Nullable String search,
    int moreTables,
    @JsonProperty(required = true) Permissions permissions,
    List<Table> tables,
    List<Join> joins,
    List<Term> terms,
    List<Rule> rules,
    List<Example> examples,
    List<String> skipped) {
  static final int VERSION = 1;

  /** What holds for every statement. Tables and columns say whether they are filtered or masked. */
  public record Permissions(
      boolean readOnly,
      long maxRows,
      String onOverflow,
      long timeoutMs,
      long maxBytes,
      @Nullable Long statementsPerMinute,
      @Nullable Long rowsPerHour) {}

  /**
   * A table or view.
   *
   * @param filtered whether the roles see only some of its rows
   * @param rowEstimate the engine's own, and never of a filtered table
   * @param needsReview the columns that neither the database nor the glossary explains
   */
  public record Table(
      String name,
      boolean view,
      boolean filtered,
      @Nullable Long rowEstimate,
      @Nullable String comment,
      @Nullable String description,
      List<String> aliases,
      List<Column> columns,
      List<String> primaryKey,
      List<ForeignKey> foreignKeys,
      List<Index> indexes,
      List<String> needsReview) {}

  /**
   * A column.
   *
   * @param values the label of each stored value
   * @param replacement the column to use in place of a deprecated one
   */
  public record Column(
      String name,
      String type,
      boolean notNull,
      boolean masked,
      @Nullable String comment,
      @Nullable String description,
      List<String> aliases,
      @Nullable String unit,
      Map<String, String> values,
      List<String> examples,
      boolean deprecated,
      @Nullable String replacement) {}

  public record ForeignKey(List<String> columns, String table, List<String> tableColumns) {}

  public record Index(String name, List<String> columns, boolean unique) {}

  /** A way to join two tables; the condition is what to write after ON. */
  public record Join(
      String from,
      String to,
      String condition,
      String cardinality,
      String source,
      String confidence,
      @Nullable String note) {}

  public record Term(
      String term,
      List<String> synonyms,
      String definition,
      @Nullable String table,
      @Nullable String column,
      @Nullable String fragment) {}

  public record Rule(String rule, @Nullable String table, @Nullable String fragment) {}

  public record Example(
      String question, String sql, Map<String, String> resultColumns, List<String> tables) {}

  /** Leaves out the tables that look like scratch copies. */
  public static KnowledgePack of(CallerView view) throws SQLException {
    return new PackCompiler(view, true).compile();
  }

  public static KnowledgePack ofAllTables(CallerView view) throws SQLException {
    return new PackCompiler(view, false).compile();
  }

  /** Just the tables and terms that bear on the words, the best first, with what goes with them. */
  public KnowledgePack narrowTo(String words) {
    return new PackSearch(this, words).narrow();
  }

  public String toJson() {
    return PackJson.write(this);
  }

  public String toMarkdown() {
    return PackMarkdown.write(this);
  }

  /**
   * How this pack differs from one that was saved, as lines to print; none if that is up to date.
   * Row estimates and skipped tables do not count.
   *
   * @param saved in JSON or Markdown
   * @throws IllegalArgumentException if it is not a pack
   */
  public List<String> changesSince(String saved) {
    return PackChanges.between(saved, this);
  }
}
