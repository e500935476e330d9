package io.rowlatch.rewriter.dialect;

import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ForeignKey;
import io.rowlatch.policy.catalog.Index;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.catalog.Routines;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the rows of a dialect's catalog queries into a {@link Catalog}. */
public final class CatalogBuilder {
  /** Takes one row of a query. */
  @FunctionalInterface
  public interface RowReader {
    void read(ResultSet row) throws SQLException;
  }

  private record Draft(
      Relation.Kind kind,
      @Nullable String comment,
      List<Column> columns,
      List<String> primaryKey,
      Map<String, ForeignKey> foreignKeys,
      List<RelationName> parents,
      Map<String, Index> indexes) {}

  private final Map<RelationName, Draft> drafts = new LinkedHashMap<>();

  public static void query(Connection connection, String sql, RowReader reader)
      throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.setEscapeProcessing(false);
      try (ResultSet rows = statement.executeQuery(sql)) {
        while (rows.next()) {
          reader.read(rows);
        }
      }
    }
  }

  /** Reads a query whose rows each hold a schema, a table and a number. */
  public static Map<RelationName, Long> numbers(Connection connection, String sql)
      throws SQLException {
    Map<RelationName, Long> numbers = new LinkedHashMap<>();
    query(connection, sql, row -> numbers.put(nameIn(row), row.getLong(3)));
    return numbers;
  }

  /** The relation that a row's first two columns name. */
  public static RelationName nameIn(ResultSet row) throws SQLException {
    return new RelationName(row.getString(1), row.getString(2));
  }

  /** The wanted ones of the schemas that a query lists, as the inside of {@code IN (...)}. */
  public static String wantedSchemas(
      Connection connection, String sql, Predicate<String> wanted, SqlWriter writer)
      throws SQLException {
    StringJoiner list = new StringJoiner(", ").setEmptyValue("''");
    query(
        connection,
        sql,
        row -> {
          if (wanted.test(row.getString(1))) {
            list.add(writer.string(row.getString(1)));
          }
        });
    return list.toString();
  }

  /** The row has the relation's name, whether it is a table, and its comment. */
  public void addRelation(ResultSet row) throws SQLException {
    Relation.Kind kind = row.getBoolean(3) ? Relation.Kind.TABLE : Relation.Kind.VIEW;
    addRelation(nameIn(row), kind, row.getString(4));
  }

  public void addRelation(RelationName name, Relation.Kind kind, @Nullable String comment) {
    drafts.putIfAbsent(
        name,
        new Draft(
            kind,
            comment,
            new ArrayList<>(),
            new ArrayList<>(),
            new LinkedHashMap<>(),
            new ArrayList<>(),
            new TreeMap<>()));
  }

  public void addColumn(RelationName name, Column column) {
    change(name, draft -> draft.columns().add(column));
  }

  public void addKeyColumn(RelationName name, String column) {
    change(name, draft -> draft.primaryKey().add(column));
  }

  public void addParent(RelationName name, RelationName parent) {
    change(name, draft -> draft.parents().add(parent));
  }

  /** Adds the next pair of columns to the foreign key that {@code key} identifies. */
  public void addReference(
      RelationName name, String key, String column, RelationName target, String targetColumn) {
    ForeignKey pair = new ForeignKey(List.of(column), target, List.of(targetColumn), key);
    change(name, draft -> draft.foreignKeys().merge(key, pair, CatalogBuilder::joined));
  }

  /**
   * Adds the next column to a key; the row has its name, the column, and the target's schema, table
   * and column, which are null for the primary key.
   */
  public void addKeyPart(ResultSet row) throws SQLException {
    if (row.getString(6) == null) {
      addKeyColumn(nameIn(row), row.getString(4));
    } else {
      RelationName target = new RelationName(row.getString(5), row.getString(6));
      addReference(nameIn(row), row.getString(3), row.getString(4), target, row.getString(7));
    }
  }

  /** Adds the next column to an index; the row has its name, the column, unique and primary. */
  public void addIndexColumn(ResultSet row) throws SQLException {
    Index next =
        new Index(
            row.getString(3), List.of(row.getString(4)), row.getBoolean(5), row.getBoolean(6));
    change(nameIn(row), draft -> draft.indexes().merge(next.name(), next, CatalogBuilder::joined));
  }

  private static Index joined(Index start, Index rest) {
    List<String> columns =
        Stream.concat(start.columns().stream(), rest.columns().stream()).toList();
    return new Index(start.name(), columns, start.unique(), start.primary());
  }

  private static ForeignKey joined(ForeignKey start, ForeignKey rest) {
    return new ForeignKey(
        Stream.concat(start.columns().stream(), rest.columns().stream()).toList(),
        start.target(),
        Stream.concat(start.targetColumns().stream(), rest.targetColumns().stream()).toList(),
        start.name());
  }

  /** A relation made between two of the queries has no draft, and waits for the next reading. */
  private void change(RelationName name, Consumer<Draft> change) {
    Draft draft = drafts.get(name);
    if (draft != null) {
      change.accept(draft);
    }
  }

  public Catalog build(Routines routines) {
    List<Relation> relations = new ArrayList<>();
    drafts.forEach(
        (name, draft) ->
            relations.add(
                new Relation(
                    name,
                    draft.kind(),
                    List.copyOf(draft.columns()),
                    List.copyOf(draft.primaryKey()),
                    List.copyOf(draft.foreignKeys().values()),
                    List.copyOf(draft.parents()),
                    draft.comment(),
                    List.copyOf(draft.indexes().values()))));
    return Catalog.of(relations, routines);
  }
}
