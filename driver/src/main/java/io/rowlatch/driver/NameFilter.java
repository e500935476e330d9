package io.rowlatch.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Matches names as the arguments of DatabaseMetaData methods ask. Null matches everything. */
final class NameFilter {
  private NameFilter() {}

  static Predicate<String> exact(@Nullable String wanted, boolean ignoreCase) {
    return name ->
        wanted == null || (ignoreCase ? wanted.equalsIgnoreCase(name) : wanted.equals(name));
  }

  /** A LIKE pattern with the backslash as its escape. */
  static Predicate<String> like(@Nullable String pattern, boolean ignoreCase) {
    if (pattern == null) {
      return name -> true;
    }
    List<StringBuilder> runs = new ArrayList<>(List.of(new StringBuilder()));
    boolean escaped = false;
    for (int letter : pattern.codePoints().toArray()) {
      StringBuilder run = runs.get(runs.size() - 1);
      if (!escaped && letter == '%') {
        if (runs.size() == 1 || !run.isEmpty()) {
          runs.add(new StringBuilder());
        }
      } else if (!escaped && letter == '_') {
        run.append('.');
      } else if (escaped || letter != '\\') {
        run.append("\\x{").append(Integer.toHexString(letter)).append('}');
      }
      escaped = !escaped && letter == '\\';
    }
    int flags = Pattern.DOTALL | (ignoreCase ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0);
    List<Pattern> parts = runs.stream().map(run -> Pattern.compile(run.toString(), flags)).toList();
    if (parts.size() == 1) {
      return parts.get(0).asMatchPredicate();
    }
    Pattern tail = Pattern.compile(runs.get(runs.size() - 1) + "\\z", flags);
    return name -> matches(name, parts.subList(0, parts.size() - 1), tail);
  }

  /** Takes the first place where each run fits, so that no pattern can make it backtrack. */
  private static boolean matches(String name, List<Pattern> runs, Pattern tail) {
    int from = 0;
    for (int index = 0; index < runs.size(); index++) {
      Matcher run = runs.get(index).matcher(name);
      if (!(index == 0 ? run.lookingAt() : run.find(from))) {
        return false;
      }
      from = run.end();
    }
    return tail.matcher(name).find(from);
  }
}
