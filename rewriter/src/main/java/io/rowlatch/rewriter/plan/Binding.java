package io.rowlatch.rewriter.plan;

import io.rowlatch.rewriter.access.Schema;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Limits;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.parse.Parser;
import io.rowlatch.rewriter.splice.Edits;
import io.rowlatch.rewriter.tree.Claims;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.Identifier;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that is known of one statement while it is being planned. */
final class Binding {
  /** Who wrote the SQL. */
  enum Author {
    /** A caller with no role. */
    NOBODY,
    CALLER,
    /** The policy's author, in a query of its own. */
    POLICY,
    /** The policy's author, in a filter or mask that will stand inside a caller's statement. */
    RULE
  }

  /**
   * A condition that every row of some sources must meet.
   *
   * @param firstSource the range of the scope's sources that it may be copied to
   */
  record Restriction(Expr condition, Scope scope, int firstSource, int endSource) {
    boolean covers(Source source) {
      return source.scope == scope && source.index >= firstSource && source.index < endSource;
    }
  }

  private static final int MANY = 16;

  final Tokens tokens;
  final Environment environment;
  final Syntax syntax;
  final SqlWriter writer;
  final Schema schema;
  final List<String> searchPath;
  final Author author;
  final Claims claims;
  final Edits edits = new Edits();

  final QueryBinder queries = new QueryBinder(this);
  final FromBinder from = new FromBinder(this);
  final ExprBinder expressions = new ExprBinder(this);
  final ColumnBinder columns = new ColumnBinder(this);
  final ListingBinder listings = new ListingBinder(this);
  final CallChecker calls = new CallChecker(this);

  final List<Source> sources = new ArrayList<>();

  /** The sources that are tables or views. */
  final List<Source> tables = new ArrayList<>();

  final List<Ctes.Entry> ctes = new ArrayList<>();
  final List<Scope> selects = new ArrayList<>();
  final List<Restriction> restrictions = new ArrayList<>();
  final List<Expr.TextSearch> textSearches = new ArrayList<>();
  final List<Span> unnamedItems = new ArrayList<>();

  /** The column that a name surely means. Keyed by its last token. */
  final Map<Integer, Field> fields = new HashMap<>();

  /** The conditions that can neither fail nor warn. */
  final IdentityHashMap<Expr.Condition, Boolean> quiet = new IdentityHashMap<>();

  boolean truthWordTaken;

  private final Set<String> mentioned = new HashSet<>();
  private final BitSet pinned = new BitSet();
  private boolean risky;
  private int columnCount;
  private int names;

  Binding(
      Tokens tokens,
      Environment environment,
      Schema schema,
      List<String> searchPath,
      Author author) {
    this.tokens = tokens;
    this.environment = environment;
    this.syntax = environment.syntax();
    this.writer = syntax.writer();
    this.schema = schema;
    this.searchPath =
        author == Author.POLICY || author == Author.RULE
            ? List.of(environment.defaultSchema())
            : searchPath;
    this.author = author;
    this.claims = new Claims(tokens.size());
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.get(i).isName()) {
        mentioned.add(syntax.columnKey(syntax.nameOf(tokens.get(i))));
      }
    }
  }

  Parser parser() {
    return new Parser(tokens, syntax, claims);
  }

  boolean trusted() {
    return author == Author.POLICY || inRule();
  }

  boolean inRule() {
    return author == Author.RULE;
  }

  /** The column that an expression surely is, if it is one. */
  @Nullable Field fieldOf(Expr expression) {
    return expression.unwrapped() instanceof Expr.Name name
        ? fields.get(name.column().token())
        : null;
  }

  /** Whether anything could fail or warn on a row that the planner has not yet filtered. */
  boolean risky() {
    return risky;
  }

  void risk() {
    risky = true;
  }

  void riskIf(boolean condition) {
    risky |= condition;
  }

  /** Notes something in a scope that could fail or warn. */
  void risk(Scope scope) {
    if (scope.inFinalItem) {
      scope.finalItemRisky = true;
    } else {
      risky = true;
    }
  }

  /** The key of a column's name, which is being declared. */
  String declareColumn(String name) {
    String key = syntax.columnKey(name);
    truthWordTaken |=
        syntax.has(Trait.TRUTH_WORDS_ARE_NAMES) && (key.equals("true") || key.equals("false"));
    // Either way the engine could find this column where binding sees something else.
    risky |= truthWordTaken || !syntax.keepsColumnName(name);
    return key;
  }

  /** Stars can double the columns at each level, so they are counted over the whole statement. */
  void countColumns(int more) {
    columnCount += more;
    Limits.check(columnCount, Limits.COLUMNS_IN_ALL, "columns in all its tables and subqueries");
  }

  /**
   * A name that stands for a great many columns counts as all of them, each time that it is used.
   */
  void countIfMany(@Nullable List<?> meant) {
    if (meant != null && meant.size() > MANY) {
      countColumns(meant.size());
    }
  }

  /** A name like the given one that nothing else in the statement has. */
  String uniqueName(String like) {
    // Short enough for every engine, at four bytes a character.
    int end = like.offsetByCodePoints(0, Math.min(like.codePointCount(0, like.length()), 12));
    String name;
    do {
      name = like.substring(0, end) + "__" + ++names;
    } while (mentions(name));
    return name;
  }

  /** Whether the statement has this name anywhere, whatever it means there. */
  boolean mentions(String name) {
    return mentioned.contains(syntax.columnKey(name));
  }

  /** Makes the plan depend on a literal's value. */
  void pin(int token) {
    pinned.set(token);
  }

  List<Integer> pinnedTokens() {
    for (int i = 0; i < tokens.size(); i++) {
      Role role = claims.roleOf(i);
      boolean usedAsName = role != Role.KEYWORD && role != Role.INERT && role != Role.TYPE;
      if (tokens.get(i).isValue() && usedAsName) {
        pin(i);
      }
    }
    return pinned.stream().boxed().toList();
  }

  /** The caller's own spelling of a name, for a message. */
  String spelling(List<Identifier> name) {
    Span span = Identifier.spanOf(name);
    return tokens.excerpt(span.first(), span.last());
  }
}
