package io.rowlatch.rewriter.listing;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.Knowledge;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.lex.Tokens;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The ways in which an engine lets SQL ask about the schema. */
public abstract class CatalogSql {
  /**
   * A statement such as DESCRIBE, as a SELECT on listings. The SELECT is checked like any other.
   *
   * @param table the schema and name of a table that must exist, or null
   */
  public record Translation(String sql, @Nullable RelationName table) {}

  /** A function or cast that is answered by looking its arguments up. */
  public record Lookup(Function<Described, String> beforeArguments, String afterArguments) {}

  private final Map<RelationName, Listing> listings = new HashMap<>();

  protected CatalogSql(List<Listing> catalogs) {
    catalogs.forEach(this::add);
    for (Knowledge.Topic topic : Knowledge.Topic.values()) {
      Listing.Builder<List<@Nullable String>> listing =
          Listing.of(
              Ascii.lower(topic.name()), described -> described.knowledge().rowsOf(topic).stream());
      List<String> columns = topic.columns();
      IntStream.range(0, columns.size())
          .forEach(i -> listing.text(columns.get(i), row -> row.get(i)));
      add(listing.in("rowlatch"));
    }
  }

  private void add(Listing listing) {
    listings.put(listing.relation().name(), listing);
  }

  /** Listings are named in lower case, and found in any. */
  public final @Nullable Listing find(String schema, String name) {
    return listings.get(new RelationName(Ascii.lower(schema), Ascii.lower(name)));
  }

  public final List<String> namesIn(String schema) {
    return listings.keySet().stream()
        .filter(name -> name.schema().equals(Ascii.lower(schema)))
        .map(RelationName::name)
        .sorted()
        .toList();
  }

  /** A SELECT that gives exactly these rows. Values are strings, numbers, booleans or null. */
  public abstract String select(List<Column> columns, List<List<@Nullable Object>> rows);

  /** Null if the statement is not one of the engine's own ways to ask. */
  public @Nullable Translation translate(Tokens tokens, List<String> searchPath) {
    return null;
  }

  public @Nullable Lookup function(String name, String label) {
    return null;
  }

  /** {@code operand} is null where its type is not known. */
  public @Nullable Lookup cast(String type, @Nullable ColumnType operand, String label) {
    return null;
  }

  /** {@code VALUES} as most engines write it; with no rows, one of NULLs for a WHERE to drop. */
  protected static String values(
      int width, List<List<@Nullable Object>> rows, Function<Object, String> literal) {
    StringJoiner values = new StringJoiner(", ", "(VALUES ", ")");
    for (List<@Nullable Object> row : rows) {
      StringJoiner cells = new StringJoiner(", ", "(", ")");
      row.forEach(cell -> cells.add(cell == null ? "NULL" : literal.apply(cell)));
      values.add(cells.toString());
    }
    return rows.isEmpty()
        ? "(VALUES (" + String.join(", ", Collections.nCopies(width, "NULL")) + ")) v WHERE 0 = 1"
        : values + " v";
  }
}
