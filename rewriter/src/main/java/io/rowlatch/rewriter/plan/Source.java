package io.rowlatch.rewriter.plan;

import io.rowlatch.rewriter.access.TableAccess;
import io.rowlatch.rewriter.listing.Listing;
import io.rowlatch.rewriter.splice.Part;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.From;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An item of FROM, as names see it. */
final class Source {
  final Scope scope;
  final int index;

  /** Its alias, or else its own name. The splicer may change it. */
  @Nullable String name;

  final List<Field> fields = new ArrayList<>();
  final Map<String, List<Field>> fieldsByKey = new HashMap<>();

  /** Whether it may have columns whose names are not known. */
  boolean open;

  /** Whether the alias of a join around it has put its name out of reach. */
  boolean shadowed;

  /** Set for a table or view. */
  final @Nullable TableAccess access;

  /** Set if Rowlatch itself supplies that table's rows. */
  @Nullable Listing listing;

  final List<ListingRows.Match> matches = new ArrayList<>();

  /** Where that table stands; null for the table that a rule belongs to. */
  From.@Nullable Table node;

  /** For any other source: the token of its alias, or else its last token. */
  int lastToken;

  boolean aliased;

  /** Whether its name is its only column's too, and so cannot change. */
  boolean namesItsColumn;

  /** For an open source, the keys of all the columns that it could have, if even that is known. */
  @Nullable Set<String> possibleColumns;

  /** The names and stars that refer to it, to be rewritten if it is renamed. */
  final List<Expr> references = new ArrayList<>();

  boolean referredToBySchema;
  boolean renamed;

  /** Whether the planner must keep its subquery apart from the statement around it. */
  boolean fenced;

  /** Whether a column is read that {@code *} leaves out. */
  boolean readsOutsideStar;

  final Set<String> used = new HashSet<>();
  final Set<String> exposed = new HashSet<>();

  /** Quiet conditions to repeat inside the fence. */
  final List<List<Part>> conditions = new ArrayList<>();

  /** Expressions that work only on the real table, by the name under which they are handed out. */
  final Map<String, List<Part>> extras = new LinkedHashMap<>();

  Source(Scope scope, @Nullable String name, @Nullable TableAccess access) {
    this.scope = scope;
    this.index = scope.sources.size();
    this.name = name;
    this.access = access;
  }

  TableAccess table() {
    return Objects.requireNonNull(access);
  }

  /** Whether a subquery will stand in for it. */
  boolean restricted() {
    return listing != null || (access != null && access.restricted());
  }

  /** Whether it is a table that goes by its own name, and so may be named with its schema too. */
  boolean unaliased() {
    return access != null && (node == null || node.alias().name() == null);
  }

  boolean mayHaveUnknown(String key) {
    return open && (possibleColumns == null || possibleColumns.contains(key) || key.equals(name));
  }

  List<Field> star() {
    return fields.stream().filter(Field::inStar).toList();
  }
}
