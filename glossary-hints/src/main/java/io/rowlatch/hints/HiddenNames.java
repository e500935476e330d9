package io.rowlatch.hints;

import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.VisibleRelation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/**
 * Finds the names of hidden things in text. Tables are often named with everyday words, so in prose
 * a word that could be plain language counts only for a hidden column of the hint's own table.
 */
final class HiddenNames {
  private static final String QUOTES = "`\"“「";
  private static final String HAN_FOR_TABLE = "表";

  /** Hidden tables and columns that have no visible namesake. */
  private final Set<String> anywhere = new HashSet<>();

  private final Set<String> hiddenTables = new HashSet<>();
  private final Set<String> hiddenColumns = new HashSet<>();
  private final Set<String> qualifiedColumns = new HashSet<>();
  private final Map<RelationName, Set<String>> columnsByTable = new HashMap<>();

  /**
   * Every hidden name, in order, so that a search can stop when no name starts as the text does.
   */
  private final TreeSet<String> sorted = new TreeSet<>();

  HiddenNames(Catalog catalog, Map<RelationName, VisibleRelation> visible) {
    catalog.relations().keySet().forEach(name -> hiddenTables.add(Names.fold(name.name())));
    Set<String> shown = new HashSet<>();
    visible.forEach(
        (name, relation) -> {
          String table = Names.fold(name.name());
          hiddenTables.remove(table);
          shown.add(table);
          Set<String> own = folded(relation.columns());
          shown.addAll(own);
          if (relation.columns().size() < relation.relation().columns().size()) {
            Set<String> hidden = folded(relation.relation().columns());
            hidden.removeAll(own);
            columnsByTable.put(name, hidden);
            hiddenColumns.addAll(hidden);
            hidden.forEach(column -> qualifiedColumns.add(table + "." + column));
          }
        });
    anywhere.addAll(hiddenTables);
    anywhere.addAll(hiddenColumns);
    sorted.addAll(anywhere);
    sorted.addAll(qualifiedColumns);
    anywhere.removeAll(shown);
  }

  /**
   * @param tables what the text is about; with none, it may be about any
   */
  boolean areInProse(List<RelationName> tables, String prose) {
    String text = Names.fold(prose);
    return anyName(
        text,
        true,
        (start, name) ->
            qualifiedColumns.contains(name)
                || tables.stream().anyMatch(table -> hides(table, name))
                || (anywhere.contains(name)
                    && ((tables.isEmpty() && hiddenColumns.contains(name))
                        || isWrittenAsName(text, start, name))));
  }

  /** For a default, or the name of an index or key, where underscores run names together. */
  boolean areInDefinition(RelationName table, String definition) {
    String text = Names.fold(definition);
    return anyName(
        text,
        false,
        (start, name) ->
            hides(table, name)
                || (hiddenTables.contains(name)
                    && anywhere.contains(name)
                    && !isPartOfOwnName(table, text, start, name)));
  }

  /** A hidden {@code film} is not named by the sequence of a visible {@code film_actor}. */
  private static boolean isPartOfOwnName(RelationName table, String text, int start, String name) {
    String own = Names.fold(table.name());
    int ownStart = text.lastIndexOf(own, start);
    return ownStart >= 0 && ownStart + own.length() >= start + name.length();
  }

  private boolean hides(RelationName table, String column) {
    return columnsByTable.getOrDefault(table, Set.of()).contains(column);
  }

  /** Tries each hidden name that stands in the text as a whole word. */
  private boolean anyName(
      String text, boolean underscoreJoins, BiPredicate<Integer, String> counts) {
    for (int start = 0; start < text.length() && !sorted.isEmpty(); start++) {
      if (!isEdge(text, start, underscoreJoins)) {
        continue;
      }
      for (int end = start + 1; end <= text.length(); end++) {
        if (isEdge(text, end, underscoreJoins)) {
          String name = text.substring(start, end);
          String next = sorted.ceiling(name);
          if (next == null || !next.startsWith(name)) {
            break;
          }
          if (next.equals(name) && counts.test(start, name)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static boolean isEdge(String text, int index, boolean underscoreJoins) {
    return index == 0
        || index == text.length()
        || !continuesWord(text.charAt(index - 1), underscoreJoins)
        || !continuesWord(text.charAt(index), underscoreJoins);
  }

  /** In a script without spaces, a word may end after any letter. */
  private static boolean continuesWord(char letter, boolean underscoreJoins) {
    if (letter < 0x80) {
      return Character.isLetterOrDigit(letter) || (underscoreJoins && letter == '_');
    }
    Character.UnicodeScript script = Character.UnicodeScript.of(letter);
    return script == Character.UnicodeScript.LATIN
        || script == Character.UnicodeScript.CYRILLIC
        || script == Character.UnicodeScript.GREEK;
  }

  private static boolean isWrittenAsName(String text, int start, String name) {
    int end = start + name.length();
    char before = start == 0 ? ' ' : text.charAt(start - 1);
    boolean qualifies =
        text.startsWith(".", end)
            && end + 1 < text.length()
            && Character.isLetter(text.charAt(end + 1));
    return name.contains("_")
        || before == '.'
        || QUOTES.indexOf(before) >= 0
        || qualifies
        || text.startsWith(" table", end)
        || text.startsWith("table ", start - "table ".length())
        || name.endsWith(HAN_FOR_TABLE)
        || text.startsWith(HAN_FOR_TABLE, end)
        || text.startsWith(" " + HAN_FOR_TABLE, end);
  }

  private static Set<String> folded(List<Column> columns) {
    return columns.stream()
        .map(column -> Names.fold(column.name()))
        .collect(Collectors.toCollection(HashSet::new));
  }
}
