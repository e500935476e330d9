package io.rowlatch.policy;

import io.rowlatch.policy.catalog.Names;
import java.util.Collection;
import java.util.Optional;

/** Finds what a misspelt name was meant to be. */
public final class Suggestions {
  private static final int MAX_NAME_CHARS = 256;

  private Suggestions() {}

  /** The candidate fewest edits away, ignoring case, if it is near enough to be a slip. */
  public static Optional<String> nearest(String name, Collection<String> candidates) {
    if (name.length() > MAX_NAME_CHARS) {
      return Optional.empty();
    }
    String typed = Names.fold(name);
    int fewest = Math.max(1, (typed.length() + 1) / 3) + 1;
    String nearest = null;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - typed.length()) < fewest) {
        int edits = edits(typed, Names.fold(candidate));
        if (edits < fewest) {
          fewest = edits;
          nearest = candidate;
        }
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** A sentence to append to a message, with its leading space; empty if nothing is near. */
  public static String didYouMean(String name, Collection<String> candidates) {
    return nearest(name, candidates).map(near -> " Did you mean '" + near + "'?").orElse("");
  }

  /** Insertions, deletions, replacements and swaps of neighbours. */
  private static int edits(String from, String to) {
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[from.length()][to.length()];
  }
}
