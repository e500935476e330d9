package io.rowlatch.tools.pack;

import io.rowlatch.tools.pack.KnowledgePack.Column;
import io.rowlatch.tools.pack.KnowledgePack.Table;
import io.rowlatch.tools.pack.KnowledgePack.Term;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a pack to what some words are about. Each word picks the tables where it stands most
 * prominently, so "payments by customer" finds those two and not all that have a customer_id.
 */
final class PackSearch {
  static final int MAX_TABLES = 12;

  /** Where a word stands in a table, weakest first. */
  private enum Place {
    COLUMN_PROSE(1),
    TABLE_PROSE(2),
    PART_OF_COLUMN_NAME(3),
    COLUMN_NAME(4),
    PART_OF_NAME(5),
    NAME(6);

    final int weight;

    Place(int weight) {
      this.weight = weight;
    }
  }

  private final KnowledgePack pack;
  private final String words;
  private final List<List<String>> wanted;
  private final Set<String> asked;

  /** For each part of the words, the tables that have it, and where. */
  private final Map<String, Map<String, Place>> places = new LinkedHashMap<>();

  PackSearch(KnowledgePack pack, String words) {
    this.pack = pack;
    this.words = words;
    wanted = Words.in(words);
    asked = Words.foundIn(words);
    wanted.forEach(word -> word.forEach(part -> places.put(part, new LinkedHashMap<>())));
  }

  KnowledgePack narrow() {
    List<Term> terms = pack.terms().stream().filter(this::isAskedFor).toList();
    pack.tables().forEach(this::index);
    Map<String, Integer> scores = scores(terms);
    List<Table> ranked =
        pack.tables().stream()
            .filter(table -> scores.containsKey(table.name()))
            .sorted(Comparator.comparingInt(table -> -scores.getOrDefault(table.name(), 0)))
            .toList();
    List<Table> tables = ranked.stream().limit(MAX_TABLES).toList();
    Set<String> names = tables.stream().map(Table::name).collect(Collectors.toSet());
    return new KnowledgePack(
        pack.version(),
        pack.roles(),
        pack.fingerprint(),
        pack.today(),
        words,
        ranked.size() - tables.size(),
        pack.permissions(),
        tables,
        pack.joins().stream()
            .filter(join -> names.contains(join.from()) && names.contains(join.to()))
            .toList(),
        terms,
        pack.rules().stream()
            .filter(rule -> rule.table() == null || names.contains(rule.table()))
            .toList(),
        pack.examples().stream()
            .filter(example -> !example.tables().isEmpty() && names.containsAll(example.tables()))
            .toList(),
        List.of());
  }

  /** The words hold one of the term's names, or are all in one. */
  private boolean isAskedFor(Term term) {
    return Stream.concat(Stream.of(term.term()), term.synonyms().stream())
        .anyMatch(
            name ->
                isSpeltOut(name)
                    || (!wanted.isEmpty() && Words.foundIn(name).containsAll(places.keySet())));
  }

  private boolean isSpeltOut(String name) {
    Set<String> parts = Words.partsOf(name);
    return !parts.isEmpty() && asked.containsAll(parts);
  }

  private void index(Table table) {
    String name = table.name();
    Stream.concat(Stream.of(name, name.substring(name.indexOf('.') + 1)), table.aliases().stream())
        .forEach(alias -> note(name, alias, isSpeltOut(alias) ? Place.NAME : Place.PART_OF_NAME));
    note(name, table.comment(), Place.TABLE_PROSE);
    note(name, table.description(), Place.TABLE_PROSE);
    for (Column column : table.columns()) {
      Stream.of(List.of(column.name()), column.aliases(), column.values().values())
          .flatMap(Collection::stream)
          .forEach(
              alias ->
                  note(
                      name,
                      alias,
                      isSpeltOut(alias) ? Place.COLUMN_NAME : Place.PART_OF_COLUMN_NAME));
      note(name, column.comment(), Place.COLUMN_PROSE);
      note(name, column.description(), Place.COLUMN_PROSE);
    }
  }

  private void note(String table, @Nullable String text, Place place) {
    if (text == null) {
      return;
    }
    // A name of one character is no pair of the words, though they may hold it.
    boolean whole = place == Place.NAME || place == Place.COLUMN_NAME;
    for (String part : whole ? Words.partsOf(text) : Words.foundIn(text)) {
      if (whole || places.containsKey(part)) {
        places
            .computeIfAbsent(part, first -> new LinkedHashMap<>())
            .merge(table, place, BinaryOperator.maxBy(Comparator.naturalOrder()));
      }
    }
  }

  /**
   * Words are taken from the most telling down. One that a table found earlier also has, such as
   * "name", is about that table, and brings in no other unless it is that other's own name.
   */
  private Map<String, Integer> scores(List<Term> terms) {
    Map<String, Integer> scores = new HashMap<>();
    Set<String> explained = new HashSet<>();
    for (Term term : terms) {
      if (term.table() != null) {
        scores.put(term.table(), Place.NAME.weight);
        Stream.concat(Stream.of(term.term()), term.synonyms().stream())
            .filter(this::isSpeltOut)
            .forEach(name -> explained.addAll(Words.partsOf(name)));
      }
    }
    record Hit(String part, Place best, Map<String, Place> tables) {}
    List<Hit> hits =
        places.entrySet().stream()
            .filter(entry -> !entry.getValue().isEmpty())
            .map(
                entry ->
                    new Hit(
                        entry.getKey(),
                        Collections.max(entry.getValue().values()),
                        entry.getValue()))
            .sorted(
                Comparator.comparing(Hit::best)
                    .reversed()
                    .thenComparingInt(hit -> hit.tables().size()))
            .toList();
    for (Hit hit : hits) {
      boolean covered =
          hit.best() != Place.NAME
              && (explained.contains(hit.part())
                  || hit.tables().entrySet().stream()
                      .anyMatch(
                          entry ->
                              entry.getValue() == hit.best()
                                  && scores.containsKey(entry.getKey())));
      hit.tables()
          .forEach(
              (table, place) -> {
                if (scores.containsKey(table) || (!covered && place == hit.best())) {
                  scores.merge(table, place.weight, Integer::sum);
                }
              });
    }
    return scores;
  }
}
