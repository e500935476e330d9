package io.rowlatch.hints;

import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A hint whose text may hold the time anchor's day.
 *
 * @param needsDay if not, {@code text} gives the same for every day
 */
record Dated<T>(boolean needsDay, Function<LocalDate, T> text) {
  /** Stands in where only the shape or the length of the text matters. */
  private static final LocalDate ANY_DAY = LocalDate.of(2020, 2, 15);

  T onAnyDay() {
    return text.apply(ANY_DAY);
  }

  /** Empty if it needs a day and there is none. */
  Optional<T> on(@Nullable LocalDate today) {
    if (today == null) {
      return needsDay ? Optional.empty() : Optional.of(onAnyDay());
    }
    return Optional.of(text.apply(today));
  }

  <R> Dated<R> map(Function<T, R> change) {
    return new Dated<>(needsDay, text.andThen(change));
  }
}
