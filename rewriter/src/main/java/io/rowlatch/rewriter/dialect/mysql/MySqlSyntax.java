package io.rowlatch.rewriter.dialect.mysql;

import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.dialect.Vocabulary;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.listing.CatalogSql;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How MySQL or MariaDB reads SQL under one {@code sql_mode}. */
record MySqlSyntax(
    boolean mariaDb,
    boolean ansiQuotes,
    boolean backslashEscapes,
    boolean pipesConcatenate,
    boolean notBindsTightly,
    boolean tablesIgnoreCase)
    implements Syntax {

  private static final int LONGEST_NAME = 64;
  private static final Map<Boolean, Vocabulary> VOCABULARIES = new ConcurrentHashMap<>();
  private static final Pattern NEAR = Pattern.compile("(?s)(.*? near ')(.*)' at line \\d+");
  private static final Set<Trait> TRAITS =
      EnumSet.of(
          Trait.CROSS_JOIN_TAKES_CONDITION,
          Trait.STRING_ALIASES,
          Trait.COMPOUND_STRINGS,
          Trait.ALIASES_IN_EXPRESSIONS,
          Trait.CALLS_DEPEND_ON_SPELLING,
          Trait.LABELS_FROM_TEXT,
          Trait.LABELS_KEEP_SPELLING);

  @Override
  public Tokens lex(Lexer.Input input) {
    return new MySqlLexer(input, this).read();
  }

  @Override
  public Vocabulary vocabulary() {
    return VOCABULARIES.computeIfAbsent(
        mariaDb,
        maria ->
            maria
                ? Vocabulary.load(
                    MySqlSyntax.class,
                    "grammar.txt",
                    "mariadb-grammar.txt",
                    "mariadb-functions.txt")
                : Vocabulary.load(MySqlSyntax.class, "grammar.txt", "functions.txt"));
  }

  @Override
  public SqlWriter writer() {
    return new MySqlWriter(backslashEscapes);
  }

  @Override
  public CatalogSql catalogSql() {
    return MySqlCatalogSql.of(this);
  }

  @Override
  public boolean has(Trait trait) {
    return TRAITS.contains(trait)
        || (trait == Trait.FRAGILE_SEMI_JOINS && !mariaDb)
        || (trait == Trait.FRAGILE_SHARED_CTES && !mariaDb)
        || (trait == Trait.RECURSIVE_CTES_SEE_AHEAD && mariaDb)
        || (trait == Trait.CTE_NAMES_IGNORE_CASE && mariaDb)
        || (trait == Trait.VALUES_LABELLED_FROM_TEXT && mariaDb)
        || (trait == Trait.PIPES_MEAN_OR && !pipesConcatenate)
        || (trait == Trait.NOT_BINDS_TIGHTLY && notBindsTightly);
  }

  @Override
  public String relationKey(String name) {
    return tablesIgnoreCase ? columnKey(name) : name;
  }

  @Override
  public String columnKey(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /** The server trims and cuts an alias, reads escapes in it, and has its own idea of case. */
  @Override
  public boolean keepsColumnName(String name) {
    return !name.isEmpty()
        && name.length() <= LONGEST_NAME
        && name.equals(name.strip())
        && name.codePoints().allMatch(MySqlSyntax::isPlainInName);
  }

  private static boolean isPlainInName(int c) {
    boolean usualCapital = c < 0x100 || (c >= 0x400 && c < 0x430);
    return c != '\\'
        && !Character.isISOControl(c)
        && Character.isBmpCodePoint(c)
        && (Character.isUpperCase(c)
            ? usualCapital
            : Character.toLowerCase(Character.toUpperCase(c)) == c);
  }

  /** In a temporary table INT would become BIGINT, and a FLOAT's 1.1 would become 1.100000023. */
  @Override
  public boolean keepsTypeWhenFlattened(ColumnType column) {
    return switch (column.family()) {
      case DECIMAL, DATE, TIMESTAMP -> true;
      case TEXT -> column.sql().startsWith("varchar");
      case INTEGER, FLOAT, BOOLEAN, UUID, OTHER -> false;
    };
  }

  @Override
  public String scrub(String databaseMessage, String callerSql) {
    Matcher syntaxError = NEAR.matcher(databaseMessage);
    if (!syntaxError.matches()) {
      return Syntax.super.scrub(databaseMessage, callerSql);
    }
    // The server quotes what follows the mistake, which may start or end in a filter.
    String near = syntaxError.group(2);
    int length = near.length();
    while (length > 0 && !callerSql.contains(near.substring(0, length))) {
      length--;
    }
    return syntaxError.group(1) + near.substring(0, length).strip() + "'";
  }
}
