package io.rowlatch.rewriter.splice;

import io.rowlatch.rewriter.Request;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.listing.Described;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A piece of the SQL that is sent. */
public sealed interface Part {
  static List<Part> text(String sql) {
    return List.of(new Text(sql));
  }

  /** Pieces with a separator between them, each in parentheses if there are several. */
  static List<Part> join(Collection<List<Part>> pieces, String separator) {
    if (pieces.size() == 1) {
      return pieces.iterator().next();
    }
    List<Part> joined = new ArrayList<>();
    for (List<Part> piece : pieces) {
      joined.addAll(around(joined.isEmpty() ? "(" : separator + "(", piece, ")"));
    }
    return joined;
  }

  static List<Part> around(String before, List<Part> parts, String after) {
    List<Part> all = new ArrayList<>(parts.size() + 2);
    all.add(new Text(before));
    all.addAll(parts);
    all.add(new Text(after));
    return all;
  }

  record Text(String sql) implements Part {}

  /** Text that must not reach the audit trail. */
  record Secret(String sql) implements Part {
    @Override
    public String toString() {
      return "Secret";
    }
  }

  /** The caller's tokens, with the white space between them. */
  record Copy(Span span) implements Part {}

  /** The white space before one of the caller's tokens. */
  record Gap(int token) implements Part {}

  /** The value of one of the caller's attributes. */
  record Value(String attribute) implements Part {}

  /** {@code IN} or {@code NOT IN}, with the values of a list attribute. */
  record InValues(String attribute, boolean negated) implements Part {}

  /**
   * An alias that keeps a select item's label, if its text is not sent as written.
   *
   * @param edited whether that is so for every statement of the shape
   */
  record Label(Span item, boolean edited) implements Part {}

  /**
   * Text that depends on what the caller may know of the schema.
   *
   * @param logged what stands for it in the audit trail, since it may be very long
   */
  record Known(Knowing text, String logged) implements Part {}

  /** Writes a {@link Known}. */
  @FunctionalInterface
  interface Knowing {
    String write(Described described, Tokens tokens, Request request);
  }

  /** The row limit. */
  record RowLimit() implements Part {}

  /** The caller's own number of rows, or the row limit if that is less. */
  record LesserLimit(int token) implements Part {}
}
