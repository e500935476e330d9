package io.rowlatch.rewriter.dialect;

import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ForeignKey;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import java.sql.DatabaseMetaData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows of {@link DatabaseMetaData} for a whole schema, where the vendor's driver can only be
 * asked about one table at a time. Each row has the columns that JDBC prescribes.
 */
public final class Listings {
  /** The listings that clients ask for table by table. */
  public enum Topic {
    TABLES,
    COLUMNS,
    PRIMARY_KEYS,
    IMPORTED_KEYS
  }

  /** What a listing says of a foreign key besides its columns. */
  public record KeyFacts(
      int onUpdate, int onDelete, @Nullable String name, @Nullable String targetKeyName) {}

  private final List<Relation> relations;
  private final Function<String, List<@Nullable String>> qualifiers;

  /**
   * Lists one schema of a catalog.
   *
   * @param qualifiers gives JDBC's catalog and schema for a {@link RelationName}'s schema
   */
  public Listings(
      Catalog catalog, String schema, Function<String, List<@Nullable String>> qualifiers) {
    this.relations =
        catalog.relations().values().stream()
            .filter(relation -> relation.name().schema().equals(schema))
            .toList();
    this.qualifiers = qualifiers;
  }

  /** The constant of {@link DatabaseMetaData} for the words after ON DELETE. */
  public static int rule(String words) {
    return switch (words) {
      case "CASCADE" -> DatabaseMetaData.importedKeyCascade;
      case "SET NULL" -> DatabaseMetaData.importedKeySetNull;
      case "SET DEFAULT" -> DatabaseMetaData.importedKeySetDefault;
      case "RESTRICT" -> DatabaseMetaData.importedKeyRestrict;
      default -> DatabaseMetaData.importedKeyNoAction;
    };
  }

  /** The function gives a row's values from DATA_TYPE on. */
  public List<List<@Nullable Object>> columns(
      BiFunction<Relation, Column, List<@Nullable Object>> describe) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (Relation table : relations) {
      for (Column column : table.columns()) {
        List<@Nullable Object> row = naming(table.name(), column.name());
        row.addAll(describe.apply(table, column));
        rows.add(row);
      }
    }
    return rows;
  }

  public List<List<@Nullable Object>> primaryKeys(
      Function<RelationName, @Nullable String> keyName, Comparator<String> columnOrder) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (Relation table : relations) {
      for (String column : table.primaryKey().stream().sorted(columnOrder).toList()) {
        List<@Nullable Object> row = naming(table.name(), column);
        row.add(table.primaryKey().indexOf(column) + 1);
        row.add(keyName.apply(table.name()));
        rows.add(row);
      }
    }
    return rows;
  }

  /** A key with no facts has been dropped since the catalog was read. */
  public List<List<@Nullable Object>> importedKeys(
      BiFunction<RelationName, ForeignKey, @Nullable KeyFacts> factsOf, int deferrability) {
    record Pair(ForeignKey key, int index, KeyFacts facts) {}
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (Relation table : relations) {
      List<Pair> pairs = new ArrayList<>();
      for (ForeignKey key : table.foreignKeys()) {
        KeyFacts facts = factsOf.apply(table.name(), key);
        for (int index = 0; facts != null && index < key.columns().size(); index++) {
          pairs.add(new Pair(key, index, facts));
        }
      }
      pairs.sort(
          Comparator.<Pair, String>comparing(pair -> pair.key().target().schema())
              .thenComparing(pair -> pair.key().target().name())
              .thenComparingInt(Pair::index));
      for (Pair pair : pairs) {
        ForeignKey key = pair.key();
        KeyFacts facts = pair.facts();
        List<@Nullable Object> row = naming(key.target(), key.targetColumns().get(pair.index()));
        row.addAll(naming(table.name(), key.columns().get(pair.index())));
        row.addAll(List.of(pair.index() + 1, facts.onUpdate(), facts.onDelete()));
        row.add(facts.name());
        row.add(facts.targetKeyName());
        row.add(deferrability);
        rows.add(row);
      }
    }
    return rows;
  }

  private List<@Nullable Object> naming(RelationName table, String column) {
    List<@Nullable Object> row = new ArrayList<>(qualifiers.apply(table.schema()));
    row.add(table.name());
    row.add(column);
    return row;
  }
}
