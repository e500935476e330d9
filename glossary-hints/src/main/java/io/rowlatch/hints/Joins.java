package io.rowlatch.hints;

import io.rowlatch.hints.Relationship.Cardinality;
import io.rowlatch.hints.Relationship.Confidence;
import io.rowlatch.hints.Relationship.Origin;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ForeignKey;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Gathers the relationships among the tables that a set of roles sees. */
final class Joins {
  private final Map<RelationName, Relation> tables;
  private final Spelling spelling;
  private final Map<Link, Relationship> found = new LinkedHashMap<>();

  /** Columns whose target someone has stated, so that none is guessed for them. */
  private final Set<Place> settled = new HashSet<>();

  /**
   * @param tables cut down by {@link Outline}
   */
  Joins(Map<RelationName, Relation> tables, Spelling spelling) {
    this.tables = tables;
    this.spelling = spelling;
    for (Relation table : tables.values()) {
      for (ForeignKey key : table.foreignKeys()) {
        Link link = new Link(table.name(), key.columns(), key.target(), key.targetColumns());
        add(link, Origin.DECLARED, Confidence.CERTAIN, null, null);
      }
    }
  }

  /** One that repeats a declared key adds its note to it. */
  void addWritten(Link link, @Nullable Cardinality cardinality, @Nullable String note) {
    Relationship known = found.get(link);
    add(
        link,
        known == null ? Origin.GLOSSARY : known.source(),
        Confidence.CERTAIN,
        cardinality,
        note);
  }

  void addInferred(BiPredicate<RelationName, String> mayGuess) {
    JoinGuesser guesser = new JoinGuesser(tables.values());
    for (Relation table : tables.values()) {
      for (Column column : table.columns()) {
        if (!settled.contains(new Place(table.name(), column.name()))
            && mayGuess.test(table.name(), column.name())) {
          guesser
              .guess(table, column)
              .filter(guess -> !found.containsKey(reversed(guess.link())))
              .ifPresent(
                  guess -> add(guess.link(), Origin.INFERRED, guess.confidence(), null, null));
        }
      }
    }
  }

  List<Relationship> all() {
    return List.copyOf(found.values());
  }

  private static Link reversed(Link link) {
    return new Link(link.to(), link.toColumns(), link.from(), link.fromColumns());
  }

  private void add(
      Link link,
      Origin origin,
      Confidence confidence,
      @Nullable Cardinality stated,
      @Nullable String note) {
    link.fromColumns().forEach(column -> settled.add(new Place(link.from(), column)));
    found.put(
        link,
        new Relationship(
            link.from(),
            link.fromColumns(),
            link.to(),
            link.toColumns(),
            spelling.condition(link),
            origin,
            confidence,
            stated == null ? cardinality(link) : stated,
            withAlias(link, note)));
  }

  private static @Nullable String withAlias(Link link, @Nullable String note) {
    String alias = Spelling.targetAlias(link);
    if (alias.equals(link.to().name())) {
      return note;
    }
    String target = link.to().equals(link.from()) ? link.to().name() : link.to().toString();
    return Remarks.join(List.of(note == null ? "" : note, "Join " + target + " AS " + alias));
  }

  private Cardinality cardinality(Link link) {
    boolean fromOne = isUnique(Objects.requireNonNull(tables.get(link.from())), link.fromColumns());
    if (isUnique(Objects.requireNonNull(tables.get(link.to())), link.toColumns())) {
      return fromOne ? Cardinality.ONE_TO_ONE : Cardinality.MANY_TO_ONE;
    }
    return fromOne ? Cardinality.ONE_TO_MANY : Cardinality.MANY_TO_MANY;
  }

  static boolean isUnique(Relation table, List<String> columns) {
    return (!table.primaryKey().isEmpty() && columns.containsAll(table.primaryKey()))
        || table.indexes().stream()
            .anyMatch(index -> index.unique() && columns.containsAll(index.columns()));
  }
}
