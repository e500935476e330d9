package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.tree.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The CTEs of one WITH that are in sight so far, and those of the queries around it. */
final class Ctes {
  /** One CTE. */
  static final class Entry {
    final Query.Cte definition;

    /** Its name in the SQL that is sent. Should the engine not see it, no table has this name. */
    final String renamed;

    /** Null until its query has been bound. */
    QueryBinder.@Nullable Result result;

    /** Whether the engine works it out into a table, and does not merge it into each reader. */
    boolean stored;

    /** The names that read it from outside its own definition. */
    final List<Integer> readers = new ArrayList<>();

    Entry(Query.Cte definition, String renamed) {
      this.definition = definition;
      this.renamed = renamed;
    }
  }

  private final @Nullable Ctes outer;
  private final Syntax syntax;
  private final Map<String, Entry> entries = new HashMap<>();

  Ctes(@Nullable Ctes outer, Syntax syntax) {
    this.outer = outer;
    this.syntax = syntax;
  }

  void reveal(Entry entry) {
    String name = entry.definition.name().name();
    Entry earlier = entries.put(key(name), entry);
    if (earlier != null && earlier != entry) {
      throw new Refusal(
          RefusalCode.UNSUPPORTED_SQL,
          "Two queries of one WITH have the same name.",
          "Rename one.");
    }
  }

  @Nullable Entry find(String name) {
    Entry entry = entries.get(key(name));
    return entry != null || outer == null ? entry : outer.find(name);
  }

  private String key(String name) {
    return syntax.has(Trait.CTE_NAMES_IGNORE_CASE)
        ? syntax.columnKey(name)
        : syntax.relationKey(name);
  }
}
