package io.rowlatch.hints;

import io.rowlatch.policy.catalog.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the names of tables and columns apart, to tell which table a column may refer to. */
final class NameWords {
  private static final Pattern BREAK =
      Pattern.compile(
          "[_\\- ]+|(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})"
              + "|(?<=\\p{IsHan})(?=\\p{IsLatin}|(?:编号|代码|编码)$)");

  private static final Pattern SNAKE_CASE = Pattern.compile("[a-z0-9_]*");
  private static final Pattern TAKES_ES = Pattern.compile("(?:[sxzo]|ch|sh)$");

  /** Only those with one usual reading: inv, for one, has two. */
  private static final Map<String, String> ABBREVIATIONS =
      pairs(
          "acct=account addr=address app=application cust=customer dept=department doc=document"
              + " emp=employee grp=group loc=location mgr=manager msg=message ord=order"
              + " org=organization organisation=organization pmt=payment prod=product proj=project"
              + " cat=category supp=supplier txn=transaction usr=user wh=warehouse whse=warehouse");

  private static final Map<String, String> IRREGULAR_ENDINGS =
      pairs("person=people child=children man=men is=es f=ves fe=ves y=ies");

  private NameWords() {}

  private static Map<String, String> pairs(String text) {
    return Stream.of(text.split(" ", -1))
        .map(pair -> pair.split("=", 2))
        .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1]));
  }

  static List<String> of(String name) {
    // Most names are of this kind, and the pattern is slow.
    Stream<String> words =
        SNAKE_CASE.matcher(name).matches()
            ? Stream.of(name.split("_", -1))
            : BREAK.splitAsStream(name);
    return words.filter(word -> !word.isEmpty()).map(Names::fold).toList();
  }

  /** The same for {@code order_item}, {@code OrderItem} and {@code orderitem}. */
  static String joined(List<String> words) {
    return String.join("", words);
  }

  static String spelledOut(List<String> words) {
    return joined(words.stream().map(NameWords::spelledOut).toList());
  }

  private static String spelledOut(String word) {
    String ofSingular =
        word.endsWith("s") ? ABBREVIATIONS.get(word.substring(0, word.length() - 1)) : null;
    return ofSingular != null ? ofSingular : ABBREVIATIONS.getOrDefault(word, word);
  }

  /** What a table of such things may be called. */
  static List<String> tableNames(String thing) {
    List<String> names = new ArrayList<>(List.of(thing, thing + "表"));
    if (!thing.equals("new")) {
      names.add(thing + "s");
    }
    if (TAKES_ES.matcher(thing).find()) {
      names.add(thing + "es");
    }
    IRREGULAR_ENDINGS.forEach(
        (singular, plural) -> {
          if (thing.endsWith(singular)) {
            names.add(thing.substring(0, thing.length() - singular.length()) + plural);
          }
        });
    return names;
  }
}
