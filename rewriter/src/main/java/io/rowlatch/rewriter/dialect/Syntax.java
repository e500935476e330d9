package io.rowlatch.rewriter.dialect;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.LiteralKind;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.listing.CatalogSql;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One engine in one lexing mode: how it reads SQL, and how SQL is written for it. Implementations
 * are values, so that connections in the same mode share plans.
 */
public interface Syntax {
  Tokens lex(Lexer.Input input);

  Vocabulary vocabulary();

  SqlWriter writer();

  boolean has(Trait trait);

  CatalogSql catalogSql();

  /** Where a bare name is looked for when no schema of the search path has it. */
  default String catalogSchema() {
    return Objects.requireNonNullElse(builtInSchema(), "");
  }

  /** The name that a token stands for, after the engine's own folding. */
  default String nameOf(Token token) {
    return token.unquoted();
  }

  /** Two names of schemas, tables or their aliases are the same if their keys are. */
  String relationKey(String name);

  /** Two names of columns, functions or their aliases are the same if their keys are. */
  String columnKey(String name);

  /** Whether the engine surely finds a column of this name by the names that share its key. */
  default boolean keepsColumnName(String name) {
    return true;
  }

  /** The name that may stand before a schema's, on an engine that has three levels. */
  default @Nullable String databaseName() {
    return null;
  }

  /** The schema that holds the built-in functions and types, on an engine that has one. */
  default @Nullable String builtInSchema() {
    return null;
  }

  /** Whether comparing such a column with such a literal can neither fail nor warn on any row. */
  default boolean comparesQuietly(ColumnType column, LiteralKind literal) {
    if (literal == LiteralKind.NULL) {
      return true;
    }
    return switch (column.family()) {
      case INTEGER, DECIMAL, FLOAT ->
          literal == LiteralKind.INTEGER
              || literal == LiteralKind.DECIMAL
              || literal == LiteralKind.BOOLEAN;
      case BOOLEAN -> literal == LiteralKind.BOOLEAN;
      case TEXT -> literal.isText();
      case DATE, TIMESTAMP -> literal == LiteralKind.DATE_TEXT || literal == LiteralKind.MOMENT;
      case UUID, OTHER -> false;
    };
  }

  /** Whether comparing two such columns can neither fail nor warn on any row. */
  default boolean comparesQuietly(ColumnType left, ColumnType right) {
    return left.family() == right.family()
        && left.family() != ColumnType.Family.OTHER
        && Objects.equals(left.collation(), right.collation());
  }

  /** Whether LIKE with a plain pattern can neither fail nor warn on any row of such a column. */
  default boolean matchesQuietly(ColumnType column) {
    return column.family() == ColumnType.Family.TEXT;
  }

  /**
   * Whether MIN, MAX and ROLLUP give such a column of a flattened subquery the type, and so the
   * value, that they give it in a table.
   */
  default boolean keepsTypeWhenFlattened(ColumnType column) {
    return true;
  }

  /** Whether the name is one that the engine gives to a row's own number. */
  default boolean isRowNumber(String name) {
    return false;
  }

  /** The column that holds a row's own number, if the table has one. */
  default Optional<Column> rowNumberColumn(Relation table) {
    return Optional.empty();
  }

  /**
   * Takes filter and mask text out of a database's error or warning. Every piece of such text
   * starts with one of the guard's own aliases, so the quotation that holds one is cut.
   */
  default String scrub(String databaseMessage, String callerSql) {
    int alias = databaseMessage.indexOf(SqlWriter.ALIAS_PREFIX);
    if (alias < 0) {
      return databaseMessage;
    }
    int quote = databaseMessage.indexOf('\'');
    return databaseMessage.substring(0, quote >= 0 ? Math.min(quote, alias) : alias)
        + "(text from the access policy)";
  }
}
