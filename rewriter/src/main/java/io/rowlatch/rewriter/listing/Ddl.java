package io.rowlatch.rewriter.listing;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ForeignKey;
import io.rowlatch.policy.catalog.Index;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.dialect.SqlWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Definitions written anew from what a caller may know; the stored text would show the rest. */
public record Ddl(SqlWriter writer) {
  public String names(List<String> columns) {
    return columns.stream().map(writer::name).collect(Collectors.joining(", ", "(", ")"));
  }

  /** The name, type and NOT NULL. */
  public String column(Column column) {
    String notNull = column.details().nullable() ? "" : " NOT NULL";
    return (writer.name(column.name()) + " " + column.type().sql()).strip() + notNull;
  }

  /** The primary key, the unique keys and the foreign keys. */
  public List<String> keys(Relation table) {
    List<String> keys = new ArrayList<>();
    if (!table.primaryKey().isEmpty()) {
      keys.add("PRIMARY KEY " + names(table.primaryKey()));
    }
    table.indexes().stream()
        .filter(index -> index.unique() && !index.primary())
        .forEach(index -> keys.add("UNIQUE " + names(index.columns())));
    table.foreignKeys().forEach(key -> keys.add(reference(table, key)));
    return keys;
  }

  public String reference(Relation table, ForeignKey key) {
    RelationName target = key.target();
    String name =
        target.schema().equals(table.name().schema())
            ? writer.name(target.name())
            : writer.name(target);
    return "FOREIGN KEY "
        + names(key.columns())
        + " REFERENCES "
        + name
        + " "
        + names(key.targetColumns());
  }

  public String heading(Relation table) {
    return (table.kind() == Relation.Kind.VIEW ? "CREATE VIEW " : "CREATE TABLE ")
        + writer.name(table.name().name());
  }

  public String index(Index index, String table) {
    return (index.unique() ? "CREATE UNIQUE INDEX " : "CREATE INDEX ")
        + writer.name(index.name())
        + " ON "
        + table
        + " "
        + names(index.columns());
  }
}
