package io.rowlatch.hints;

import io.rowlatch.rewriter.Knowledge.Topic;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Hints in order of use, to be fitted into a length. Only prose and lists are ever cut; any other
 * hint is whole or absent, and the text then ends by naming the relations that have the rest.
 */
final class Remarks {
  private static final String SENTENCE_ENDS = ".!?。！？…";
  private static final String CUT = "…";
  private static final String BETWEEN_ITEMS = "; ";
  private static final int SEPARATOR_CHARS = 2;

  /** When room is short, a comment or description may take one part in so many. */
  private static final int PROSE_SHARE = 5;

  /**
   * @param within its text in at most so many characters; empty if there is none
   */
  private record Part(Topic topic, String whole, boolean isProse, IntFunction<String> within) {}

  private final List<Part> parts = new ArrayList<>();
  private final Set<Topic> elsewhere = EnumSet.noneOf(Topic.class);

  void add(Topic topic, String hint) {
    parts.add(new Part(topic, hint, false, room -> ""));
  }

  void addProse(@Nullable String prose) {
    if (prose != null) {
      parts.add(new Part(Topic.NOTES, prose, true, room -> clip(prose, room)));
    }
  }

  void addList(String label, List<String> items) {
    if (!items.isEmpty()) {
      String whole = label + String.join(BETWEEN_ITEMS, items);
      parts.add(new Part(Topic.NOTES, whole, false, room -> clip(label, items, room)));
    }
  }

  /** Says that a topic has more than was added. */
  void pointTo(Topic topic) {
    elsewhere.add(topic);
  }

  String whole() {
    return withPointer(parts.stream().map(Part::whole).toList(), elsewhere);
  }

  String within(int limit) {
    String whole = whole();
    if (whole.length() <= limit) {
      return whole;
    }
    Set<Topic> leftOut = EnumSet.noneOf(Topic.class);
    leftOut.addAll(elsewhere);
    Set<Topic> any = EnumSet.copyOf(leftOut);
    parts.forEach(part -> any.add(part.topic()));
    int room = limit - withPointer(List.of(), any).length();
    List<String> kept = new ArrayList<>();
    for (Part part : parts) {
      int allowed = room - SEPARATOR_CHARS;
      if (part.isProse()) {
        allowed = Math.min(allowed, Math.max(limit / PROSE_SHARE, allowed - lengthAfter(part)));
      }
      String text = part.whole();
      if (text.length() > allowed) {
        leftOut.add(part.topic());
        text = part.within().apply(allowed);
      }
      if (!text.isEmpty()) {
        kept.add(text);
        room -= text.length() + SEPARATOR_CHARS;
      }
    }
    return withPointer(kept, leftOut);
  }

  private int lengthAfter(Part part) {
    return parts.subList(parts.indexOf(part) + 1, parts.size()).stream()
        .mapToInt(later -> later.whole().length() + SEPARATOR_CHARS)
        .sum();
  }

  private static String withPointer(List<String> hints, Set<Topic> topics) {
    String pointer =
        topics.stream()
            .map(topic -> "rowlatch." + Words.of(topic))
            .collect(Collectors.joining(", ", "For more, SELECT from ", "."));
    return join(List.of(join(hints), topics.isEmpty() ? "" : pointer));
  }

  /** Each part but the last ends as a sentence, so that a lone comment stays as it was. */
  static String join(List<String> parts) {
    StringBuilder text = new StringBuilder();
    for (String part : parts) {
      if (!text.isEmpty() && !part.isEmpty()) {
        text.append(SENTENCE_ENDS.indexOf(text.charAt(text.length() - 1)) < 0 ? ". " : " ");
      }
      text.append(part);
    }
    return text.toString();
  }

  private static String clip(String prose, int room) {
    if (room <= CUT.length()) {
      return "";
    }
    BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
    breaks.setText(prose);
    String start = prose.substring(0, breaks.preceding(room)).strip();
    return start.isEmpty() ? "" : start + CUT;
  }

  private static String clip(String label, List<String> items, int room) {
    StringBuilder text = new StringBuilder(label);
    for (String item : items) {
      if (text.length() + item.length() + BETWEEN_ITEMS.length() + CUT.length() > room) {
        break;
      }
      text.append(item).append(BETWEEN_ITEMS);
    }
    return text.length() == label.length() ? "" : text + CUT;
  }
}
