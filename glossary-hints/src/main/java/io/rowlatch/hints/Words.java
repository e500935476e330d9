package io.rowlatch.hints;

import io.rowlatch.policy.catalog.Names;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How the glossary's words are compared and written. */
final class Words {
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\u0085]+");

  /** Chinese is written with or without spaces around digits and Latin words. */
  private static final Pattern SPACE_BESIDE_HAN =
      Pattern.compile("(?<=\\p{IsHan}) | (?=\\p{IsHan})");

  private Words() {}

  /** Equal for words that differ only in case, width or spacing. */
  static String key(String word) {
    String plain = oneLine(Normalizer.normalize(word, Normalizer.Form.NFKC));
    return Names.fold(SPACE_BESIDE_HAN.matcher(plain).replaceAll(""));
  }

  static String oneLine(String text) {
    return SPACES.matcher(text).replaceAll(" ").strip();
  }

  static List<String> all(String name, List<String> synonyms) {
    return Stream.concat(Stream.of(name), synonyms.stream()).toList();
  }

  static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static List<String> pairs(Map<String, String> labels) {
    return labels.entrySet().stream()
        .map(label -> label.getKey() + " = " + label.getValue())
        .toList();
  }
}
