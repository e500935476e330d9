package io.rowlatch.rewriter.dialect.sqlite;

import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnDetails;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.dialect.CatalogBuilder;
import io.rowlatch.rewriter.dialect.Listings;
import io.rowlatch.rewriter.dialect.Listings.KeyFacts;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.Tokens;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Every table's columns and keys, as sqlite-jdbc lists those of one. That driver finds keys in
 * CREATE TABLE with patterns, which can take whole columns for a key's name; here they are lexed.
 */
final class SqliteListings {
  private static final String DEFINITIONS =
      "SELECT name, sql FROM main.sqlite_master WHERE type = 'table' AND sql LIKE '%@words%'";

  private static final String RULES =
      """
      SELECT t.name, k.id, k.on_update, k.on_delete
      FROM main.sqlite_master t, pragma_foreign_key_list(t.name, 'main') k
      WHERE t.type = 'table' AND k.seq = 0
      """;

  private static final int UNLIMITED = 2_000_000_000;
  private static final Pattern INTEGER = Pattern.compile("INT|BOOL");
  private static final Pattern TEXT = Pattern.compile("CHAR|CLOB|TEXT|BLOB");
  private static final Pattern FLOAT = Pattern.compile("REAL|FLOA|DOUB|DEC|NUM");
  private static final Pattern SIZE =
      Pattern.compile("\\(\\s*(\\d{1,9})\\s*(?:,\\s*(\\d{1,9})\\s*)?\\)");

  private record Type(int code, String name, int size, int digits) {}

  /** The names of a table's constraints; the foreign keys' are in the order of their ids. */
  private record KeyNames(@Nullable String primary, List<String> foreign) {
    static final KeyNames NONE = new KeyNames(null, List.of());
  }

  private record Reference(int id, int onUpdate, int onDelete) {}

  private SqliteListings() {}

  static Optional<List<List<@Nullable Object>>> of(
      Listings.Topic topic, Connection connection, Catalog catalog, String schema)
      throws SQLException {
    Listings listings = new Listings(catalog, schema, any -> Collections.nCopies(2, null));
    return switch (topic) {
      case TABLES -> Optional.empty();
      case COLUMNS -> Optional.of(columns(listings, connection));
      case PRIMARY_KEYS -> {
        Function<RelationName, KeyNames> names = keyNames(connection, "constraint%primary");
        yield Optional.of(
            listings.primaryKeys(table -> names.apply(table).primary(), Comparator.naturalOrder()));
      }
      case IMPORTED_KEYS -> Optional.of(importedKeys(listings, connection));
    };
  }

  private static List<List<@Nullable Object>> columns(Listings listings, Connection connection)
      throws SQLException {
    Set<String> counting = definitionsWith("autoincrement", connection).keySet();
    Map<String, Type> types = new HashMap<>();
    return listings.columns(
        (table, column) ->
            describe(
                column,
                types.computeIfAbsent(column.type().sql(), SqliteListings::type),
                counting.contains(table.name().name())
                    && table.primaryKey().indexOf(column.name()) == 0));
  }

  /** The position and the remarks are left to the caller, who alone knows them. */
  private static List<@Nullable Object> describe(Column column, Type type, boolean counts) {
    ColumnDetails details = column.details();
    return Arrays.asList(
        type.code(),
        type.name(),
        type.size(),
        UNLIMITED,
        type.digits(),
        10,
        details.nullable() ? DatabaseMetaData.columnNullable : DatabaseMetaData.columnNoNulls,
        null,
        details.defaultValue(),
        0,
        0,
        UNLIMITED,
        0,
        yesOrNo(details.nullable()),
        null,
        null,
        null,
        null,
        yesOrNo(counts),
        yesOrNo(details.engineFacts().containsKey(SqliteCatalog.GENERATED)));
  }

  private static Type type(String declared) {
    String upper = declared.toUpperCase(Locale.ROOT);
    boolean integer = INTEGER.matcher(upper).find();
    boolean whole = integer || TEXT.matcher(upper).find();
    boolean floating = !whole && FLOAT.matcher(upper).find();
    int code = integer ? Types.INTEGER : floating ? Types.FLOAT : Types.VARCHAR;
    String name = upper.split("\\(", 2)[0].strip();
    Matcher size = SIZE.matcher(upper);
    if (!size.find()) {
      return new Type(code, name, UNLIMITED, whole ? 0 : 10);
    }
    int digits = size.group(2) == null ? 0 : Integer.parseInt(size.group(2));
    return new Type(code, name, Integer.parseInt(size.group(1)) + digits, digits);
  }

  private static String yesOrNo(boolean truth) {
    return truth ? "YES" : "NO";
  }

  private static List<List<@Nullable Object>> importedKeys(Listings listings, Connection connection)
      throws SQLException {
    Function<RelationName, KeyNames> names = keyNames(connection, "constraint");
    Map<String, Reference> references = new HashMap<>();
    CatalogBuilder.query(
        connection,
        RULES,
        row ->
            references.put(
                SqliteCatalog.keyName(row.getString(1), row.getInt(2)),
                new Reference(
                    row.getInt(2),
                    Listings.rule(row.getString(3)),
                    Listings.rule(row.getString(4)))));
    return listings.importedKeys(
        (table, key) -> {
          Reference reference = references.get(key.name());
          if (reference == null) {
            return null;
          }
          List<String> foreign = names.apply(table).foreign();
          return new KeyFacts(
              reference.onUpdate(),
              reference.onDelete(),
              reference.id() < foreign.size() ? foreign.get(reference.id()) : "",
              Objects.requireNonNullElse(names.apply(key.target()).primary(), ""));
        },
        DatabaseMetaData.importedKeyInitiallyDeferred);
  }

  /** Only the definitions that hold the words are worth lexing. */
  private static Function<RelationName, KeyNames> keyNames(Connection connection, String words)
      throws SQLException {
    Map<String, KeyNames> names = new HashMap<>();
    definitionsWith(words, connection).forEach((table, sql) -> names.put(table, keyNamesIn(sql)));
    return table -> names.getOrDefault(table.name(), KeyNames.NONE);
  }

  private static KeyNames keyNamesIn(String createTable) {
    Tokens tokens = SqliteSyntax.INSTANCE.lex(new Lexer.Input(createTable, null, false));
    String primary = null;
    String pending = "";
    List<String> foreign = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.get(i).is("references")) {
        foreign.add(pending);
        pending = "";
      } else if (tokens.get(i).is("constraint") && tokens.get(i + 4).is("(")) {
        if (tokens.get(i + 2).is("primary")) {
          primary = tokens.get(i + 1).unquoted();
        } else if (tokens.get(i + 2).is("foreign")) {
          pending = tokens.get(i + 1).unquoted();
        }
      }
    }
    Collections.reverse(foreign);
    return new KeyNames(primary, foreign);
  }

  private static Map<String, String> definitionsWith(String words, Connection connection)
      throws SQLException {
    Map<String, String> byTable = new HashMap<>();
    CatalogBuilder.query(
        connection,
        DEFINITIONS.replace("@words", words),
        row -> byTable.put(row.getString(1), row.getString(2)));
    return byTable;
  }
}
