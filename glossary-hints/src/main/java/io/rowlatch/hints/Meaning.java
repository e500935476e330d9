package io.rowlatch.hints;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a caller is told of a table or column. A table has only the first three.
 *
 * @param comment the database's own
 * @param values the label of each stored value, in the file's order
 * @param replacement the column to use in place of a deprecated one
 */
public record Meaning(
    @Nullable String comment,
    @Nullable String description,
    List<String> aliases,
    @Nullable String unit,
    Map<String, String> values,
    List<String> examples,
    boolean deprecated,
    @Nullable String replacement) {
  static final Meaning NONE =
      new Meaning(null, null, List.of(), null, Map.of(), List.of(), false, null);

  /** Whether neither the database nor the glossary says anything. */
  public boolean isEmpty() {
    return equals(NONE);
  }
}
