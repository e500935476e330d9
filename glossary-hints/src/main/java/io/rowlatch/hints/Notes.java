package io.rowlatch.hints;

import io.rowlatch.hints.Glossary.ColumnNote;
import io.rowlatch.hints.Glossary.JoinNote;
import io.rowlatch.hints.Glossary.Name;
import io.rowlatch.hints.Glossary.TableNote;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType.Family;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a glossary says of the tables, columns and joins of one catalog. */
final class Notes {
  record OnColumn(Meaning meaning, @Nullable Place replacement, boolean inferJoins) {
    static final OnColumn NONE = new OnColumn(Meaning.NONE, null, true);
  }

  record OnTable(Meaning meaning, @Nullable String dateColumn, Map<String, OnColumn> columns) {
    static final OnTable NONE = new OnTable(Meaning.NONE, null, Map.of());

    OnColumn column(String name) {
      return columns.getOrDefault(name, OnColumn.NONE);
    }
  }

  record Join(Link link, JoinNote written) {}

  private final Finder finder;
  private final Map<RelationName, OnTable> tables = new HashMap<>();
  private final List<Join> joins = new ArrayList<>();

  Notes(Glossary glossary, Finder finder) {
    this.finder = finder;
    for (TableNote note : glossary.tables) {
      finder.table(note.name()).ifPresent(relation -> add(relation, note));
    }
    for (JoinNote note : glossary.joins) {
      Optional<Relation> from = finder.table(note.from());
      Optional<Relation> to = finder.table(note.to());
      if (from.isPresent() && to.isPresent()) {
        add(from.get(), to.get(), note);
      }
    }
  }

  OnTable table(RelationName table) {
    return tables.getOrDefault(table, OnTable.NONE);
  }

  List<Join> joins() {
    return joins;
  }

  static boolean isDate(Column column) {
    Family family = column.type().family();
    return family == Family.DATE || family == Family.TIMESTAMP;
  }

  private void add(Relation relation, TableNote note) {
    if (tables.containsKey(relation.name())) {
      finder.leaveOut(
          note.name().location(), "An earlier entry describes " + relation.name() + ".");
      return;
    }
    Map<String, OnColumn> columns = new HashMap<>();
    for (ColumnNote written : note.columns()) {
      Optional<Column> column = finder.column(relation, written.name());
      if (column.isPresent()
          && columns.putIfAbsent(column.get().name(), onColumn(relation, written)) != null) {
        finder.leaveOut(written.name().location(), "An earlier entry describes this column.");
      }
    }
    tables.put(
        relation.name(),
        new OnTable(note.meaning(), dateColumn(relation, note.dateColumn()), columns));
  }

  private OnColumn onColumn(Relation relation, ColumnNote note) {
    Name replacement = note.replacement();
    return new OnColumn(
        note.meaning(),
        replacement == null ? null : finder.place(relation, replacement).orElse(null),
        note.inferJoins());
  }

  private @Nullable String dateColumn(Relation relation, @Nullable Name name) {
    Column column = name == null ? null : finder.column(relation, name).orElse(null);
    if (name == null || column == null) {
      return null;
    }
    if (!isDate(column) && column.type().family() != Family.TEXT) {
      finder.leaveOut(
          name.location(),
          "%s is %s; a date column holds dates, timestamps or ISO text."
              .formatted(column.name(), column.type().sql()));
      return null;
    }
    return column.name();
  }

  private void add(Relation from, Relation to, JoinNote note) {
    Optional<List<String>> left = finder.columns(from, note.fromColumns());
    Optional<List<String>> right =
        note.toColumns().isEmpty()
            ? Optional.of(to.primaryKey())
            : finder.columns(to, note.toColumns());
    if (left.isEmpty() || right.isEmpty()) {
      return;
    }
    if (left.get().size() == right.get().size()) {
      joins.add(new Join(new Link(from.name(), left.get(), to.name(), right.get()), note));
    } else {
      finder.leaveOut(
          note.to().location(),
          "%s cannot pair up with %s of %s. Give as many 'to_columns' as 'from_columns'."
              .formatted(left.get(), right.get(), to.name()));
    }
  }
}
