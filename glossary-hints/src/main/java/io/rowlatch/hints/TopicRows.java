package io.rowlatch.hints;

import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.identity.Identity;
import io.rowlatch.rewriter.Knowledge.Topic;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lays out what a caller may know as the rows of the {@code rowlatch} relations. */
public final class TopicRows {
  private final VisibleSchema schema;
  private final Supplier<@Nullable LocalDate> today;

  /**
   * @param today asked only by the topics that depend on it
   */
  public TopicRows(VisibleSchema schema, Supplier<@Nullable LocalDate> today) {
    this.schema = schema;
    this.today = today;
  }

  public List<List<@Nullable String>> of(Topic topic, Identity caller, Policy policy) {
    return switch (topic) {
      case GLOSSARY -> rows(schema.terms(today.get()), this::term);
      case RULES -> rows(schema.rules(today.get()), this::rule);
      case EXAMPLES -> rows(schema.examples(today.get()), TopicRows::example);
      case PERIODS -> rows(schema.periods(today.get()), TopicRows::period);
      case RELATIONSHIPS -> rows(schema.relationships(), this::relationship);
      case NOTES -> notes();
      case WHOAMI -> List.of(whoami(caller, policy));
    };
  }

  private List<@Nullable String> term(Term term) {
    return row(
        term.term(),
        list(term.synonyms()),
        term.definition(),
        nameOf(term.table()),
        term.fragment(),
        term.column());
  }

  private List<@Nullable String> rule(Rule rule) {
    return row(rule.rule(), nameOf(rule.table()), rule.fragment());
  }

  private static List<@Nullable String> example(Example example) {
    return row(example.question(), example.sql(), pairs(example.resultColumns()));
  }

  private static List<@Nullable String> period(Period period) {
    return row(
        period.name(),
        list(period.synonyms()),
        period.startsAt().toString(),
        period.endsBefore().toString());
  }

  private List<@Nullable String> relationship(Relationship join) {
    return row(
        nameOf(join.from()),
        list(join.fromColumns()),
        nameOf(join.to()),
        list(join.toColumns()),
        join.condition(),
        Words.of(join.source()),
        Words.of(join.confidence()),
        Words.of(join.cardinality()),
        join.note());
  }

  /** What remarks say of each table and column, with no limit on length. */
  private List<List<@Nullable String>> notes() {
    List<List<@Nullable String>> rows = new ArrayList<>();
    for (VisibleTable table : schema.tables().values()) {
      table
          .meanings()
          .forEach(
              (place, meaning) -> {
                String column = place.column();
                String note = Wording.of(meaning, column != null && table.isMasked(column)).whole();
                if (!note.isEmpty()) {
                  rows.add(row(nameOf(place.table()), column, note));
                }
              });
    }
    return rows;
  }

  private List<@Nullable String> whoami(Identity caller, Policy policy) {
    Map<String, String> attributes = new TreeMap<>();
    for (String name : policy.attributes().keySet()) {
      if (!name.equals("subject")) {
        valuesOf(caller, name).ifPresent(values -> attributes.put(name, values));
      }
    }
    return row(
        caller.subject(),
        list(caller.roles()),
        pairs(attributes),
        Long.toString(policy.limitsFor(caller.roles()).maxRows()),
        Objects.toString(today.get(), null));
  }

  private static Optional<String> valuesOf(Identity caller, String attribute) {
    try {
      return Optional.of(list(caller.valuesOf(attribute).stream().map(String::valueOf).toList()));
    } catch (Refusal notInTheToken) {
      return Optional.empty();
    }
  }

  private @Nullable String nameOf(@Nullable RelationName table) {
    return table == null ? null : schema.nameOf(table);
  }

  private static String pairs(Map<String, String> labels) {
    return String.join("; ", Words.pairs(labels));
  }

  private static String list(Collection<String> words) {
    return String.join(", ", words);
  }

  private static List<@Nullable String> row(@Nullable String... values) {
    return Arrays.asList(values);
  }

  private static <T> List<List<@Nullable String>> rows(
      List<T> items, Function<T, List<@Nullable String>> asRow) {
    return items.stream().map(asRow).toList();
  }
}
