package io.rowlatch.hints;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Names;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The glossary's SQL as agents are shown it: on one line, with a date for each {@code :anchor}, and
 * without comments, which could name what is hidden or swallow what an agent appends.
 *
 * @param pieces the text around each {@code :anchor}
 * @param names every name in it, folded
 * @param hasValues whether it holds a string or number, other than a count of rows
 */
record HintSql(List<String> pieces, Set<String> names, boolean hasValues, Spelling spelling) {
  /** Throws a Refusal if the text cannot be read. */
  static HintSql read(String sql, Spelling spelling) {
    Tokens tokens = spelling.syntax().lex(new Lexer.Input(sql, null, true));
    List<String> pieces = new ArrayList<>();
    Set<String> names = new HashSet<>();
    StringBuilder piece = new StringBuilder();
    boolean hasValues = false;
    for (int index = 0; index < tokens.size(); index++) {
      Token token = tokens.get(index);
      if (index > 0 && (tokens.hasGapBefore(index) || token.gapReplaced())) {
        piece.append(' ');
      }
      if (token.kind() == Token.Kind.ATTRIBUTE) {
        checkIsAnchor(token.text());
        pieces.add(piece.toString());
        piece.setLength(0);
      } else {
        token.appendTo(piece);
      }
      if (token.isName()) {
        names.add(Names.fold(token.unquoted()));
      }
      Token before = tokens.get(index - 1);
      hasValues |= token.isValue() && !before.is("limit") && !before.is("offset");
    }
    pieces.add(piece.toString());
    return new HintSql(pieces, names, hasValues, spelling);
  }

  private static void checkIsAnchor(String placeholder) {
    if (!placeholder.equalsIgnoreCase(":anchor")) {
      throw new Refusal(
          RefusalCode.POLICY,
          placeholder + " means nothing here.",
          "The only placeholder in a glossary is :anchor.");
    }
  }

  boolean needsDay() {
    return pieces.size() > 1;
  }

  String on(LocalDate today) {
    return String.join(spelling.date(today), pieces);
  }
}
