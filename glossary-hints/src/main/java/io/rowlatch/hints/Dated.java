package io.rowlatch.hints;

import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A hint whose text may hold the time anchor's day.
 *
 * @param needsDay if not, {@code text} gives the same for every day
 */
record Dated<T>(boolean needsDay, Function<LocalDate, T> text) {
  /** Stands in where only the shape or the length of the text matters. */
  static final LocalDate ANY_DAY = LocalDate.of(2020, 2, 15);

  T onAnyDay() {
    return text.apply(ANY_DAY);
  }

  /** Without a day, those that need one are left out. */
  static <T> List<T> on(@Nullable LocalDate today, List<Dated<T>> hints) {
    return hints.stream()
        .filter(hint -> today != null || !hint.needsDay())
        .map(hint -> today == null ? hint.onAnyDay() : hint.text().apply(today))
        .toList();
  }
}
