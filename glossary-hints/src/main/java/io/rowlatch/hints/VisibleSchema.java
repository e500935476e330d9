package io.rowlatch.hints;

import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that a set of roles may know of a database: catalog, grants and hints, put together.
 * Thread-safe. Wherever a method takes {@code today}, that is the time anchor's day; null leaves
 * out all that depends on it.
 *
 * <p>Words are looked up exactly, ignoring case and width, and never by similarity: a wrong
 * definition is worse than none.
 */
public final class VisibleSchema {
  /** The hints that these roles may know, besides those of tables and columns. */
  record Contents(
      List<Dated<Term>> terms,
      List<Dated<Rule>> rules,
      List<Dated<Example>> examples,
      List<Dated<Period>> periods,
      List<Relationship> relationships) {}

  private record Described(@Nullable LocalDate today, List<Relation> relations) {}

  /** What each word means, by its key. */
  private record Lexicon(
      Map<String, Dated<Term>> terms,
      Map<String, Dated<Period>> periods,
      Map<String, Set<Place>> places) {}

  private final Map<RelationName, VisibleTable> tables;
  private final Contents contents;
  private final boolean knowsAnchor;
  private final String defaultSchema;
  private volatile @Nullable Described latest;
  private volatile @Nullable Lexicon lexicon;

  VisibleSchema(
      Map<RelationName, VisibleTable> tables,
      Contents contents,
      boolean knowsAnchor,
      String defaultSchema) {
    this.tables = Collections.unmodifiableMap(tables);
    this.contents = contents;
    this.knowsAnchor = knowsAnchor;
    this.defaultSchema = defaultSchema;
  }

  /** In order of schema and name. */
  public Map<RelationName, VisibleTable> tables() {
    return tables;
  }

  /** The schemas that hold a visible table, in order. */
  public List<String> schemas() {
    return tables.keySet().stream().map(RelationName::schema).distinct().toList();
  }

  /** A table's name, with its schema unless that is the default one. */
  public String nameOf(RelationName table) {
    return Finder.nameOf(table, defaultSchema);
  }

  /** If not, no day is needed, and one that is given is ignored. */
  public boolean knowsAnchor() {
    return knowsAnchor;
  }

  /** Each table cut down to what these roles may know, with its remarks as comments. */
  public List<Relation> relations(@Nullable LocalDate today) {
    Described known = latest;
    if (known == null || !Objects.equals(known.today(), today)) {
      known =
          new Described(
              today, tables.values().stream().map(table -> table.relation(today)).toList());
      latest = known;
    }
    return known.relations();
  }

  public List<Term> terms(@Nullable LocalDate today) {
    return on(today, contents.terms());
  }

  public List<Rule> rules(@Nullable LocalDate today) {
    return on(today, contents.rules());
  }

  public List<Example> examples(@Nullable LocalDate today) {
    return on(today, contents.examples());
  }

  public List<Period> periods(@Nullable LocalDate today) {
    return on(today, contents.periods());
  }

  /** Declared keys, the glossary's joins, then those inferred from names. */
  public List<Relationship> relationships() {
    return contents.relationships();
  }

  /** The term with this name or synonym. */
  public Optional<Term> term(String word, @Nullable LocalDate today) {
    return Optional.ofNullable(lexicon().terms().get(Words.key(word)))
        .flatMap(term -> term.on(today));
  }

  /** The period with this name or synonym. */
  public Optional<Period> period(String word, @Nullable LocalDate today) {
    return Optional.ofNullable(lexicon().periods().get(Words.key(word)))
        .flatMap(period -> period.on(today));
  }

  /** The tables and columns with this name or alias. */
  public List<Place> places(String word) {
    return List.copyOf(lexicon().places().getOrDefault(Words.key(word), Set.of()));
  }

  private Lexicon lexicon() {
    Lexicon known = lexicon;
    if (known == null) {
      known =
          new Lexicon(
              index(contents.terms(), term -> Words.all(term.term(), term.synonyms())),
              index(contents.periods(), period -> Words.all(period.name(), period.synonyms())),
              indexPlaces());
      lexicon = known;
    }
    return known;
  }

  private static <T> Map<String, Dated<T>> index(
      List<Dated<T>> hints, Function<T, List<String>> wordsOf) {
    Map<String, Dated<T>> byWord = new HashMap<>();
    for (Dated<T> hint : hints) {
      wordsOf.apply(hint.onAnyDay()).forEach(word -> byWord.put(Words.key(word), hint));
    }
    return byWord;
  }

  private Map<String, Set<Place>> indexPlaces() {
    Map<String, Set<Place>> byWord = new HashMap<>();
    for (VisibleTable table : tables.values()) {
      table
          .meanings()
          .forEach(
              (place, meaning) -> {
                String name = Objects.requireNonNullElse(place.column(), table.name().name());
                for (String word : Words.all(name, meaning.aliases())) {
                  byWord.computeIfAbsent(Words.key(word), any -> new LinkedHashSet<>()).add(place);
                }
              });
    }
    return byWord;
  }

  private static <T> List<T> on(@Nullable LocalDate today, List<Dated<T>> hints) {
    return hints.stream().flatMap(hint -> hint.on(today).stream()).toList();
  }
}
