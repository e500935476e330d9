package io.rowlatch.hints;

import io.rowlatch.hints.Glossary.ColumnNote;
import io.rowlatch.hints.Glossary.TableNote;
import io.rowlatch.hints.Glossary.TermNote;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes the remarks of one table and its columns. A hint that names something hidden is left out.
 */
final class Remarks {
  private static final String SENTENCE_ENDS = ".!?。！？";

  private final Predicate<String> namesSomethingHidden;

  Remarks(Predicate<String> namesSomethingHidden) {
    this.namesSomethingHidden = namesSomethingHidden;
  }

  String ofTable(Relation relation, @Nullable TableNote note, List<TermNote> terms) {
    List<String> parts = new ArrayList<>();
    add(parts, "", relation.comment());
    if (note != null) {
      add(parts, "", note.description());
      add(parts, "Also called: ", String.join(", ", note.aliases()));
    }
    terms.forEach(term -> add(parts, "Term: ", describe(term)));
    return join(parts);
  }

  String ofColumn(Column column, @Nullable ColumnNote note, boolean masked) {
    List<String> parts = new ArrayList<>();
    add(parts, "", column.comment());
    if (note != null) {
      add(parts, "", note.description());
      add(parts, "Unit: ", note.unit());
      add(parts, "Also called: ", String.join(", ", note.aliases()));
      add(
          parts,
          "Values: ",
          note.values().entrySet().stream()
              .map(value -> value.getKey() + " = " + value.getValue())
              .collect(Collectors.joining("; ")));
    }
    if (masked) {
      parts.add("Masked: queries see a stand-in for the real value, also in WHERE and JOIN.");
    }
    return join(parts);
  }

  /** Each part but the last ends as a sentence, so that a lone comment stays as it was. */
  static String join(List<String> parts) {
    StringBuilder text = new StringBuilder();
    for (String part : parts) {
      if (!text.isEmpty() && !part.isEmpty()) {
        text.append(SENTENCE_ENDS.indexOf(text.charAt(text.length() - 1)) < 0 ? ". " : " ");
      }
      text.append(part);
    }
    return text.toString();
  }

  static String pairs(Map<String, String> labels) {
    return labels.entrySet().stream()
        .map(label -> label.getKey() + " = " + label.getValue())
        .collect(Collectors.joining("; "));
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static String describe(TermNote term) {
    String synonyms =
        term.synonyms().isEmpty() ? "" : " (also " + String.join(", ", term.synonyms()) + ")";
    SqlText fragment = term.fragment();
    return join(
        List.of(
            term.term() + synonyms + " = " + term.definition(),
            fragment == null ? "" : "SQL: [" + fragment.sql() + "]"));
  }

  private void add(List<String> parts, String label, @Nullable String hint) {
    if (hint != null && !hint.isBlank() && !namesSomethingHidden.test(hint)) {
      parts.add(label + hint);
    }
  }
}
