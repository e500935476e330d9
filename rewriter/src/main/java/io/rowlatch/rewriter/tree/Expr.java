package io.rowlatch.rewriter.tree;

import io.rowlatch.rewriter.lex.LiteralKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression, in as much detail as binding and the judging of conditions need. */
public sealed interface Expr {
  /** Looks through parentheses that hold one expression. */
  default Expr unwrapped() {
    Expr inner = this;
    while (inner instanceof Row row && row.items().size() == 1) {
      inner = row.items().get(0);
    }
    return inner;
  }

  /** A column, with its qualifiers first. */
  record Name(List<Identifier> parts) implements Expr {
    public Identifier column() {
      return parts.get(parts.size() - 1);
    }

    public List<Identifier> qualifier() {
      return parts.subList(0, parts.size() - 1);
    }
  }

  record Star(List<Identifier> qualifier, Span span) implements Expr {}

  /** A literal, parameter or attribute; a sign or a type may be part of it. */
  record Literal(Span span, LiteralKind kind, List<TypeName> types) implements Expr {}

  /** A server setting, such as {@code @@version}. */
  record Setting(int token) implements Expr {}

  /**
   * A call, or something that looks like one.
   *
   * @param arguments with the expressions of FILTER and of any ORDER BY inside
   * @param window the expressions of OVER, or null if there is no OVER
   */
  record Call(
      List<Identifier> name,
      Form form,
      List<Expr> arguments,
      boolean filtered,
      @Nullable List<Expr> window)
      implements Expr {
    /** How a call is written. */
    public enum Form {
      PLAIN,
      /** With keywords between its arguments, as in {@code substring(a FROM 2)}. */
      KEYWORDS,
      /** With no parentheses, as in {@code current_date}. */
      BARE,
      /** No function runs: CAST, ROW, ANY, ROLLUP and the like. */
      CONSTRUCTOR
    }

    public Identifier function() {
      return name.get(name.size() - 1);
    }
  }

  /** {@code MATCH (columns) AGAINST (query mode)}. */
  record TextSearch(Span span, List<Expr> columns, Span against, List<Expr> query)
      implements Expr {}

  record TypeName(List<Identifier> name) implements Expr {}

  /** The {@code .name} after a parenthesis or subscript. */
  record FieldName(Identifier name) implements Expr {}

  record Subquery(Query query, boolean exists) implements Expr {}

  /** Expressions in parentheses. */
  record Row(List<Expr> items, Span span) implements Expr {}

  /** Any operation that the guard does not judge, and so takes to be one that can fail. */
  record Opaque(List<Expr> operands) implements Expr {}

  record Junction(Connective connective, List<Expr> operands) implements Expr {}

  record Not(Expr operand) implements Expr {}

  /**
   * A test whose every part is known.
   *
   * @param operator in upper case, with any NOT: {@code <=}, {@code NOT IN}, {@code IS NULL}
   */
  record Condition(Test test, String operator, Expr subject, List<Expr> operands) implements Expr {}

  /** What joins the operands of a {@link Junction}. */
  enum Connective {
    AND,
    OR,
    XOR
  }

  /** The kinds of {@link Condition}. */
  enum Test {
    COMPARISON,
    BETWEEN,
    IN,
    LIKE,
    NULL
  }
}
