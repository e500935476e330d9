package io.rowlatch.rewriter.plan;

import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that one SELECT brings, and where in that SELECT binding has got to. */
final class Scope {
  /**
   * A column of the SELECT's result.
   *
   * @param field set if it is a column of FROM, untouched
   * @param risky whether it could fail, should anything but the final result need its value
   */
  record Output(@Nullable String name, Value value, @Nullable Field field, boolean risky) {}

  /** A star in the select list, and what it stands for. */
  record StarItem(Span span, List<Field> fields) {}

  /**
   * A column that is read once for each group.
   *
   * @param field null for a whole row
   * @param span null if a star reads it
   * @param item which output it is part of, or -1
   */
  record GroupRead(Source source, @Nullable Field field, @Nullable Span span, int item) {}

  final @Nullable Scope parent;
  final @Nullable Ctes ctes;

  /** Whether its rows are the statement's result. */
  final boolean outermost;

  final List<Source> sources = new ArrayList<>();
  final Map<String, List<Source>> sourcesByKey = new HashMap<>();
  final Map<String, List<Field>> fieldsByKey = new HashMap<>();
  final List<Output> outputs = new ArrayList<>();
  final Map<String, List<Integer>> outputsByKey = new HashMap<>();
  final List<StarItem> stars = new ArrayList<>();
  final List<GroupRead> groupReads = new ArrayList<>();

  /** The columns that GROUP BY names: in every grouping set, and in any. */
  final Set<Field.Origin> alwaysGrouped = new HashSet<>();

  final Set<Field.Origin> grouped = new HashSet<>();

  /** The columns that are given as they are to MIN or MAX. */
  final List<Field.Origin> extremes = new ArrayList<>();

  final BitSet groupedOutputs = new BitSet();
  int groupByEnd;

  /** ON sees only the sources of its own join. */
  int firstVisible;

  int lastOpenSource = -1;

  /** Whether any name may be right, as in the ORDER BY of a set operation. */
  boolean lenient;

  boolean unnamedOutputs;
  boolean riskyUnnamedOutputs;

  /** Whether a star has columns whose number or order is not known for sure. */
  boolean positionsUnsure;

  boolean outerJoins;

  /** Whether the clause at hand is an ON. */
  boolean inOn;

  /** Whether a join merges columns that are not known, so that no condition may be copied. */
  boolean unknownMerges;

  boolean aggregates;
  boolean windows;

  /** Whether a select alias may win over a column of the same name here. */
  boolean aliasesCompete;

  /** Whether the clause at hand is worked out after grouping, and is outside any aggregate. */
  boolean perGroup;

  /** The output being bound, or -1. */
  int item = -1;

  /**
   * Whether that output is worked out only for rows of the result, which have passed all filters.
   */
  boolean inFinalItem;

  boolean finalItemRisky;

  Scope(@Nullable Scope parent, @Nullable Ctes ctes, boolean outermost) {
    this.parent = parent;
    this.ctes = ctes;
    this.outermost = outermost;
  }

  /** The fields that a bare name reaches in a range of the sources. */
  List<Field> fields(String key, int firstSource, int endSource) {
    List<Field> found = new ArrayList<>(1);
    for (Field field : fieldsByKey.getOrDefault(key, List.of())) {
      if (!field.shadowed && field.source.index >= firstSource && field.source.index < endSource) {
        found.add(field);
      }
    }
    return found;
  }

  List<Source> sources(String key) {
    List<Source> found = new ArrayList<>(1);
    for (Source source : sourcesByKey.getOrDefault(key, List.of())) {
      if (!source.shadowed && source.index >= firstVisible) {
        found.add(source);
      }
    }
    return found;
  }

  /** Whether a source in sight could have a column of this name that binding does not know. */
  boolean mayHaveUnknown(String key) {
    for (int i = lastOpenSource; i >= firstVisible; i--) {
      if (sources.get(i).mayHaveUnknown(key)) {
        return true;
      }
    }
    return false;
  }

  boolean isInsideOn() {
    return parent != null && (parent.inOn || parent.isInsideOn());
  }

  static <T> void index(Map<String, List<T>> index, String key, T value) {
    index.computeIfAbsent(key, first -> new ArrayList<>(1)).add(value);
  }
}
