package io.rowlatch.rewriter.listing;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ForeignKey;
import io.rowlatch.policy.catalog.Index;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.Knowledge;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A caller's {@link Knowledge}, laid out as the rows that catalogs are made of. */
public final class Described {
  /** Above the numbers that an engine gives to its own objects. */
  private static final int FIRST_ID = 100_000;

  /** Each {@code id} is made up from what the caller may see, and so tells of nothing else. */
  public record SchemaRow(String name, int id) {}

  public record TableRow(Relation relation, SchemaRow schema, int id) {
    public String name() {
      return relation.name().name();
    }

    public boolean isView() {
      return relation.kind() == Relation.Kind.VIEW;
    }

    /** The place of a column, from 1. */
    public int positionOf(String column) {
      return relation.columns().stream().map(Column::name).toList().indexOf(column) + 1;
    }
  }

  public record ColumnRow(TableRow table, Column column, int position) {
    public @Nullable String fact(String key) {
      return column.details().engineFacts().get(key);
    }
  }

  public record IndexRow(TableRow table, Index index, int id) {}

  /**
   * A constraint.
   *
   * @param reference set for a foreign key
   */
  public record KeyRow(
      TableRow table,
      String name,
      boolean primary,
      List<String> columns,
      @Nullable ForeignKey reference,
      int id) {
    public String type() {
      return reference != null ? "FOREIGN KEY" : primary ? "PRIMARY KEY" : "UNIQUE";
    }

    /** Something of a foreign key; null for any other. */
    public <T> @Nullable T ofReference(Function<ForeignKey, T> part) {
      return reference == null ? null : part.apply(reference);
    }
  }

  /** One column of a key or an index, counted from 0. */
  public record Member<T>(T of, String column, int index) {}

  private final Knowledge knowledge;
  private final List<String> searchPath;
  private final Map<String, SchemaRow> schemas = new LinkedHashMap<>();
  private final Map<RelationName, TableRow> tables = new LinkedHashMap<>();
  private final List<IndexRow> indexes = new ArrayList<>();
  private final List<KeyRow> keys = new ArrayList<>();
  private boolean laidOut;
  private int nextId = FIRST_ID;

  public Described(Knowledge knowledge, List<String> searchPath) {
    this.knowledge = knowledge;
    this.searchPath = searchPath;
  }

  public Knowledge knowledge() {
    return knowledge;
  }

  public List<String> searchPath() {
    return searchPath;
  }

  private Described laidOut() {
    if (!laidOut) {
      laidOut = true;
      knowledge.relations().forEach(this::add);
    }
    return this;
  }

  private void add(Relation relation) {
    SchemaRow schema =
        schemas.computeIfAbsent(relation.name().schema(), name -> new SchemaRow(name, nextId++));
    TableRow table = new TableRow(relation, schema, nextId++);
    tables.put(relation.name(), table);
    String primaryName = table.name() + "_pkey";
    for (Index index : relation.indexes()) {
      indexes.add(new IndexRow(table, index, nextId++));
      primaryName = index.primary() ? index.name() : primaryName;
    }
    if (!relation.primaryKey().isEmpty()) {
      keys.add(new KeyRow(table, primaryName, true, relation.primaryKey(), null, nextId++));
    }
    for (Index index : relation.indexes()) {
      if (index.unique() && !index.primary()) {
        keys.add(new KeyRow(table, index.name(), false, index.columns(), null, nextId++));
      }
    }
    for (ForeignKey key : relation.foreignKeys()) {
      String name = Objects.requireNonNullElse(key.name(), table.name() + "_fkey" + nextId);
      keys.add(new KeyRow(table, name, false, key.columns(), key, nextId++));
    }
  }

  public Stream<SchemaRow> schemas() {
    return laidOut().schemas.values().stream();
  }

  public Stream<TableRow> tables() {
    return laidOut().tables.values().stream();
  }

  /** The table that a visible foreign key refers to, which is visible too. */
  public TableRow target(ForeignKey key) {
    return Objects.requireNonNull(laidOut().tables.get(key.target()));
  }

  public Stream<ColumnRow> columns() {
    return tables().flatMap(Described::columnsOf);
  }

  public static Stream<ColumnRow> columnsOf(TableRow table) {
    List<Column> columns = table.relation().columns();
    return IntStream.range(0, columns.size())
        .mapToObj(i -> new ColumnRow(table, columns.get(i), i + 1));
  }

  public Stream<IndexRow> indexes() {
    return laidOut().indexes.stream();
  }

  public Stream<KeyRow> keys() {
    return laidOut().keys.stream();
  }

  public Stream<Member<KeyRow>> keyColumns() {
    return keys().flatMap(key -> members(key, key.columns()));
  }

  public Stream<Member<IndexRow>> indexColumns() {
    return indexes().flatMap(index -> members(index, index.index().columns()));
  }

  private static <T> Stream<Member<T>> members(T of, List<String> columns) {
    return IntStream.range(0, columns.size()).mapToObj(i -> new Member<>(of, columns.get(i), i));
  }
}
