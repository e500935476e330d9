package io.rowlatch.rewriter.plan;

import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.lex.LiteralKind;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.splice.Part;
import io.rowlatch.rewriter.tree.Query;
import io.rowlatch.rewriter.tree.Span;
import java.util.List;
import java.util.Optional;

/** Tells the database the row limit. Where no LIMIT can go, the driver's own count is the cap. */
final class RowCap {
  private RowCap() {}

  static void apply(Query query, Binding binding) {
    Query.Arm last = query.arms().get(query.arms().size() - 1);
    Query.Limit limit = query.limit();
    if (query.arms().size() == 1 && last instanceof Query.Nested nested) {
      boolean bare = limit == null && query.orderBy().isEmpty();
      boolean shared =
          binding.writer.sharesLimitThroughParentheses()
              && isLimited(nested.query())
              && (limit == null
                  || (limit.count() == null && limit.form() != Query.Limit.Form.FIXED));
      if (bare || shared) {
        apply(nested.query(), binding);
        return;
      }
    }
    if (limit == null || (limit.form() == Query.Limit.Form.PLAIN && limit.count() == null)) {
      if (last instanceof Query.Values values) {
        SqlWriter.Around around = binding.writer.limitableValues();
        binding.edits.surround(
            new Span(values.keyword(), query.span().last()), around.before(), around.after());
      }
      append(query, binding.writer.addedLimit(), binding);
    } else if (limit.form() == Query.Limit.Form.OFFSET_ROWS) {
      append(query, new SqlWriter.Around(" FETCH FIRST ", " ROWS ONLY"), binding);
    } else if (limit.form() == Query.Limit.Form.PLAIN && limit.count() != null) {
      lower(limit.count(), binding);
    }
  }

  private static boolean isLimited(Query query) {
    return query.limit() != null
        || (query.arms().size() == 1
            && query.arms().get(0) instanceof Query.Nested nested
            && isLimited(nested.query()));
  }

  private static void append(Query query, SqlWriter.Around around, Binding binding) {
    binding.edits.after(query.span().last(), limitBetween(around.before(), around.after()));
  }

  private static void lower(Span count, Binding binding) {
    Token token = binding.tokens.get(count.first());
    boolean single = count.first() == count.last();
    boolean whole = token.kind() == Token.Kind.NUMBER && token.literal() == LiteralKind.INTEGER;
    Optional<SqlWriter.Around> lesser = binding.writer.lesserLimit();
    if (single && token.is("all")) {
      binding.edits.replace(count, List.of(new Part.RowLimit()));
    } else if (single && (whole || lesser.isEmpty())) {
      binding.edits.replace(count, List.of(new Part.LesserLimit(count.first())));
    } else if (lesser.isPresent()) {
      String[] after = lesser.get().after().split("%s", 2);
      binding.edits.before(count.first(), lesser.get().before());
      binding.edits.after(count.last(), limitBetween(after[0], after[1]));
    }
  }

  private static List<Part> limitBetween(String before, String after) {
    return Part.around(before, List.of(new Part.RowLimit()), after);
  }
}
