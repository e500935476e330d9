package io.rowlatch.policy.rule;

import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.yaml.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * A name, or a pattern in which {@code *} stands for any text. Double quotes make a star or a dot
 * an ordinary character.
 *
 * @param text the name, less its quotes
 * @param foldedParts the text between the stars
 */
public record NamePattern(String text, List<String> foldedParts) {
  /**
   * These suggest a list or another pattern language, and would make a restriction match nothing.
   */
  private static final String FOREIGN_SYNTAX = ",.?%[]{}|^\u00a0";

  public static NamePattern exactly(String name) {
    return new NamePattern(name, List.of(Names.fold(name)));
  }

  /** Reads a column's name, in which a dot means nothing. */
  static NamePattern parse(String written, Node at) {
    return parse(written, false, at).get(0);
  }

  static List<NamePattern> parse(String written, boolean splitAtDots, Node at) {
    List<NamePattern> names = new ArrayList<>();
    List<String> parts = new ArrayList<>();
    StringBuilder part = new StringBuilder();
    boolean quoted = false;
    boolean foreign = false;
    for (int i = 0; i < written.length(); i++) {
      char letter = written.charAt(i);
      if (quoted && written.startsWith("\"\"", i)) {
        part.append(letter);
        i++;
      } else if (letter == '"') {
        quoted = !quoted;
      } else if (!quoted && (letter == '*' || (letter == '.' && splitAtDots))) {
        parts.add(part.toString());
        part.setLength(0);
        if (letter == '.') {
          names.add(of(parts, at));
          parts.clear();
        }
      } else {
        foreign |= !quoted && FOREIGN_SYNTAX.indexOf(letter) >= 0;
        part.append(letter);
      }
    }
    if (quoted) {
      throw at.refusal("A double quote in this name is never closed.");
    }
    parts.add(part.toString());
    names.add(of(parts, at));
    if (foreign && !names.stream().allMatch(NamePattern::isExact)) {
      throw at.refusal(
          "The only wildcard is *, and several patterns go in a list: [\"a*\", \"b*\"]. To match a symbol or no-break space itself, put it in double quotes.");
    }
    return names;
  }

  private static NamePattern of(List<String> parts, Node at) {
    String text = String.join("*", parts);
    if (text.isEmpty()) {
      throw at.refusal("This name, or a part of it, is empty.");
    }
    return new NamePattern(text, parts.stream().map(Names::fold).toList());
  }

  public boolean isExact() {
    return foldedParts.size() == 1;
  }

  /** Takes a name that has been through {@link Names#fold}. */
  public boolean matchesFolded(String name) {
    String first = foldedParts.get(0);
    if (isExact()) {
      return name.equals(first);
    }
    if (!name.startsWith(first)) {
      return false;
    }
    int from = first.length();
    for (String part : foldedParts.subList(1, foldedParts.size() - 1)) {
      int found = name.indexOf(part, from);
      if (found < 0) {
        return false;
      }
      from = found + part.length();
    }
    String last = foldedParts.get(foldedParts.size() - 1);
    return name.length() - last.length() >= from && name.endsWith(last);
  }

  @Override
  public String toString() {
    return text;
  }
}
