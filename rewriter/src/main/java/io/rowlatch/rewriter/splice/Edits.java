package io.rowlatch.rewriter.splice;

import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Changes to a statement, by token. Whatever is not changed is copied. */
public final class Edits {
  private static final class Edit {
    private final List<Part> before = new ArrayList<>();
    private final List<Part> after = new ArrayList<>();
    private @Nullable List<Part> replacement;
    private int replacesThrough;
  }

  private final Map<Integer, Edit> edits = new HashMap<>();
  private final BitSet edited = new BitSet();

  private Edit at(int token) {
    edited.set(token);
    return edits.computeIfAbsent(token, first -> new Edit());
  }

  /** Edits inside the span are dropped; text put around it is kept. */
  public void replace(Span span, List<Part> parts) {
    Edit edit = at(span.first());
    if (edit.replacement == null || span.last() >= edit.replacesThrough) {
      edit.replacement = parts;
      edit.replacesThrough = span.last();
    }
  }

  public void replace(Span span, String sql) {
    replace(span, Part.text(sql));
  }

  /** Goes outside whatever was put before the token earlier. */
  public void before(int token, String sql) {
    before(token, Part.text(sql));
  }

  public void before(int token, List<Part> parts) {
    at(token).before.addAll(0, parts);
  }

  /** Goes outside whatever was put after the token earlier. */
  public void after(int token, List<Part> parts) {
    at(token).after.addAll(parts);
  }

  public void surround(Span span, String before, String after) {
    before(span.first(), before);
    after(span.last(), Part.text(after));
  }

  public boolean touches(Span span) {
    int next = edited.nextSetBit(span.first());
    return next >= 0 && next <= span.last();
  }

  /** The whole statement, given its number of tokens. */
  public List<Part> parts(int tokens) {
    List<Part> parts = new ArrayList<>();
    int position = 0;
    while (position < tokens) {
      if (position > 0) {
        parts.add(new Part.Gap(position));
      }
      Edit edit = edits.get(position);
      int last;
      if (edit == null) {
        int next = edited.nextSetBit(position);
        last = (next < 0 ? tokens : next) - 1;
        parts.add(new Part.Copy(new Span(position, last)));
      } else {
        last = edit.replacement == null ? position : edit.replacesThrough;
        parts.addAll(edit.before);
        parts.addAll(
            edit.replacement == null ? List.of(new Part.Copy(Span.of(last))) : edit.replacement);
        Edit end = edits.get(last);
        parts.addAll(end == null ? List.of() : end.after);
      }
      position = last + 1;
    }
    return parts;
  }
}
