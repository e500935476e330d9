package io.rowlatch.hints;

import io.rowlatch.hints.Glossary.ColumnNote;
import io.rowlatch.hints.Glossary.Name;
import io.rowlatch.hints.Glossary.TableNote;
import io.rowlatch.hints.Glossary.TermNote;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.Suggestions;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A glossary's entries, by the tables and columns of one catalog. */
final class Notes {
  private final Catalog catalog;
  private final String defaultSchema;
  private final Consumer<Problem> mismatches;
  private final Map<RelationName, TableNote> tables = new HashMap<>();
  private final Map<RelationName, Map<String, ColumnNote>> columns = new HashMap<>();
  private final Map<RelationName, List<TermNote>> terms = new LinkedHashMap<>();

  /** Entries for names that the catalog lacks are reported and left out. */
  Notes(Glossary glossary, Catalog catalog, String defaultSchema, Consumer<Problem> mismatches) {
    this.catalog = catalog;
    this.defaultSchema = defaultSchema;
    this.mismatches = mismatches;
    for (TableNote note : glossary.tables()) {
      find(note.name()).ifPresent(relation -> add(relation, note));
    }
    for (TermNote term : glossary.terms()) {
      find(term.table())
          .ifPresent(
              relation ->
                  terms.computeIfAbsent(relation.name(), any -> new ArrayList<>()).add(term));
    }
  }

  @Nullable TableNote table(RelationName table) {
    return tables.get(table);
  }

  @Nullable ColumnNote column(RelationName table, String column) {
    return columns.getOrDefault(table, Map.of()).get(column);
  }

  Map<RelationName, List<TermNote>> terms() {
    return terms;
  }

  private void add(Relation relation, TableNote note) {
    if (tables.putIfAbsent(relation.name(), note) != null) {
      leaveOut(note.name(), "An earlier entry describes " + relation.name() + ".");
      return;
    }
    Map<String, ColumnNote> byName = new HashMap<>();
    for (ColumnNote columnNote : note.columns()) {
      Name name = columnNote.name();
      Optional<Column> column = Names.column(relation, name.typed());
      if (column.isEmpty()) {
        leaveOut(
            name,
            relation.name()
                + " has no such column."
                + Suggestions.didYouMean(
                    name.typed(), relation.columns().stream().map(Column::name).toList()));
      } else if (byName.putIfAbsent(column.get().name(), columnNote) != null) {
        leaveOut(name, "An earlier entry describes this column.");
      }
    }
    columns.put(relation.name(), byName);
  }

  private Optional<Relation> find(Name name) {
    String typed = name.typed();
    int dot = typed.indexOf('.');
    Optional<Relation> found = Names.relation(catalog, defaultSchema, typed);
    if (found.isEmpty() && dot > 0) {
      found = Names.relation(catalog, typed.substring(0, dot), typed.substring(dot + 1));
    }
    if (found.isEmpty()) {
      List<String> known =
          catalog.relations().keySet().stream()
              .map(table -> table.schema().equals(defaultSchema) ? table.name() : table.toString())
              .toList();
      leaveOut(name, "There is no table " + typed + "." + Suggestions.didYouMean(typed, known));
    }
    return found;
  }

  private void leaveOut(Name name, String reason) {
    mismatches.accept(new Problem(name.location(), reason + " This hint is left out."));
  }
}
