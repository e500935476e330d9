package io.rowlatch.hints;

import io.rowlatch.hints.Relationship.Confidence;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.ColumnType.Family;
import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Infers joins from names. It sees only what the caller does, so hidden tables change nothing, and
 * where there are two readings it gives none.
 */
final class JoinGuesser {
  record Guess(Link link, Confidence confidence) {}

  /** A column's name as a thing and a kind of key: {@code customer} and {@code id}. */
  private record Reference(List<String> thing, String suffix) {}

  private record Key(String schema, String name) {}

  /** A table under its name less the first words. */
  private record Prefixed(Relation table, String prefix) {}

  private static final Set<String> SUFFIXES = Set.of("id", "code", "no", "编号", "代码", "编码");
  private static final Set<String> COPIES =
      Set.of("tmp", "temp", "bak", "backup", "old", "copy", "archive", "stg", "staging");
  private static final int MOST_PREFIX_WORDS = 2;

  /** Shorter words end in "id" by chance: paid, valid, grid. */
  private static final int SHORTEST_GLUED_THING = 4;

  private final Map<Key, List<Relation>> byName = new HashMap<>();
  private final Map<Key, List<Relation>> bySpelledOutName = new HashMap<>();
  private final Map<Key, List<Prefixed>> byLastWords = new HashMap<>();
  private final Map<String, List<Relation>> inAnySchema = new HashMap<>();
  private final Map<RelationName, Map<String, List<Column>>> columns = new HashMap<>();
  private final Map<String, String> spellings = new HashMap<>();

  JoinGuesser(Collection<Relation> tables) {
    for (Relation table : tables) {
      String schema = table.name().schema();
      List<String> words = NameWords.of(table.name().name());
      add(byName, new Key(schema, NameWords.joined(words)), table);
      add(bySpelledOutName, new Key(schema, NameWords.spelledOut(words)), table);
      add(inAnySchema, NameWords.joined(words), table);
      for (int cut = 1; cut < words.size() && cut <= MOST_PREFIX_WORDS; cut++) {
        List<String> prefix = words.subList(0, cut);
        if (Collections.disjoint(prefix, COPIES)) {
          Key rest = new Key(schema, NameWords.spelledOut(words.subList(cut, words.size())));
          add(byLastWords, rest, new Prefixed(table, NameWords.joined(prefix)));
        }
      }
    }
  }

  private static <K, V> void add(Map<K, List<V>> index, K key, V value) {
    index.computeIfAbsent(key, any -> new ArrayList<>()).add(value);
  }

  Optional<Guess> guess(Relation from, Column column) {
    Reference reference = reference(column.name());
    if (reference == null) {
      return Optional.empty();
    }
    String schema = from.name().schema();
    String thing = NameWords.joined(reference.thing());
    String spelledOut = NameWords.spelledOut(reference.thing());
    List<Relation> targets = named(byName, schema, thing);
    Confidence confidence = targets.isEmpty() ? Confidence.MEDIUM : Confidence.HIGH;
    if (targets.isEmpty()) {
      targets = named(bySpelledOutName, schema, spelledOut);
    }
    if (targets.isEmpty()) {
      targets = prefixed(from, spelledOut);
    }
    if (targets.isEmpty()) {
      targets = few(NameWords.tableNames(thing).stream().map(inAnySchema::get));
    }
    if (targets.size() != 1 || targets.get(0).name().equals(from.name())) {
      return Optional.empty();
    }
    Relation to = targets.get(0);
    return keyOf(to, reference)
        .filter(key -> Joins.isUnique(to, List.of(key.name())) && fits(column.type(), key.type()))
        .map(key -> new Link(from.name(), List.of(column.name()), to.name(), List.of(key.name())))
        .map(link -> new Guess(link, confidence));
  }

  private static @Nullable Reference reference(String column) {
    if (SUFFIXES.stream().noneMatch(Names.fold(column)::endsWith)) {
      return null;
    }
    List<String> words = NameWords.of(column);
    String last = words.get(words.size() - 1);
    if (words.size() > 1) {
      return SUFFIXES.contains(last)
          ? new Reference(words.subList(0, words.size() - 1), last)
          : null;
    }
    // An engine that folds names turns customerId into customerid.
    int length = last.length() - "id".length();
    return last.endsWith("id") && length >= SHORTEST_GLUED_THING
        ? new Reference(List.of(last.substring(0, length)), "id")
        : null;
  }

  private static <T> List<T> named(Map<Key, List<T>> index, String schema, String thing) {
    return few(NameWords.tableNames(thing).stream().map(name -> index.get(new Key(schema, name))));
  }

  /** Two are enough to tell that there is no single one. */
  private static <T> List<T> few(Stream<@Nullable List<T>> lists) {
    return lists.filter(Objects::nonNull).flatMap(List::stream).limit(2).toList();
  }

  /**
   * A prefix that names a table says whose it is: payment_type is no target for customer.type_id.
   */
  private List<Relation> prefixed(Relation from, String thing) {
    String schema = from.name().schema();
    List<Prefixed> found = named(byLastWords, schema, thing);
    if (found.size() == 1) {
      List<Relation> owners = named(byName, schema, found.get(0).prefix());
      if (!owners.isEmpty() && !owners.get(0).name().equals(from.name())) {
        return List.of();
      }
    }
    return found.stream().map(Prefixed::table).toList();
  }

  /** The target's column of the same name, else the one that is named for its kind alone. */
  private Optional<Column> keyOf(Relation table, Reference reference) {
    Map<String, List<Column>> byWords =
        columns.computeIfAbsent(
            table.name(),
            any -> table.columns().stream().collect(Collectors.groupingBy(this::spelledOut)));
    String suffix = reference.suffix();
    return Stream.of(
            NameWords.spelledOut(reference.thing()) + suffix,
            NameWords.joined(reference.thing()) + suffix,
            suffix)
        .map(byWords::get)
        .filter(Objects::nonNull)
        .findFirst()
        .filter(found -> found.size() == 1)
        .map(found -> found.get(0));
  }

  /** Many tables share their columns' names. */
  private String spelledOut(Column column) {
    return spellings.computeIfAbsent(
        column.name(), name -> NameWords.spelledOut(NameWords.of(name)));
  }

  /** Text of two collations may not be comparable at all. */
  private static boolean fits(ColumnType column, ColumnType key) {
    Family family = column.family();
    return family == key.family()
        && switch (family) {
          case INTEGER, DECIMAL, UUID -> true;
          case TEXT -> Objects.equals(column.collation(), key.collation());
          case OTHER -> column.sql().equalsIgnoreCase(key.sql());
          case FLOAT, BOOLEAN, DATE, TIMESTAMP -> false;
        };
  }
}
