package io.rowlatch.hints;

import io.rowlatch.hints.Entries.Bound;
import io.rowlatch.hints.Entries.Entry;
import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.QueryFacts.ColumnUse;
import io.rowlatch.rewriter.VisibleRelation;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides which hints a set of roles may know. */
final class Audience {
  private final Map<RelationName, VisibleRelation> visible;
  private final HiddenNames hidden;
  private final boolean knowsAnchor;
  private final Predicate<String> canRun;
  private final String defaultSchema;

  Audience(
      Map<RelationName, VisibleRelation> visible,
      HiddenNames hidden,
      boolean knowsAnchor,
      Predicate<String> canRun,
      String defaultSchema) {
    this.visible = visible;
    this.hidden = hidden;
    this.knowsAnchor = knowsAnchor;
    this.canRun = canRun;
    this.defaultSchema = defaultSchema;
  }

  <T> List<Dated<T>> among(List<Entry<T>> entries) {
    return entries.stream().filter(this::mayKnow).map(Entry::hint).toList();
  }

  List<Dated<Period>> periods(List<Dated<Period>> all) {
    return all.stream()
        .filter(period -> period.needsDay() ? knowsAnchor : !visible.isEmpty())
        .toList();
  }

  private boolean mayKnow(Entry<?> entry) {
    List<RelationName> tables = entry.places().stream().map(Place::table).toList();
    Bound bound = entry.bound();
    return !visible.isEmpty()
        && (knowsAnchor || !entry.hint().needsDay())
        && entry.places().stream().allMatch(this::sees)
        && entry.prose().stream().noneMatch(text -> hidden.areInProse(tables, text))
        && (bound == null || mayKnow(bound));
  }

  /** Running is not enough: with a column hidden, its name may bind to another table's. */
  private boolean mayKnow(Bound bound) {
    for (ColumnUse use : bound.facts().columns()) {
      if (bound.sql().names().contains(Names.fold(use.column()))) {
        Place place = new Place(use.table(), use.column());
        // A value beside a masked column may be one of its real values.
        if (!sees(place) || (isMasked(place) && bound.sql().hasValues())) {
          return false;
        }
      }
    }
    return visible.keySet().containsAll(bound.facts().tables())
        && canRun.test(bound.statement().onAnyDay());
  }

  /** Masked on one side only, the columns would never be equal; on both, they may be hashed. */
  boolean mayJoin(Link link) {
    for (int index = 0; index < link.fromColumns().size(); index++) {
      Place from = new Place(link.from(), link.fromColumns().get(index));
      Place to = new Place(link.to(), link.toColumns().get(index));
      if (!sees(from) || !sees(to) || isMasked(from) != isMasked(to)) {
        return false;
      }
    }
    return true;
  }

  /** What is left of a comment and the glossary's words. */
  Meaning meaning(
      Place place, @Nullable String comment, Meaning written, @Nullable Place replacement) {
    if (written.isEmpty() && (comment == null || comment.isBlank())) {
      return Meaning.NONE;
    }
    List<RelationName> table = List.of(place.table());
    Predicate<String> fit = text -> !hidden.areInProse(table, text);
    boolean masked = isMasked(place);
    Map<String, String> values = new LinkedHashMap<>(masked ? Map.of() : written.values());
    values.entrySet().removeIf(value -> !fit.test(value.getKey()) || !fit.test(value.getValue()));
    return new Meaning(
        prose(table, comment),
        prose(table, written.description()),
        written.aliases().stream().filter(fit).toList(),
        prose(table, written.unit()),
        Collections.unmodifiableMap(values),
        masked ? List.of() : written.examples().stream().filter(fit).toList(),
        written.deprecated(),
        replacement != null && sees(replacement) ? nameFrom(place, replacement) : null);
  }

  @Nullable String prose(List<RelationName> tables, @Nullable String text) {
    return text == null || text.isBlank() || hidden.areInProse(tables, text) ? null : text;
  }

  private @Nullable String nameFrom(Place here, Place there) {
    return here.table().equals(there.table())
        ? there.column()
        : Finder.nameOf(there.table(), defaultSchema) + "." + there.column();
  }

  private boolean sees(Place place) {
    VisibleRelation table = visible.get(place.table());
    return table != null
        && (place.column() == null
            || table.columns().stream().anyMatch(column -> column.name().equals(place.column())));
  }

  private boolean isMasked(Place place) {
    VisibleRelation table = visible.get(place.table());
    return table != null && place.column() != null && table.masked().contains(place.column());
  }
}
