package io.rowlatch.driver;

import io.rowlatch.policy.catalog.RelationName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Narrows a catalog's names to those that a pattern may match, without trying each of them. */
final class NameIndex {
  private static final int ONE = -1;
  private static final int MANY = -2;

  private final NavigableMap<String, List<RelationName>> byName = new TreeMap<>();

  NameIndex(Collection<RelationName> names) {
    for (RelationName name : names) {
      byName.computeIfAbsent(fold(name.name()), first -> new ArrayList<>()).add(name);
    }
  }

  /** Those that differ from the name at most in case. */
  List<RelationName> named(String name) {
    return byName.getOrDefault(fold(name), List.of());
  }

  /** Those that fit a LIKE pattern up to its first percent sign, in any case. */
  List<RelationName> like(String pattern) {
    IntStream.Builder steps = IntStream.builder();
    boolean escaped = false;
    for (int letter : fold(pattern).codePoints().toArray()) {
      if (escaped || letter != '\\') {
        steps.add(escaped ? letter : letter == '_' ? ONE : letter == '%' ? MANY : letter);
      }
      escaped = !escaped && letter == '\\';
    }
    List<RelationName> found = new ArrayList<>();
    collect("", steps.build().toArray(), 0, found);
    return found;
  }

  private void collect(String matched, int[] steps, int from, List<RelationName> found) {
    StringBuilder letters = new StringBuilder(matched);
    int step = from;
    while (step < steps.length && steps[step] >= 0) {
      letters.appendCodePoint(steps[step++]);
    }
    String start = letters.toString();
    if (step == steps.length) {
      found.addAll(byName.getOrDefault(start, List.of()));
    } else if (steps[step] == MANY) {
      byName.subMap(start, after(start)).values().forEach(found::addAll);
    } else {
      String next = byName.higherKey(start);
      while (next != null && next.startsWith(start)) {
        String longer = next.substring(0, next.offsetByCodePoints(start.length(), 1));
        collect(longer, steps, step + 1, found);
        next = byName.higherKey(after(longer));
      }
    }
  }

  /** Sorts after each name that starts in this way. */
  private static String after(String start) {
    return start + Character.MAX_VALUE;
  }

  /** One letter for one, unlike {@code Names.fold}, since an underscore counts letters. */
  private static String fold(String name) {
    StringBuilder folded = new StringBuilder(name.length());
    name.codePoints()
        .forEach(
            letter -> folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(letter))));
    return folded.toString();
  }
}
