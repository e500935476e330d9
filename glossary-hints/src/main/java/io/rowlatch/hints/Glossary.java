package io.rowlatch.hints;

import io.rowlatch.policy.Location;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.SqlText;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A glossary file as written: its names have not been looked up in a catalog. */
public record Glossary(TimeAnchor timeAnchor, List<TableNote> tables, List<TermNote> terms) {
  /** For a policy that names no glossary. */
  public static final Glossary NONE = new Glossary(TimeAnchor.CLOCK, List.of(), List.of());

  /** A table or column, as the author typed it. */
  public record Name(String typed, Location location) {}

  /** What is said of a table. */
  public record TableNote(
      Name name, @Nullable String description, List<String> aliases, List<ColumnNote> columns) {}

  /**
   * What is said of a column.
   *
   * @param values the label of each stored value, in the file's order
   */
  public record ColumnNote(
      Name name,
      @Nullable String description,
      @Nullable String unit,
      List<String> aliases,
      Map<String, String> values) {}

  /**
   * A business term.
   *
   * @param fragment a condition or an expression over the table
   */
  public record TermNote(
      String term,
      List<String> synonyms,
      String definition,
      Name table,
      @Nullable SqlText fragment) {}

  /** Throws a Refusal that names the file, line and key of the first error. */
  public static Glossary load(Source source, UnaryOperator<@Nullable String> environment) {
    return GlossaryReader.read(source, environment);
  }
}
