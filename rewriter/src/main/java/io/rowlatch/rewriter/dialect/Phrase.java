package io.rowlatch.rewriter.dialect;

import java.util.Comparator;
import java.util.List;

/**
 * A run of keywords that the general grammar lacks, such as {@code at time zone _}.
 *
 * @param elements lower-case words and symbols, and slots such as {@code <name>}
 * @param operandFollows whether an expression comes next
 */
public record Phrase(Place place, List<String> elements, boolean operandFollows) {
  static final Comparator<Phrase> MOST_SPECIFIC_FIRST =
      Comparator.comparingInt(
          phrase -> -phrase.elements().stream().mapToInt(element -> isSlot(element) ? 2 : 3).sum());

  /** Where a phrase may stand. Anywhere else its first word is a name. */
  public enum Place {
    AFTER_OPERAND,
    /** Marked {@code ^^}: at the start of a list. */
    LIST_START,
    /** Marked {@code ^}: at the start of a list, or after a comma. */
    ITEM_START,
    /** Marked {@code &}. */
    ANYWHERE
  }

  public static boolean isSlot(String element) {
    return element.length() > 2 && element.startsWith("<") && element.endsWith(">");
  }

  /** A quick test that rules most phrases out. */
  public boolean mayStartWith(String symbol) {
    String first = elements.get(0);
    return first.charAt(0) == '<' || first.equals(symbol);
  }

  static Phrase parse(String text) {
    List<String> words = Vocabulary.split(text);
    Place place =
        switch (words.get(0)) {
          case "^^" -> Place.LIST_START;
          case "^" -> Place.ITEM_START;
          case "&" -> Place.ANYWHERE;
          default -> Place.AFTER_OPERAND;
        };
    boolean operandFollows = words.get(words.size() - 1).equals("_");
    int from = place == Place.AFTER_OPERAND ? 0 : 1;
    return new Phrase(
        place,
        List.copyOf(words.subList(from, words.size() - (operandFollows ? 1 : 0))),
        operandFollows);
  }
}
