package io.rowlatch.hints;

import io.rowlatch.hints.Relationship.Origin;
import io.rowlatch.policy.Limits;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.Knowledge.Topic;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses what goes into each table's remarks for one set of roles, and in what order. */
final class TableRemarks {
  /** What belongs to no table may take one part in so many of each table's remarks. */
  private static final int GENERAL_SHARE = 3;

  /** Dates that questions are seldom about. */
  private static final Pattern BOOKKEEPING =
      Pattern.compile("(?i)updat|modif|delet|birth|更新|修改|删除|出生");

  private record Line(Topic topic, Dated<String> text) {}

  /** A table's remarks on any day. */
  record Writer(boolean needsDay, Function<@Nullable LocalDate, String> text) {}

  private final @Nullable TimeAnchor anchor;
  private final Spelling spelling;
  private final String rowCap;
  private final int limit;
  private final Map<RelationName, List<Line>> rules = new HashMap<>();
  private final Map<RelationName, List<Line>> others = new HashMap<>();

  /** The general rules and terms, dealt out so that each table carries one page of them. */
  private final List<List<Line>> pages = new ArrayList<>(List.of(new ArrayList<>()));

  private final Set<Topic> generalTopics = EnumSet.noneOf(Topic.class);
  private int lastPageChars;
  private int nextPage;

  /**
   * @param anchor null if these roles may not know it
   */
  TableRemarks(@Nullable TimeAnchor anchor, Spelling spelling, Limits limits, int limit) {
    this.anchor = anchor;
    this.spelling = spelling;
    this.rowCap = Wording.of(limits);
    this.limit = limit;
  }

  void add(VisibleSchema.Contents contents, String defaultSchema) {
    for (Dated<Rule> rule : contents.rules()) {
      file(rules, rule.onAnyDay().table(), new Line(Topic.RULES, rule.map(Wording::of)));
    }
    for (Dated<Term> term : contents.terms()) {
      file(others, term.onAnyDay().table(), new Line(Topic.GLOSSARY, term.map(Wording::of)));
    }
    // Most clients list declared keys themselves, so those are the first to go.
    contents.relationships().stream()
        .sorted(Comparator.comparing(join -> join.source() == Origin.DECLARED))
        .forEach(
            join -> {
              String target = Finder.nameOf(join.to(), defaultSchema);
              Dated<String> text = new Dated<>(false, any -> Wording.of(join, target));
              file(others, join.from(), new Line(Topic.RELATIONSHIPS, text));
            });
    for (Dated<Example> example : contents.examples()) {
      List<RelationName> tables = example.onAnyDay().tables();
      Line line = new Line(Topic.EXAMPLES, example.map(Wording::of));
      file(others, tables.isEmpty() ? null : tables.get(0), line);
    }
  }

  private void file(
      Map<RelationName, List<Line>> byTable, @Nullable RelationName table, Line line) {
    if (table != null) {
      byTable.computeIfAbsent(table, any -> new ArrayList<>()).add(line);
      return;
    }
    int chars = line.text().onAnyDay().length();
    if (lastPageChars > 0 && lastPageChars + chars > limit / GENERAL_SHARE) {
      pages.add(new ArrayList<>());
      lastPageChars = 0;
    }
    pages.get(pages.size() - 1).add(line);
    lastPageChars += chars;
    generalTopics.add(line.topic());
  }

  /**
   * @param clear whether a column is neither masked nor deprecated
   */
  Writer writer(
      Relation table, Meaning meaning, @Nullable String chosenDate, Predicate<String> clear) {
    List<Column> dates =
        table.columns().stream()
            .filter(column -> Notes.isDate(column) || column.name().equals(chosenDate))
            .toList();
    TimeAnchor stated = dates.isEmpty() ? null : anchor;
    Optional<Column> sample =
        dates.stream()
            .filter(column -> clear.test(column.name()))
            .min(
                Comparator.comparing((Column column) -> !column.name().equals(chosenDate))
                    .thenComparing(column -> BOOKKEEPING.matcher(column.name()).find()));
    List<Line> lines = new ArrayList<>(rules.getOrDefault(table.name(), List.of()));
    lines.addAll(pages.get(nextPage++ % pages.size()));
    lines.addAll(others.getOrDefault(table.name(), List.of()));
    return new Writer(
        stated != null || lines.stream().anyMatch(line -> line.text().needsDay()),
        today -> {
          Remarks remarks = new Remarks();
          remarks.addProse(meaning.comment());
          remarks.addProse(meaning.description());
          if (stated != null && today != null) {
            remarks.add(Topic.PERIODS, Wording.of(stated, today));
            sample.ifPresent(
                column -> remarks.add(Topic.PERIODS, lastMonth(column, stated, today)));
          }
          remarks.add(Topic.WHOAMI, rowCap);
          Wording.addAliases(remarks, meaning);
          for (Line line : lines) {
            line.text().on(today).ifPresent(text -> remarks.add(line.topic(), text));
          }
          if (pages.size() > 1) {
            generalTopics.forEach(remarks::pointTo);
          }
          return remarks.within(limit);
        });
  }

  private String lastMonth(Column column, TimeAnchor stated, LocalDate today) {
    Periods.Days days = new Periods(stated).previous(1, Periods.Unit.MONTH).from(today);
    return Wording.lastMonth(spelling.within(column, days, stated.zone()));
  }
}
