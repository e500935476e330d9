package io.rowlatch.rewriter.dialect.sqlite;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.dialect.Vocabulary;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.LiteralKind;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.listing.CatalogSql;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** How SQLite reads SQL. It has one mode. */
enum SqliteSyntax implements Syntax {
  INSTANCE;

  private static final Set<String> ROW_NUMBERS = Set.of("rowid", "oid", "_rowid_");
  private static final Vocabulary VOCABULARY =
      Vocabulary.load(SqliteSyntax.class, "grammar.txt", "functions.txt");
  private static final Set<Trait> TRAITS =
      EnumSet.of(
          Trait.FLAT_JOINS,
          Trait.CROSS_JOIN_TAKES_CONDITION,
          Trait.STRING_ALIASES,
          Trait.STRINGS_AND_NAMES_MIX,
          Trait.TRUTH_WORDS_ARE_NAMES,
          Trait.IN_TAKES_TABLE,
          Trait.CTES_ALWAYS_RECURSIVE,
          Trait.RECURSIVE_CTES_SEE_AHEAD,
          Trait.ALIASES_IN_EXPRESSIONS,
          Trait.LABELS_FROM_TEXT,
          Trait.CORRELATED_DERIVED_TABLES);

  @Override
  public Tokens lex(Lexer.Input input) {
    return new SqliteLexer(input).read();
  }

  @Override
  public Vocabulary vocabulary() {
    return VOCABULARY;
  }

  @Override
  public SqlWriter writer() {
    return SqliteWriter.INSTANCE;
  }

  @Override
  public CatalogSql catalogSql() {
    return SqliteCatalogSql.INSTANCE;
  }

  @Override
  public boolean has(Trait trait) {
    return TRAITS.contains(trait);
  }

  @Override
  public String relationKey(String name) {
    return Ascii.lower(name);
  }

  @Override
  public String columnKey(String name) {
    return Ascii.lower(name);
  }

  /** Any value compares with any other. */
  @Override
  public boolean comparesQuietly(ColumnType column, LiteralKind literal) {
    return true;
  }

  @Override
  public boolean comparesQuietly(ColumnType left, ColumnType right) {
    return true;
  }

  @Override
  public boolean isRowNumber(String name) {
    return ROW_NUMBERS.contains(columnKey(name));
  }

  @Override
  public Optional<Column> rowNumberColumn(Relation table) {
    return table.primaryKey().size() != 1
        ? Optional.empty()
        : table
            .column(table.primaryKey().get(0))
            .filter(column -> column.type().sql().equalsIgnoreCase("INTEGER"));
  }
}
