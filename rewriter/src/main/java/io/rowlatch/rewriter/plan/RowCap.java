package io.rowlatch.rewriter.plan;

import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.LiteralKind;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.splice.Part;
import io.rowlatch.rewriter.tree.Query;
import io.rowlatch.rewriter.tree.Span;
import java.util.List;

/** Tells the database the row limit. Where no LIMIT can go, the driver's own count is the cap. */
final class RowCap {
  private RowCap() {}

  static void apply(Query query, Binding binding) {
    Query.Arm last = query.arms().get(query.arms().size() - 1);
    Query.Limit limit = query.limit();
    if (query.arms().size() == 1 && last instanceof Query.Nested nested) {
      if (limit == null && query.orderBy().isEmpty()) {
        apply(nested.query(), binding);
        return;
      }
      if (isLimited(nested.query()) && (limit == null || limit.count() == null)) {
        // Some engines allow only one limit through parentheses.
        return;
      }
    }
    if (limit == null || (limit.form() == Query.Limit.Form.PLAIN && limit.count() == null)) {
      if (!(last instanceof Query.Values)) {
        append(query, binding.writer.addedLimit(), binding);
      }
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
    if (single && token.is("all")) {
      binding.edits.replace(count, List.of(new Part.RowLimit()));
    } else if (single
        && (token.literal() == LiteralKind.INTEGER || token.kind() == Token.Kind.NUMBER)) {
      binding.edits.replace(count, List.of(new Part.LesserLimit(count.first())));
    } else if (binding.syntax.has(Trait.LIMIT_TAKES_EXPRESSIONS)) {
      binding.edits.before(count.first(), " least(");
      binding.edits.after(count.last(), limitBetween(", ", ")"));
    }
  }

  private static List<Part> limitBetween(String before, String after) {
    return Part.around(before, List.of(new Part.RowLimit()), after);
  }
}
