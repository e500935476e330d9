package io.rowlatch.tools.pack;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Splits names and prose into what a search compares, ignoring case, width and English plurals.
 * Chinese and Japanese have no spaces, so their text is taken as each pair of neighbours.
 */
final class Words {
  private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}";
  private static final Pattern WORD =
      Pattern.compile("([" + UNSPACED + "]+)|[\\p{L}\\p{M}\\p{N}&&[^" + UNSPACED + "]]+");
  private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");

  private static final Set<String> FILLER =
      Set.of(
          ("a all an and are as at be by did do does each for from had has have how i in is it many me"
                  + " much my of on or our per s show that the their there this to was we were what"
                  + " when where which who with")
              .split(" ", -1));

  private Words() {}

  /** A text's words, each as its parts: one for a spelt word, and the pairs of an unspaced run. */
  static List<List<String>> in(String text) {
    String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
    Matcher word = WORD.matcher(CAMEL_HUMP.matcher(plain).replaceAll(" ").toLowerCase(Locale.ROOT));
    List<List<String>> words = new ArrayList<>();
    while (word.find()) {
      if (word.group(1) != null) {
        words.add(pairs(word.group()));
      } else if (!FILLER.contains(word.group())) {
        words.add(List.of(stem(word.group())));
      }
    }
    return words;
  }

  static Set<String> partsOf(String text) {
    Set<String> parts = new LinkedHashSet<>();
    in(text).forEach(parts::addAll);
    return parts;
  }

  /** The parts, and each unspaced character too, since one can be a word. */
  static Set<String> foundIn(String text) {
    Set<String> parts = partsOf(text);
    text.codePoints()
        .filter(Character::isIdeographic)
        .forEach(letter -> parts.add(Character.toString(letter)));
    return parts;
  }

  private static List<String> pairs(String run) {
    int[] letters = run.codePoints().toArray();
    return letters.length == 1
        ? List.of(run)
        : IntStream.range(1, letters.length).mapToObj(i -> new String(letters, i - 1, 2)).toList();
  }

  /** The same for a singular and its plural, though not always a word: cities, city and "citi". */
  private static String stem(String word) {
    int end = word.length();
    while (end > 3 && (word.charAt(end - 1) == 's' || word.charAt(end - 1) == 'e')) {
      end--;
    }
    return end > 3 && word.charAt(end - 1) == 'y'
        ? word.substring(0, end - 1) + "i"
        : word.substring(0, end);
  }
}
