package io.rowlatch.tools.pack;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Compares packs by their Markdown, which holds every fact on a line of its own. So both formats
 * are checked in one way, and a change reads as it does in the pack.
 */
final class PackChanges {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private PackChanges() {}

  static List<String> between(String saved, KnowledgePack current) {
    Map<String, List<String>> before = sections(markdownOf(saved));
    Map<String, List<String>> after = sections(current.toMarkdown());
    List<String> changes = new ArrayList<>();
    after.forEach(
        (title, lines) -> {
          List<String> old = before.remove(title);
          if (old == null) {
            changes.add("Added: " + title);
          } else if (!old.equals(lines)) {
            changes.add("Changed: " + title);
            changes.addAll(differences(old, lines));
          }
        });
    before.keySet().forEach(title -> changes.add("Removed: " + title));
    return changes;
  }

  private static String markdownOf(String saved) {
    String text = (saved.startsWith(BYTE_ORDER_MARK) ? saved.substring(1) : saved).strip();
    if (text.startsWith(PackMarkdown.TITLE)) {
      return text;
    }
    if (!text.startsWith("{")) {
      throw new IllegalArgumentException("It is not a knowledge pack in JSON or Markdown.");
    }
    KnowledgePack pack = PackJson.read(text);
    if (pack.version() != KnowledgePack.VERSION || Objects.isNull(pack.permissions())) {
      throw new IllegalArgumentException(
          "It is not a knowledge pack of version " + KnowledgePack.VERSION + ".");
    }
    return pack.toMarkdown();
  }

  private static Map<String, List<String>> sections(String markdown) {
    Map<String, List<String>> sections = new LinkedHashMap<>();
    List<String> section = new ArrayList<>();
    for (String line : markdown.lines().toList()) {
      if (PackMarkdown.isHeading(line)) {
        String title = line.replaceFirst("^#+", "").strip();
        section = sections.computeIfAbsent(title, first -> new ArrayList<>());
      } else if (!line.isBlank()
          && !line.startsWith(PackMarkdown.ESTIMATE)
          && !line.startsWith(PackMarkdown.SKIPPED)) {
        section.add(line.strip().replaceFirst("^- ", ""));
      }
    }
    return sections;
  }

  private static List<String> differences(List<String> old, List<String> lines) {
    List<String> differences =
        Stream.concat(onlyIn(old, lines, "  - "), onlyIn(lines, old, "  + ")).toList();
    return differences.isEmpty()
        ? List.of("  The same lines stand in another order.")
        : differences;
  }

  private static Stream<String> onlyIn(List<String> these, List<String> others, String sign) {
    Set<String> excluded = new HashSet<>(others);
    return these.stream().filter(line -> !excluded.contains(line)).map(line -> sign + line);
  }
}
