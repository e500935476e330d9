package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.splice.Part;
import io.rowlatch.rewriter.tree.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;

/** Makes one SELECT treat a stand-in subquery as it would have treated the table. */
final class SelectMender {
  private final Binding binding;
  private final Scope scope;
  private final SqlWriter writer;

  /** The fields that a star reads once for each group, and that cannot be grouped. */
  private final Set<Field> ungroupable = new HashSet<>();

  SelectMender(Binding binding, Scope scope) {
    this.binding = binding;
    this.scope = scope;
    this.writer = binding.writer;
  }

  void mend() {
    if (binding.syntax.has(Trait.KEYS_LOST_IN_SUBQUERIES) && !scope.alwaysGrouped.isEmpty()) {
      extendGrouping();
    }
    for (Scope.StarItem star : scope.stars) {
      if (star.fields().stream().anyMatch(this::spoilsStar)) {
        spellOut(star);
      }
    }
  }

  /** Grouping by a primary key covers the table's other columns, so adding them splits no group. */
  private void extendGrouping() {
    Set<String> added = new LinkedHashSet<>();
    Map<Source, Boolean> byKey = new HashMap<>();
    for (Scope.GroupRead read : scope.groupReads) {
      Field field = read.field();
      Field.Origin origin = field == null ? null : field.origin;
      if (!byKey.computeIfAbsent(read.source(), this::isGroupedByKey)
          || (read.item() >= 0 && scope.groupedOutputs.get(read.item()))) {
        continue;
      }
      if (field == null && read.span() != null) {
        surround(read.span(), writer.oneOfGroup(Objects.requireNonNull(read.source().name), null));
      } else if (field != null && origin != null && !scope.grouped.contains(origin)) {
        if (origin.access().column().type().groupable()) {
          added.add(reference(field));
        } else if (read.span() != null) {
          surround(read.span(), oneOfGroup(field, origin));
        } else {
          ungroupable.add(field);
        }
      }
    }
    if (!added.isEmpty()) {
      binding.edits.after(scope.groupByEnd, Part.text(", " + String.join(", ", added)));
    }
  }

  private boolean isGroupedByKey(Source source) {
    if (!source.restricted() || source.table().relation().primaryKey().isEmpty()) {
      return false;
    }
    // A masked key may repeat.
    List<String> clear =
        scope.alwaysGrouped.stream()
            .filter(origin -> origin.source() == source && origin.access().mask() == null)
            .map(Field.Origin::name)
            .toList();
    return clear.containsAll(source.table().relation().primaryKey());
  }

  private SqlWriter.Around oneOfGroup(Field field, Field.Origin origin) {
    return writer.oneOfGroup(Objects.requireNonNull(field.name), origin.access().column().type());
  }

  private void surround(Span span, SqlWriter.Around around) {
    binding.edits.surround(span, around.before(), around.after());
  }

  private boolean spoilsStar(Field field) {
    return ungroupable.contains(field) || handsOutMore(field.source);
  }

  /** Whether the subquery has columns that a star on the table would not show. */
  private static boolean handsOutMore(Source source) {
    return source.restricted() && (!source.extras.isEmpty() || source.readsOutsideStar);
  }

  private void spellOut(Scope.StarItem star) {
    StringJoiner list = new StringJoiner(", ", " ", " ");
    Source wholeSource = null;
    for (Field field : star.fields()) {
      boolean unsure = field.merged && !binding.syntax.has(Trait.ROWS_ARE_VALUES);
      if (field.source.name == null || unsure || (field.source.open && scope.unknownMerges)) {
        throw new Refusal(
            RefusalCode.UNSUPPORTED_SQL,
            "The * of this SELECT cannot be worked out under the access policy.",
            "List the columns that you need instead.");
      }
      if (field.source.open) {
        if (field.source != wholeSource) {
          list.add(writer.name(field.source.name) + ".*");
        }
        wholeSource = field.source;
      } else if (field.origin != null && ungroupable.contains(field)) {
        SqlWriter.Around around = oneOfGroup(field, field.origin);
        list.add(around.before() + reference(field) + around.after());
      } else {
        list.add(field.merged ? writer.name(Objects.requireNonNull(field.name)) : reference(field));
      }
    }
    binding.edits.replace(star.span(), list.toString());
  }

  private String reference(Field field) {
    return writer.name(Objects.requireNonNull(field.source.name))
        + "."
        + writer.name(Objects.requireNonNull(field.name));
  }
}
