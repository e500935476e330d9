package io.rowlatch.rewriter.splice;

import io.rowlatch.rewriter.QueryFacts;
import io.rowlatch.rewriter.Request;
import io.rowlatch.rewriter.Rewritten;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.lex.Limits;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.listing.Described;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The SQL to send for every statement of one shape. */
public final class Template {
  private final List<Part> parts;
  private final boolean loggedOtherwise;
  private final int textLength;

  public Template(List<Part> pieces) {
    List<Part> merged = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    int length = 0;
    for (Part piece : pieces) {
      if (piece instanceof Part.Text fixed) {
        text.append(fixed.sql());
        length += fixed.sql().length();
        checkLength(length);
      } else {
        flush(text, merged);
        merged.add(piece);
      }
    }
    flush(text, merged);
    this.parts = List.copyOf(merged);
    this.loggedOtherwise =
        merged.stream().anyMatch(part -> part instanceof Part.Secret || part instanceof Part.Known);
    this.textLength = length;
  }

  private static void flush(StringBuilder text, List<Part> parts) {
    if (!text.isEmpty()) {
      parts.add(new Part.Text(text.toString()));
      text.setLength(0);
    }
  }

  public static void checkLength(int characters) {
    Limits.check(characters, Limits.REWRITTEN_CHARS, "characters once the policy is applied");
  }

  /** Parts that no longer refer to the tokens that they were made from, as a rule's must not. */
  public static List<Part> detach(List<Part> parts, Tokens tokens) {
    List<Part> detached = new ArrayList<>();
    for (Part part : parts) {
      Output output = new Output(tokens, 0);
      detached.add(output.copy(part) ? new Part.Text(output.sql.toString()) : part);
    }
    return new Template(detached).parts;
  }

  /** Roughly the bytes that it takes up. */
  public int weight() {
    return textLength + 48 * parts.size();
  }

  public Rewritten fill(Tokens tokens, Request request, SqlWriter writer, QueryFacts facts) {
    Output output = write(tokens, request, writer, true);
    String sql = output.sql.toString();
    String logged = loggedOtherwise ? write(tokens, request, writer, false).sql.toString() : sql;
    return new Rewritten(sql, logged, output.parameters, facts, output.limited);
  }

  private Output write(Tokens tokens, Request request, SqlWriter writer, boolean toSend) {
    Output output = new Output(tokens, textLength + tokens.source().length() + 32);
    StringBuilder sql = output.sql;
    Described described = null;
    for (Part part : parts) {
      if (part instanceof Part.Text text) {
        sql.append(text.sql());
      } else if (part instanceof Part.Value value) {
        sql.append(writer.literal(request.attributes().valuesOf(value.attribute()).get(0)));
      } else if (part instanceof Part.InValues list) {
        sql.append(inValues(list, request, writer));
      } else if (part instanceof Part.Label label) {
        sql.append(alias(label, tokens, writer));
      } else if (part instanceof Part.RowLimit) {
        sql.append(request.rowLimit());
        output.limited = true;
      } else if (part instanceof Part.LesserLimit limit) {
        output.lesserLimit(limit.token(), request);
      } else if (part instanceof Part.Known known) {
        described =
            described != null
                ? described
                : new Described(request.knowledge(), request.searchPath());
        sql.append(toSend ? known.text().write(described, tokens, request) : known.logged());
      } else if (part instanceof Part.Secret secret) {
        sql.append(toSend ? secret.sql() : "'<key>'");
      } else {
        output.copy(part);
      }
      checkLength(sql.length());
    }
    return output;
  }

  private static String inValues(Part.InValues list, Request request, SqlWriter writer) {
    List<Object> values = request.attributes().valuesOf(list.attribute());
    if (values.isEmpty()) {
      return writer.inEmptyList(list.negated());
    }
    StringJoiner sql = new StringJoiner(", ", list.negated() ? "NOT IN (" : "IN (", ")");
    values.forEach(value -> sql.add(writer.literal(value)));
    return sql.toString();
  }

  private static String alias(Part.Label label, Tokens tokens, SqlWriter writer) {
    Span item = label.item();
    boolean changed = label.edited();
    for (int i = item.first(); i <= item.last() && !changed; i++) {
      changed = tokens.get(i).respelt() || tokens.get(i + 1).gapReplaced();
    }
    String alias = changed ? writer.label(tokens, item.first(), item.last()) : null;
    return alias == null ? "" : " AS " + alias;
  }

  private static final class Output {
    private final Tokens tokens;
    private final StringBuilder sql;
    private final List<Integer> parameters = new ArrayList<>();
    private boolean limited;

    Output(Tokens tokens, int capacity) {
      this.tokens = tokens;
      this.sql = new StringBuilder(capacity);
    }

    /** Writes the part if it is the caller's own text. */
    boolean copy(Part part) {
      if (part instanceof Part.Gap gap) {
        gap(gap.token());
      } else if (part instanceof Part.Copy copy) {
        for (int i = copy.span().first(); i <= copy.span().last(); i++) {
          if (i > copy.span().first()) {
            gap(i);
          }
          token(tokens.get(i));
        }
      } else {
        return false;
      }
      return true;
    }

    private void gap(int index) {
      Token token = tokens.get(index);
      if (token.gapReplaced()) {
        sql.append(' ');
      } else {
        sql.append(tokens.source(), tokens.get(index - 1).end(), token.start());
      }
    }

    private void token(Token token) {
      token.appendTo(sql);
      if (token.kind() == Token.Kind.PARAMETER) {
        parameters.add(token.parameter());
      }
    }

    void lesserLimit(int index, Request request) {
      Token token = tokens.get(index);
      List<@Nullable Object> values = request.parameters();
      String count = token.text();
      if (token.kind() == Token.Kind.PARAMETER
          && values != null
          && token.parameter() <= values.size()
          && values.get(token.parameter() - 1) instanceof Number number) {
        count = number.toString();
      }
      // A double is exact for any row limit, and holds a count of any length.
      boolean plain = count.chars().allMatch(c -> c >= '0' && c <= '9');
      limited = plain;
      if (plain && Double.parseDouble(count) > (double) request.rowLimit()) {
        sql.append(request.rowLimit());
      } else {
        token(token);
      }
    }
  }
}
