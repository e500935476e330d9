package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.lex.LiteralKind;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.listing.CatalogSql;
import io.rowlatch.rewriter.listing.Listing;
import io.rowlatch.rewriter.splice.Part;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.From;
import io.rowlatch.rewriter.tree.Identifier;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Binds what catalog SQL names: listings, and the functions and casts that go with them. */
final class ListingBinder {
  private final Binding binding;

  ListingBinder(Binding binding) {
    this.binding = binding;
  }

  private CatalogSql catalogSql() {
    return binding.syntax.catalogSql();
  }

  /** Null if the name is no listing's. A policy's own SQL has no caller to list for. */
  @Nullable Listing find(List<Identifier> name) {
    if (binding.trusted()) {
      return null;
    }
    List<String> schemas = new ArrayList<>(new TableFinder(binding).schemasOf(name));
    if (name.size() == 1) {
      schemas.add(binding.syntax.catalogSchema());
    }
    String table = name.get(name.size() - 1).name();
    return schemas.stream()
        .map(schema -> catalogSql().find(schema, table))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** Binds a listing that is written as a call, such as {@code pragma_table_info('t')}. */
  @Nullable Source bindCall(From.Functions functions, Scope scope) {
    Expr.Call call = functions.calls().get(0);
    Listing listing = find(call.name());
    if (listing == null
        || listing.relation().column(Listing.ARGUMENT).isEmpty()
        || call.arguments().isEmpty()) {
      return null;
    }
    Expr argument = call.arguments().get(0);
    boolean quoted =
        argument instanceof Expr.Name name
            && name.parts().size() == 1
            && binding.tokens.get(name.column().token()).text().startsWith("\"");
    boolean literal = argument instanceof Expr.Literal value && value.kind().isText();
    if (!(literal || argument instanceof Expr.Name)
        || !call.arguments().stream().skip(1).allMatch(Expr.Literal.class::isInstance)) {
      throw unsupported(call);
    }
    int token = call.function().token() + 2;
    if (quoted) {
      binding.claims.claim(token, Role.INERT);
    } else {
      binding.expressions.bind(argument, scope);
    }
    binding.claims.claim(call.name(), Role.FUNCTION);
    Identifier alias = functions.alias().name();
    Span called = binding.calls.spanOf(call);
    Span span = new Span(called.first(), alias == null ? called.last() : alias.token());
    Span none = new Span(0, -1);
    From.Table node = new From.Table(span, none, call.name(), none, functions.alias(), none, none);
    Source source = binding.from.addListing(scope, listing, node);
    if (literal || quoted) {
      source.matches.add(
          new ListingRows.Match(listing.relation().columns().size() - 1, token, true));
    } else {
      correlate(source, Identifier.spanOf(((Expr.Name) argument).parts()), call);
    }
    return source;
  }

  /** A subquery cannot see the tables beside it, so the argument becomes a join condition. */
  private void correlate(Source source, Span argument, Expr.Call call) {
    source.used.add(Listing.ARGUMENT);
    source.readsOutsideStar = true;
    if (source.index == 0) {
      source.conditions.add(
          Part.around(
              Listing.ARGUMENT + " = ", List.of(new Part.Copy(argument)), " COLLATE NOCASE"));
      return;
    }
    String column =
        binding.writer.name(Objects.requireNonNull(source.name)) + "." + Listing.ARGUMENT + " = ";
    List<Part> condition = Part.around(column, List.of(new Part.Copy(argument)), " COLLATE NOCASE");
    int last = Objects.requireNonNull(source.node).span().last();
    if (!binding.tokens.get(last + 1).is("on")) {
      binding.edits.after(last, Part.around(" ON ", condition, " "));
      return;
    }
    int depth = 0;
    for (int i = last + 2; i < binding.tokens.size() && depth >= 0; i++) {
      Token token = binding.tokens.get(i);
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (depth == 0 && token.is("or")) {
        throw unsupported(call);
      }
      depth =
          depth == 0 && Stream.of("where", "join", ",", "group", "order").anyMatch(token::is)
              ? -1
              : depth;
    }
    binding.edits.after(last + 1, Part.around(" ", condition, " AND "));
  }

  private Refusal unsupported(Expr.Call call) {
    return new Refusal(
        RefusalCode.UNSUPPORTED_SQL,
        binding.spelling(call.name()) + " takes a string or a column, and no OR in its ON.",
        "Give it the table's name as a string.");
  }

  /** Answers a catalog function from the caller's knowledge. Returns false for any other call. */
  boolean answers(Expr.Call call) {
    int parts = call.name().size();
    boolean builtIn =
        parts == 1
            || (parts == 2 && call.name().get(0).name().equals(binding.syntax.builtInSchema()));
    String name = call.function().name();
    CatalogSql.Lookup lookup =
        builtIn && !binding.trusted() ? catalogSql().function(name, name) : null;
    if (lookup == null || call.form() == Expr.Call.Form.BARE) {
      return false;
    }
    Span span = binding.calls.spanOf(call);
    binding.edits.replace(new Span(span.first(), call.function().token() + 1), known(lookup));
    binding.edits.replace(Span.of(span.last()), lookup.afterArguments());
    return true;
  }

  /**
   * Answers {@code operand::type} likewise, once the operand is bound. Returns false for any other
   * cast.
   */
  boolean answers(Expr operand, Value value, Expr.TypeName type) {
    Span name = Identifier.spanOf(type.name());
    int first = firstTokenOf(operand);
    if (first < 0
        || binding.trusted()
        || !binding.tokens.get(name.first() - 1).is("::")
        || binding.tokens.get(name.last() + 1).is("[")
        || binding.tokens.get(name.last() + 1).is("array")) {
      return false;
    }
    String typeName = type.name().get(type.name().size() - 1).name();
    String label = operand instanceof Expr.Name column ? column.column().name() : typeName;
    CatalogSql.Lookup lookup =
        catalogSql().cast(typeName, meetsCastText(name.last()) ? null : value.type(), label);
    if (lookup == null) {
      return false;
    }
    binding.claims.claim(type.name(), Role.TYPE);
    binding.edits.before(first, known(lookup));
    binding.edits.replace(new Span(name.first() - 1, name.last()), lookup.afterArguments());
    return true;
  }

  /** In {@code id::type = 'name'::type} the right side becomes an id, so the left must stay one. */
  private boolean meetsCastText(int typeToken) {
    Tokens tokens = binding.tokens;
    Token test = tokens.get(typeToken + 1);
    int text = typeToken + (test.is("in") ? 3 : 2);
    return Stream.of("=", "<>", "!=", "in").anyMatch(test::is)
        && tokens.get(text).isValue()
        && tokens.get(text + 1).is("::")
        && tokens.get(text + 2).is(Ascii.lower(tokens.get(typeToken).text()))
        && !tokens.get(text + 3).is("::");
  }

  private static int firstTokenOf(Expr operand) {
    if (operand instanceof Expr.Name name) {
      return name.parts().get(0).token();
    }
    if (operand instanceof Expr.Call call) {
      return call.name().get(0).token();
    }
    if (operand instanceof Expr.Row row) {
      return row.span().first();
    }
    return operand instanceof Expr.Literal literal ? literal.span().first() : -1;
  }

  private static List<Part> known(CatalogSql.Lookup lookup) {
    return List.of(
        new Part.Known(
            (described, tokens, request) -> lookup.beforeArguments().apply(described),
            "(SELECT /* answer */ FROM arguments("));
  }

  /** Notes each {@code column = 'text'} that rows must meet, so that fewer of them need be sent. */
  void narrow() {
    for (Binding.Restriction restriction : binding.restrictions) {
      if (!restriction.scope().unknownMerges) {
        ConditionCopier.conjuncts(
            restriction.condition(), conjunct -> narrow(conjunct, restriction));
      }
    }
  }

  private void narrow(Expr conjunct, Binding.Restriction restriction) {
    if (conjunct instanceof Expr.Condition condition
        && condition.operator().equals("=")
        && condition.operands().get(0) instanceof Expr.Literal literal
        && literal.kind() == LiteralKind.TEXT) {
      Field field = binding.fieldOf(condition.subject());
      if (field != null
          && field.exact
          && field.origin != null
          && restriction.covers(field.source)) {
        Column column = field.origin.access().column();
        if (field.source.listing != null && column.type().equals(Listing.NAME)) {
          int index = field.source.table().relation().columns().indexOf(column);
          field.source.matches.add(new ListingRows.Match(index, literal.span().first(), false));
        }
      }
    }
  }
}
