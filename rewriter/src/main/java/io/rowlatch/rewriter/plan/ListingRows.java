package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.rewriter.Request;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.listing.CatalogSql;
import io.rowlatch.rewriter.listing.Described;
import io.rowlatch.rewriter.listing.Listing;
import io.rowlatch.rewriter.splice.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the rows of a listing into a statement, at each execution. */
record ListingRows(
    CatalogSql catalogSql, Listing listing, List<Column> columns, List<Match> matches)
    implements Part.Knowing {

  /**
   * A column that must equal the text of a token, in any case.
   *
   * @param decides whether nothing else tests it; if something does, a row in doubt is kept
   */
  record Match(int column, int token, boolean decides) {}

  @Override
  public String write(Described described, Tokens tokens, Request request) {
    Stream<Listing.Row> rows = listing.rows(described);
    for (Match match : matches) {
      String wanted = textOf(tokens.get(match.token()), request);
      rows = rows.filter(row -> mayEqual(String.valueOf(row.cell(match.column())), wanted, match));
    }
    int[] places = columns.stream().mapToInt(listing.relation().columns()::indexOf).toArray();
    return catalogSql.select(columns, rows.map(row -> cells(row, places)).toList());
  }

  private static List<@Nullable Object> cells(Listing.Row row, int[] places) {
    List<@Nullable Object> cells = new ArrayList<>(places.length);
    for (int place : places) {
      cells.add(row.cell(place));
    }
    return cells;
  }

  private static String textOf(Token token, Request request) {
    List<@Nullable Object> values = request.parameters();
    return token.kind() == Token.Kind.PARAMETER && values != null
        ? String.valueOf(values.get(token.parameter() - 1))
        : token.unquoted();
  }

  /** Beyond printable ASCII, only the engine's collation knows what is equal. */
  private static boolean mayEqual(String cell, String wanted, Match match) {
    if (match.decides()) {
      return Ascii.lower(cell).equals(Ascii.lower(wanted));
    }
    return cell.strip().equalsIgnoreCase(wanted.strip()) || !isPlain(cell) || !isPlain(wanted);
  }

  private static boolean isPlain(String text) {
    return text.chars().allMatch(c -> c >= ' ' && c <= '~');
  }
}
