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
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the names of hidden things in text. Tables are often named with everyday words, so in prose
 * a word that could be plain language counts only for a hidden column of the hint's own table.
 */
final class HiddenNames {
  /** Scripts without spaces stand right beside a Latin name, so a change of script ends a word. */
  private static final Pattern WORD =
      Pattern.compile("[\\p{IsLatin}\\d_$]+|[\\p{L}&&[^\\p{IsLatin}]]+");

  private static final String QUOTES = "`\"";

  private final Set<String> anywhere = new HashSet<>();
  private final Map<RelationName, Set<String>> columnsByTable = new HashMap<>();
  private final Set<String> qualifiedColumns = new HashSet<>();
  private final Set<String> tables = new HashSet<>();
  private final Set<String> shown = new HashSet<>();

  HiddenNames(Catalog catalog, Map<RelationName, VisibleRelation> visible) {
    catalog.relations().keySet().forEach(name -> tables.add(Names.fold(name.name())));
    anywhere.addAll(tables);
    visible.forEach(
        (name, relation) -> {
          Set<String> own = folded(relation.columns());
          Set<String> hidden = folded(relation.relation().columns());
          hidden.removeAll(own);
          columnsByTable.put(name, hidden);
          anywhere.addAll(hidden);
          hidden.forEach(column -> qualifiedColumns.add(Names.fold(name.name()) + "." + column));
          shown.add(Names.fold(name.name()));
          shown.addAll(own);
        });
    anywhere.removeAll(shown);
  }

  /** For a default, or the name of an index or key, where names are run together. */
  boolean areInDefinition(RelationName table, String text) {
    String folded = Names.fold(text);
    if (columnsByTable.getOrDefault(table, Set.of()).stream().anyMatch(folded::contains)) {
      return true;
    }
    for (Matcher word = WORD.matcher(folded); word.find(); ) {
      String start = word.group();
      while (!tables.contains(start) && start.contains("_")) {
        start = start.substring(0, start.lastIndexOf('_'));
      }
      if (tables.contains(start) && !shown.contains(start)) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether a text names something hidden. */
  Predicate<String> forHintsOn(RelationName table) {
    Set<String> ownColumns = columnsByTable.getOrDefault(table, Set.of());
    return text -> names(Names.fold(text), ownColumns);
  }

  private boolean names(String text, Set<String> ownColumns) {
    if (ownColumns.stream().anyMatch(column -> !isLatinWord(column) && text.contains(column))) {
      return true;
    }
    String previous = "";
    for (Matcher word = WORD.matcher(text); word.find(); previous = word.group()) {
      String name = word.group();
      if (ownColumns.contains(name)
          || (anywhere.contains(name) && isWrittenAsName(text, word))
          || (text.startsWith(".", word.start() - 1)
              && qualifiedColumns.contains(previous + "." + name))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isWrittenAsName(String text, Matcher word) {
    char before = word.start() == 0 ? ' ' : text.charAt(word.start() - 1);
    boolean qualifies =
        text.startsWith(".", word.end())
            && word.end() + 1 < text.length()
            && Character.isLetter(text.charAt(word.end() + 1));
    return word.group().contains("_")
        || before == '.'
        || QUOTES.indexOf(before) >= 0
        || qualifies
        || text.startsWith(" table", word.end())
        || text.startsWith("table ", word.start() - "table ".length());
  }

  private static boolean isLatinWord(String name) {
    return name.chars().allMatch(letter -> letter < 0x250) && WORD.matcher(name).matches();
  }

  private static Set<String> folded(List<Column> columns) {
    return columns.stream()
        .map(column -> Names.fold(column.name()))
        .collect(Collectors.toCollection(HashSet::new));
  }
}
