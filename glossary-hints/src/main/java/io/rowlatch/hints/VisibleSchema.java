package io.rowlatch.hints;

import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that a set of roles may know of a database: catalog, grants and hints, put together.
 * Thread-safe. Wherever a method takes {@code today}, that is the time anchor's day; null leaves
 * out all that depends on it.
 */
public final class VisibleSchema {
  static final Comparator<RelationName> BY_NAME =
      Comparator.comparing(RelationName::schema).thenComparing(RelationName::name);

  /** The glossary's entries that these roles may know. */
  record Entries(List<Dated<Term>> terms, List<Dated<Rule>> rules, List<Dated<Example>> examples) {}

  private record Described(@Nullable LocalDate today, List<Relation> relations) {}

  private final Map<RelationName, VisibleTable> tables;
  private final Entries entries;
  private final List<Relationship> relationships;
  private final @Nullable TimeAnchor anchor;
  private final String defaultSchema;
  private volatile @Nullable Described latest;

  /**
   * @param anchor null if these roles may not know it
   */
  VisibleSchema(
      Map<RelationName, VisibleTable> tables,
      Entries entries,
      List<Relationship> relationships,
      @Nullable TimeAnchor anchor,
      String defaultSchema) {
    this.tables = Collections.unmodifiableMap(tables);
    this.entries = entries;
    this.relationships = relationships;
    this.anchor = anchor;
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
    return table.schema().equals(defaultSchema) ? table.name() : table.toString();
  }

  /** If not, no day is needed, and one that is given is ignored. */
  public boolean knowsAnchor() {
    return anchor != null;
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
    return Dated.on(today, entries.terms());
  }

  public List<Rule> rules(@Nullable LocalDate today) {
    return Dated.on(today, entries.rules());
  }

  public List<Example> examples(@Nullable LocalDate today) {
    return Dated.on(today, entries.examples());
  }

  public List<Period> periods(@Nullable LocalDate today) {
    return List.of();
  }

  /** Declared keys, the glossary's joins, then those inferred from names. */
  public List<Relationship> relationships() {
    return relationships;
  }
}
