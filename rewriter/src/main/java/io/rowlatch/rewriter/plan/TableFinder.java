package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.Suggestions;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.access.TableAccess;
import io.rowlatch.rewriter.tree.Identifier;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the relation that a name means. One that is denied is no different from one missing. */
final class TableFinder {
  private static final int MOST_LISTED = 30;

  private final Binding binding;

  TableFinder(Binding binding) {
    this.binding = binding;
  }

  @Nullable TableAccess find(List<Identifier> name) {
    for (String schema : schemasOf(name)) {
      TableAccess found = binding.schema.find(schema, name.get(name.size() - 1).name());
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  Refusal missing(List<Identifier> name) {
    if (binding.author == Binding.Author.NOBODY) {
      return new Refusal(
          RefusalCode.IDENTITY,
          "The caller has no identity with a role that the policy knows, so no table can be read.",
          "Ask the application's owner for a token that has such a role.");
    }
    String schema = name.size() == 1 ? "" : name.get(name.size() - 2).name();
    List<String> listings = binding.syntax.catalogSql().namesIn(schema);
    return new Refusal(
        RefusalCode.UNKNOWN_RELATION,
        "No table or view named " + binding.spelling(name) + " is available.",
        listings.isEmpty() || binding.searchPath.contains(schema)
            ? remedy(name.get(name.size() - 1).name())
            : "Use one of: " + listed(listings) + ".");
  }

  List<String> schemasOf(List<Identifier> name) {
    if (name.size() == 1) {
      return binding.searchPath;
    }
    boolean here =
        name.size() == 2
            || (name.size() == 3 && name.get(0).name().equals(binding.syntax.databaseName()));
    return here ? List.of(name.get(name.size() - 2).name()) : List.of();
  }

  private String remedy(String table) {
    Map<String, String> written = new TreeMap<>();
    for (RelationName name : binding.schema.relations().keySet()) {
      if (binding.searchPath.contains(name.schema())) {
        written.put(name.name(), name.name());
      } else {
        written.putIfAbsent(name.name(), name.toString());
      }
    }
    if (written.isEmpty()) {
      return "No table is granted to you; ask the database's owner.";
    }
    String guess =
        Suggestions.nearest(table, written.keySet())
            .map(nearest -> "Did you mean " + written.get(nearest) + "? ")
            .orElse("");
    return guess + "Use one of: " + listed(written.values()) + ".";
  }

  static String listed(Collection<String> names) {
    String first = names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
    int more = names.size() - MOST_LISTED;
    return more > 0 ? first + " and " + more + " more" : first;
  }
}
