package io.rowlatch.policy.grant;

import io.rowlatch.policy.Location;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.Suggestions;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.rule.NamePattern;
import io.rowlatch.policy.rule.TablePattern;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A catalog arranged for finding tables by pattern and for walking inheritance. */
final class CatalogIndex {
  private record Folded(RelationName name, String schema, String table) {}

  private final Catalog catalog;
  private final NamePattern defaultSchema;
  private final List<Folded> all = new ArrayList<>();
  private final Set<String> schemas = new LinkedHashSet<>();
  private final Map<String, List<Folded>> byTable = new HashMap<>();
  private final Map<RelationName, List<RelationName>> children = new HashMap<>();
  private final Map<TablePattern, List<RelationName>> matches = new HashMap<>();
  private final Map<TablePattern, String> missingMessages = new HashMap<>();
  private final Map<RelationName, ColumnIndex> columns = new HashMap<>();

  CatalogIndex(Catalog catalog, String defaultSchema) {
    this.catalog = catalog;
    this.defaultSchema = NamePattern.exactly(defaultSchema);
    for (Relation relation : catalog.relations().values()) {
      RelationName name = relation.name();
      Folded folded = new Folded(name, Names.fold(name.schema()), Names.fold(name.name()));
      all.add(folded);
      schemas.add(name.schema());
      byTable.computeIfAbsent(folded.table(), table -> new ArrayList<>()).add(folded);
      for (RelationName parent : relation.parents()) {
        children.computeIfAbsent(parent, unseen -> new ArrayList<>()).add(name);
      }
    }
  }

  Relation relation(RelationName name) {
    return Objects.requireNonNull(catalog.relations().get(name));
  }

  boolean isView(RelationName name) {
    return relation(name).kind() == Relation.Kind.VIEW;
  }

  ColumnIndex columns(RelationName name) {
    return columns.computeIfAbsent(name, unseen -> new ColumnIndex(relation(name)));
  }

  /** Everything that matches in any case: the reading of a name that restricts. */
  List<RelationName> widely(TablePattern pattern) {
    return matches.computeIfAbsent(pattern, this::search);
  }

  private List<RelationName> search(TablePattern pattern) {
    NamePattern schema = schemaOf(pattern);
    NamePattern table = pattern.table();
    List<Folded> candidates =
        table.isExact() ? byTable.getOrDefault(table.foldedParts().get(0), List.of()) : all;
    return candidates.stream()
        .filter(
            folded -> schema.matchesFolded(folded.schema()) && table.matchesFolded(folded.table()))
        .map(Folded::name)
        .toList();
  }

  /** The reading of a name that opens: each exact part means one spelling. */
  List<RelationName> narrowly(TablePattern pattern, Location location) {
    List<RelationName> found = widely(pattern);
    NamePattern schema = schemaOf(pattern);
    if (schema.isExact() && !found.isEmpty()) {
      Collection<String> spellings =
          schemas.contains(schema.text()) ? List.of(schema.text()) : schemas;
      Optional<String> meant = meant(schema.text(), spellings, location);
      found = found.stream().filter(name -> meant.equals(Optional.of(name.schema()))).toList();
    }
    if (!pattern.table().isExact()) {
      return found;
    }
    Map<String, List<String>> bySchema = new LinkedHashMap<>();
    found.forEach(
        name ->
            bySchema.computeIfAbsent(name.schema(), unseen -> new ArrayList<>()).add(name.name()));
    List<RelationName> named = new ArrayList<>();
    bySchema.forEach(
        (in, tables) ->
            meant(pattern.table().text(), tables, location)
                .ifPresent(table -> named.add(new RelationName(in, table))));
    return named;
  }

  /** The spelling that was meant; an ambiguity is an error. */
  static Optional<String> meant(String typed, Collection<String> spellings, Location location) {
    List<String> found = Names.candidates(typed, spellings, spelling -> spelling);
    if (found.size() > 1) {
      throw new Problem(
              location,
              "'"
                  + typed
                  + "' could mean "
                  + String.join(" or ", found)
                  + ". Spell it in the same case as the database.")
          .toRefusal();
    }
    return found.stream().findFirst();
  }

  /** Says that nothing matches, and what nearly does. */
  String missing(TablePattern pattern) {
    return missingMessages.computeIfAbsent(pattern, this::describeMissing);
  }

  private String describeMissing(TablePattern pattern) {
    NamePattern schema = schemaOf(pattern);
    List<String> neighbours =
        widely(new TablePattern(pattern.schema(), new NamePattern("*", List.of("", "")))).stream()
            .map(RelationName::name)
            .toList();
    String suggestion = Suggestions.didYouMean(pattern.table().text(), neighbours);
    if (suggestion.isEmpty()) {
      suggestion =
          byTable.getOrDefault(Names.fold(pattern.table().text()), List.of()).stream()
              .findFirst()
              .map(elsewhere -> " Did you mean '" + elsewhere.name() + "'?")
              .orElse("");
    }
    return "No table matches " + schema + "." + pattern.table() + "." + suggestion;
  }

  /** Partitions and children of these tables, at any depth. */
  Set<RelationName> descendants(Collection<RelationName> tables) {
    Set<RelationName> found = new LinkedHashSet<>();
    Deque<RelationName> waiting = new ArrayDeque<>(tables);
    while (!waiting.isEmpty()) {
      for (RelationName child : children.getOrDefault(waiting.remove(), List.of())) {
        if (found.add(child)) {
          waiting.add(child);
        }
      }
    }
    return found;
  }

  private NamePattern schemaOf(TablePattern pattern) {
    return pattern.schema().orElse(defaultSchema);
  }
}
