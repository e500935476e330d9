package io.rowlatch.rewriter.parse;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.From;
import io.rowlatch.rewriter.tree.Identifier;
import io.rowlatch.rewriter.tree.Query;
import io.rowlatch.rewriter.tree.Query.Limit;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what surrounds each SELECT: WITH, set operators, ORDER BY and the limit. */
final class QueryBridge {
  private static final Set<String> SET_OPERATORS = Set.of("union", "intersect", "except");
  private static final Set<String> QUERY_ENDINGS = Set.of(")", "order", "limit", "offset", "fetch");

  private final Cursor cursor;
  private final Parser parser;

  /** Spares each of many opening parentheses from looking through all the others. */
  private int lastWithNoQuery = -1;

  QueryBridge(Cursor cursor, Parser parser) {
    this.cursor = cursor;
    this.parser = parser;
  }

  boolean startsQuery(int ahead) {
    Token token = cursor.peek(ahead);
    Token next = cursor.peek(ahead + 1);
    return token.is("select")
        || token.is("table")
        || (token.is("with")
            && (startsCte(ahead + 1) || (next.is("recursive") && startsCte(ahead + 2))))
        || (token.is("values") && (next.is("(") || next.is("row")));
  }

  private boolean startsCte(int ahead) {
    Token next = cursor.peek(ahead + 1);
    return cursor.atName(ahead, Trait.STRINGS_AND_NAMES_MIX) && (next.is("as") || next.is("("));
  }

  /** Whether the parentheses here hold a query, and not an expression or join that starts so. */
  boolean atSubquery() {
    if (cursor.position() <= lastWithNoQuery) {
      return false;
    }
    int ahead = 0;
    boolean query = true;
    while (query && cursor.peek(ahead).is("(") && cursor.peek(ahead + 1).is("(")) {
      String after = cursor.peek(cursor.pastGroup(ahead + 1)).symbol();
      query = SET_OPERATORS.contains(after) || QUERY_ENDINGS.contains(after);
      ahead += query ? 1 : 0;
    }
    query &= cursor.peek(ahead).is("(") && startsQuery(ahead + 1);
    if (!query) {
      lastWithNoQuery = cursor.position() + ahead;
    }
    return query;
  }

  /**
   * Whether a call's own parentheses hold a query, as in {@code ARRAY(SELECT 1)}. Unless the call
   * is a constructor, an ORDER BY after a subquery is the call's own.
   */
  boolean atQueryArgument(boolean constructor) {
    if (!cursor.peek(1).is("(")) {
      return startsQuery(1);
    }
    String after = cursor.peek(cursor.pastGroup(1)).symbol();
    return SET_OPERATORS.contains(after)
        || (constructor && !after.equals(")") && QUERY_ENDINGS.contains(after));
  }

  Query subquery() {
    cursor.expect("(");
    cursor.descend();
    Query query = query();
    cursor.ascend();
    cursor.expect(")");
    return query;
  }

  Query query() {
    int first = cursor.position();
    List<Query.Cte> ctes = new ArrayList<>();
    boolean recursive = false;
    if (cursor.accept("with")) {
      recursive = !cursor.peek(1).is("as") && !cursor.peek(1).is("(") && cursor.accept("recursive");
      do {
        ctes.add(cte());
      } while (cursor.accept(","));
    }
    List<Query.Arm> arms = new ArrayList<>(List.of(arm()));
    while (SET_OPERATORS.contains(cursor.peek(0).symbol())) {
      cursor.skip();
      if (!cursor.accept("all")) {
        cursor.accept("distinct");
      }
      arms.add(arm());
    }
    List<Expr> orderBy = cursor.accept("order", "by") ? parser.phrases.list("order") : List.of();
    parser.phrases.acceptAll("after-query");
    Query query = new Query(ctes, recursive, arms, orderBy, limit(), cursor.since(first));
    parser.phrases.acceptAll("after-query");
    return query;
  }

  private Query.Cte cte() {
    if (!cursor.atUnreservedName(0)) {
      throw cursor.unexpected();
    }
    Identifier name = cursor.identifier();
    List<Identifier> columns = cursor.at("(") ? cursor.nameList() : List.of();
    cursor.expect("as");
    if (!cursor.accept("not", "materialized")) {
      cursor.accept("materialized");
    }
    return new Query.Cte(
        name, columns, subquery(), !parser.phrases.acceptAll("after-cte").isEmpty());
  }

  private Query.Arm arm() {
    int first = cursor.position();
    if (cursor.at("select")) {
      return parser.selects.select();
    }
    if (cursor.at("(")) {
      return new Query.Nested(subquery());
    }
    if (cursor.at("values")) {
      return new Query.Values(cursor.leaveToBinder(), parser.phrases.list(""));
    }
    if (cursor.at("table")) {
      cursor.leaveToBinder();
      return wholeTable(first, Query.Spelling.TABLE_KEYWORD);
    }
    throw notAQuery();
  }

  /** The table of {@code x IN table}. */
  Query tableAlone() {
    Query.Select select = wholeTable(cursor.position(), Query.Spelling.NAME_ALONE);
    return new Query(List.of(), false, List.of(select), List.of(), null, select.span());
  }

  private Query.Select wholeTable(int first, Query.Spelling spelling) {
    List<From> table = List.of(parser.from.tableOrFunction(false));
    Span nowhere = new Span(first, first - 1);
    List<Query.Item> all =
        List.of(new Query.Item(new Expr.Star(List.of(), nowhere), nowhere, null));
    return new Query.Select(
        cursor.since(first),
        spelling,
        false,
        List.of(),
        all,
        table,
        null,
        List.of(),
        first,
        null,
        List.of());
  }

  private Refusal notAQuery() {
    String word = cursor.peek(0).symbol().toUpperCase(Locale.ROOT);
    if (cursor.atWordOf("write-verbs") || (cursor.at("pragma") && setsPragma())) {
      return new Refusal(
          RefusalCode.NOT_READ_ONLY,
          "The connection is read-only, and " + word + " is not a read.",
          "Send a SELECT, or ask a person to make the change.");
    }
    if (cursor.at("explain")) {
      return new Refusal(
          RefusalCode.UNSUPPORTED_SQL,
          "EXPLAIN is not allowed, since a plan tells of rows that you may not see.",
          "Run the SELECT itself.");
    }
    if (Stream.of("show", "describe", "desc", "pragma").anyMatch(cursor::at)) {
      return new Refusal(
          RefusalCode.UNSUPPORTED_SQL,
          word + " is not supported.",
          "Learn the schema from JDBC metadata, or from SELECT * FROM a table with LIMIT 1.");
    }
    return cursor.unexpected();
  }

  private boolean setsPragma() {
    return cursor.peek(2).is("=") || (cursor.peek(2).is("(") && cursor.peek(3).isValue());
  }

  private @Nullable Limit limit() {
    int first = cursor.position();
    List<Expr> expressions = new ArrayList<>();
    Span count = null;
    Limit.Form form = Limit.Form.PLAIN;
    while (true) {
      if (cursor.accept("limit")) {
        count = cursor.at("all") ? Span.of(cursor.skip()) : number(expressions);
        count = cursor.accept(",") ? number(expressions) : count;
      } else if (cursor.accept("offset")) {
        number(expressions);
        form = acceptRows() && count == null ? Limit.Form.OFFSET_ROWS : form;
      } else if (cursor.accept("fetch", "first") || cursor.accept("fetch", "next")) {
        count = cursor.at("row") || cursor.at("rows") ? null : number(expressions);
        acceptRows();
        boolean ties = cursor.accept("with", "ties");
        cursor.accept("only");
        form = ties || count == null ? Limit.Form.FIXED : Limit.Form.PLAIN;
      } else {
        return cursor.position() == first ? null : new Limit(form, count, expressions);
      }
    }
  }

  private boolean acceptRows() {
    return cursor.accept("rows") || cursor.accept("row");
  }

  private Span number(List<Expr> expressions) {
    int first = cursor.position();
    expressions.add(parser.conditions.expression());
    return cursor.since(first);
  }
}
