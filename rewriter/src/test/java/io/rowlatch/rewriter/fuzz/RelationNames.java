package io.rowlatch.rewriter.fuzz;

import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Finds tables by a reading that shares nothing with the parser's or the cross-check's. */
final class RelationNames {
  private static final Set<String> AFTER_FROM =
      Set.of(
          "where",
          "group",
          "having",
          "order",
          "limit",
          "union",
          "intersect",
          "except",
          "with",
          "values",
          "window",
          "offset",
          "fetch");

  private RelationNames() {}

  /** The last part of each name that follows FROM, JOIN, TABLE, IN or a comma of FROM. */
  static List<String> in(Tokens tokens, Syntax syntax) {
    List<String> names = new ArrayList<>();
    Deque<String> outside = new ArrayDeque<>();
    String clause = "";
    boolean due = false;
    for (int i = 0; i < tokens.size(); i++) {
      Token before = tokens.get(i - 1);
      String word = before.is("as") && tokens.get(i).isName() ? "" : tokens.get(i).symbol();
      if (word.equals("(") || word.equals("[")) {
        outside.push(clause);
        clause = due ? "from" : "";
        continue;
      }
      if (due) {
        int last = i;
        while (tokens.get(last + 1).is(".")) {
          last += 2;
        }
        names.add(Ascii.lower(tokens.get(last).unquoted()));
      }
      boolean from = word.equals("from") && clause.equals("select") && !before.is("distinct");
      if (word.equals(")") || word.equals("]")) {
        clause = outside.pop();
      } else if (from
          || word.equals("select")
          || (clause.equals("from") && AFTER_FROM.contains(word) && !before.is("for"))) {
        clause = word;
      }
      due =
          from
              || word.equals("table")
              || (clause.equals("from")
                  && (word.equals(",") || word.equals("join") || word.equals("straight_join")))
              || (due && word.equals("only"))
              || (word.equals("in")
                  && syntax.has(Trait.IN_TAKES_TABLE)
                  && !tokens.get(i + 1).is("("));
    }
    return names;
  }
}
