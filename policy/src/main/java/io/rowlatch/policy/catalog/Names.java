package io.rowlatch.policy.catalog;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Finds a table or column as a person typed it: exactly, else the one that differs in case. */
public final class Names {
  private Names() {}

  /** Equal for names that differ only in case, or in how their accents are encoded. */
  public static String fold(String name) {
    if (isAscii(name)) {
      return name.toLowerCase(Locale.ROOT);
    }
    StringBuilder folded = new StringBuilder(name.length());
    // Letter by letter: String.toLowerCase looks at neighbours, so a part would not fold as the
    // whole.
    Normalizer.normalize(name, Normalizer.Form.NFC)
        .codePoints()
        .forEach(
            letter -> folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(letter))));
    return folded.toString();
  }

  /** The exact matches, else all that differ only in case. More than one is an ambiguity. */
  public static <T> List<T> candidates(
      String typed, Collection<T> among, Function<T, String> nameOf) {
    List<T> exact = among.stream().filter(item -> nameOf.apply(item).equals(typed)).toList();
    if (!exact.isEmpty()) {
      return exact;
    }
    String folded = fold(typed);
    return among.stream().filter(item -> fold(nameOf.apply(item)).equals(folded)).toList();
  }

  /** Empty if the name is missing or ambiguous. */
  public static Optional<Column> column(Relation relation, String typed) {
    return single(candidates(typed, relation.columns(), Column::name));
  }

  /** Empty if the name is missing or ambiguous. */
  public static Optional<Relation> relation(Catalog catalog, String schema, String typed) {
    Relation exact = catalog.relations().get(new RelationName(schema, typed));
    if (exact != null) {
      return Optional.of(exact);
    }
    List<Relation> inSchema =
        candidates(schema, catalog.relations().values(), relation -> relation.name().schema());
    return single(candidates(typed, inSchema, relation -> relation.name().name()));
  }

  private static <T> Optional<T> single(List<T> found) {
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  private static boolean isAscii(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) >= 0x80) {
        return false;
      }
    }
    return true;
  }
}
