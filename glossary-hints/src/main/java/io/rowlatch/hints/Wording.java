package io.rowlatch.hints;

import io.rowlatch.hints.Relationship.Origin;
import io.rowlatch.policy.Limits;
import io.rowlatch.rewriter.Knowledge.Topic;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The sentences of remarks. Some clients paste remarks between single quotes, unescaped, so these
 * have no apostrophe, and SQL stands in brackets that show where it ends.
 */
final class Wording {
  private static final DateTimeFormatter MONTH_AND_DAY =
      DateTimeFormatter.ofPattern("MMMM d", Locale.ENGLISH);

  private Wording() {}

  /** All that is said of a column; for a table, its prose and aliases. */
  static Remarks of(Meaning meaning, boolean masked) {
    Remarks remarks = new Remarks();
    remarks.addProse(meaning.comment());
    remarks.addProse(meaning.description());
    if (masked) {
      remarks.add(
          Topic.NOTES,
          "Masked: queries see a stand-in for the real value, also in WHERE and JOIN.");
    }
    if (meaning.deprecated()) {
      String replacement = meaning.replacement();
      remarks.add(
          Topic.NOTES,
          replacement == null ? "Deprecated: do not use." : "Deprecated: use " + replacement + ".");
    }
    if (meaning.unit() != null) {
      remarks.add(Topic.NOTES, "Unit: " + meaning.unit());
    }
    addAliases(remarks, meaning);
    remarks.addList("Values: ", Words.pairs(meaning.values()));
    remarks.addList("Examples: ", meaning.examples());
    return remarks;
  }

  static void addAliases(Remarks remarks, Meaning meaning) {
    remarks.addList("Also called: ", meaning.aliases());
  }

  static String of(Term term) {
    String synonyms =
        term.synonyms().isEmpty() ? "" : " (also " + String.join(", ", term.synonyms()) + ")";
    return Remarks.join(
        List.of(
            (term.table() == null ? "General term: " : "Term: ")
                + term.term()
                + synonyms
                + " = "
                + term.definition(),
            term.column() == null ? sql(term.fragment()) : "Column: " + term.column()));
  }

  static String of(Rule rule) {
    String label = rule.table() == null ? "General rule: " : "Rule: ";
    return Remarks.join(List.of(label + rule.rule(), sql(rule.fragment())));
  }

  static String of(Example example) {
    Map<String, String> columns = example.resultColumns();
    return Remarks.join(
        List.of(
            "Example: " + example.question(),
            sql(example.sql()),
            columns.isEmpty() ? "" : "Gives: " + String.join("; ", Words.pairs(columns))));
  }

  /**
   * @param target the name to write after JOIN
   */
  static String of(Relationship join, String target) {
    String source =
        join.source() == Origin.INFERRED
            ? "inferred from names, " + Words.of(join.confidence()) + " confidence"
            : Words.of(join.source());
    String text =
        "Joins %s (%s, %s): [%s]"
            .formatted(target, Words.of(join.cardinality()), source, join.condition());
    return Remarks.join(List.of(text, Objects.requireNonNullElse(join.note(), "")));
  }

  static String of(Limits limits) {
    String beyond = limits.onOverflow() == Limits.Overflow.ERROR ? "is an error" : "is cut off";
    return "Row cap: a result of over %d rows %s, so aggregate or filter."
        .formatted(limits.maxRows(), beyond);
  }

  static String of(TimeAnchor anchor, LocalDate today) {
    MonthDay fiscal = anchor.fiscalYearStarts();
    String setting =
        "time zone %s; weeks start on %s%s"
            .formatted(
                anchor.zone(),
                anchor.weekStarts().getDisplayName(TextStyle.FULL, Locale.ENGLISH),
                fiscal == null ? "" : "; fiscal years on " + MONTH_AND_DAY.format(fiscal));
    return anchor.query() == null
        ? "Today is %s (%s). Count relative dates from that day.".formatted(today, setting)
        : ("Treat %s as today (%s). Count relative dates from that day,"
                + " never from CURRENT_DATE or the clock.")
            .formatted(today, setting);
  }

  static String lastMonth(String predicate) {
    return "Last month is [" + predicate + "]; other ranges are in rowlatch.periods.";
  }

  private static String sql(@Nullable String sql) {
    return sql == null ? "" : "SQL: [" + sql + "]";
  }
}
