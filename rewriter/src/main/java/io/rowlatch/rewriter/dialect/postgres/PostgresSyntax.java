package io.rowlatch.rewriter.dialect.postgres;

import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.dialect.Vocabulary;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.LiteralKind;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.listing.CatalogSql;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;

/** How PostgreSQL reads SQL. */
record PostgresSyntax(String database, boolean standardStrings) implements Syntax {
  private static final int LONGEST_NAME_BYTES = 63;
  private static final Pattern POSITION = Pattern.compile("\\n\\s*Position: \\d+");
  private static final Vocabulary VOCABULARY =
      Vocabulary.load(PostgresSyntax.class, "grammar.txt", "functions.txt");
  private static final Set<Trait> TRAITS =
      EnumSet.of(
          Trait.RECURSIVE_CTES_SEE_AHEAD,
          Trait.ROWS_ARE_VALUES,
          Trait.ANY_FUNCTION_IN_FROM,
          Trait.KEYS_LOST_IN_SUBQUERIES,
          Trait.CORRELATED_DERIVED_TABLES,
          Trait.LIMIT_TAKES_EXPRESSIONS);

  @Override
  public Tokens lex(Lexer.Input input) {
    return new PostgresLexer(input, standardStrings).read();
  }

  @Override
  public Vocabulary vocabulary() {
    return VOCABULARY;
  }

  @Override
  public SqlWriter writer() {
    return PostgresWriter.INSTANCE;
  }

  @Override
  public CatalogSql catalogSql() {
    return PostgresCatalogSql.of(database);
  }

  @Override
  public boolean has(Trait trait) {
    return TRAITS.contains(trait);
  }

  @Override
  public String nameOf(Token token) {
    String name =
        token.kind() == Token.Kind.QUOTED_NAME ? token.unquoted() : Ascii.lower(token.text());
    byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
    if (bytes.length <= LONGEST_NAME_BYTES) {
      return name;
    }
    // The server cuts a long name, though never inside a character.
    int length = LONGEST_NAME_BYTES;
    while ((bytes[length] & 0xC0) == 0x80) {
      length--;
    }
    return new String(bytes, 0, length, StandardCharsets.UTF_8);
  }

  @Override
  public String relationKey(String name) {
    return name;
  }

  @Override
  public String columnKey(String name) {
    return name;
  }

  @Override
  public String databaseName() {
    return database;
  }

  @Override
  public String builtInSchema() {
    return "pg_catalog";
  }

  @Override
  public boolean comparesQuietly(ColumnType column, LiteralKind literal) {
    // A string takes the column's type before any row is read.
    return (literal.isText() && column.family() != ColumnType.Family.OTHER)
        || Syntax.super.comparesQuietly(column, literal);
  }

  @Override
  public boolean matchesQuietly(ColumnType column) {
    // Before version 18, LIKE fails on the first row that has a nondeterministic collation.
    return column.collation() == null && Syntax.super.matchesQuietly(column);
  }

  @Override
  public String scrub(String databaseMessage, String callerSql) {
    // The position counts characters of the rewritten text.
    return Syntax.super.scrub(POSITION.matcher(databaseMessage).replaceAll(""), callerSql);
  }
}
