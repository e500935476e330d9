package io.rowlatch.hints;

import io.rowlatch.hints.Glossary.Name;
import io.rowlatch.policy.Location;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.Suggestions;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Looks up the glossary's names in a catalog, and reports those that it lacks. */
final class Finder {
  private final Catalog catalog;
  private final String defaultSchema;
  private final Map<String, List<Relation>> byFoldedName;
  private final List<Problem> mismatches = new ArrayList<>();

  Finder(Catalog catalog, String defaultSchema) {
    this.catalog = catalog;
    this.defaultSchema = defaultSchema;
    byFoldedName =
        catalog.relations().values().stream()
            .collect(Collectors.groupingBy(relation -> Names.fold(relation.name().name())));
  }

  static String nameOf(RelationName table, String defaultSchema) {
    return table.schema().equals(defaultSchema) ? table.name() : table.toString();
  }

  List<Problem> mismatches() {
    return List.copyOf(mismatches);
  }

  Optional<Relation> table(Name name) {
    String typed = name.typed();
    int dot = typed.indexOf('.');
    Optional<Relation> found = table(defaultSchema, typed);
    if (found.isEmpty() && dot > 0) {
      found = table(typed.substring(0, dot), typed.substring(dot + 1));
    }
    if (found.isEmpty()) {
      List<String> known =
          catalog.relations().keySet().stream().map(table -> nameOf(table, defaultSchema)).toList();
      leaveOut(
          name.location(),
          "There is no table " + typed + "." + Suggestions.didYouMean(typed, known));
    }
    return found;
  }

  private Optional<Relation> table(String schema, String typed) {
    List<Relation> alike = byFoldedName.getOrDefault(Names.fold(typed), List.of());
    return Names.relation(Catalog.of(alike, catalog.routines()), schema, typed);
  }

  Optional<Column> column(Relation table, Name name) {
    Optional<Column> column = Names.column(table, name.typed());
    if (column.isEmpty()) {
      List<String> known = table.columns().stream().map(Column::name).toList();
      leaveOut(
          name.location(),
          "%s has no column %s.%s"
              .formatted(table.name(), name.typed(), Suggestions.didYouMean(name.typed(), known)));
    }
    return column;
  }

  /** Empty unless all are found. */
  Optional<List<String>> columns(Relation table, List<Name> names) {
    List<String> found =
        names.stream().flatMap(name -> column(table, name).stream()).map(Column::name).toList();
    return found.size() == names.size() ? Optional.of(found) : Optional.empty();
  }

  /** A column of this table, or {@code table.column}. */
  Optional<Place> place(Relation home, Name name) {
    String typed = name.typed();
    int dot = typed.lastIndexOf('.');
    boolean elsewhere = dot > 0 && Names.column(home, typed).isEmpty();
    Optional<Relation> table =
        elsewhere ? table(new Name(typed.substring(0, dot), name.location())) : Optional.of(home);
    Name column = elsewhere ? new Name(typed.substring(dot + 1), name.location()) : name;
    return table.flatMap(
        relation ->
            column(relation, column).map(found -> new Place(relation.name(), found.name())));
  }

  void leaveOut(Location location, Refusal refused) {
    leaveOut(location, refused.explanation().replace(location + ": ", ""));
  }

  void leaveOut(Location location, String reason) {
    mismatches.add(new Problem(location, reason + " This hint is left out."));
  }
}
