package io.rowlatch.hints;

import io.rowlatch.policy.SqlText;
import java.time.Clock;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What "today" means in a database.
 *
 * @param query the DBA's query for a database that stands still; without one, the clock decides
 * @param fiscalYearStarts null if the glossary does not say
 */
public record TimeAnchor(
    @Nullable SqlText query,
    ZoneId zone,
    DayOfWeek weekStarts,
    @Nullable MonthDay fiscalYearStarts) {
  static final TimeAnchor CLOCK =
      new TimeAnchor(null, ZoneId.systemDefault(), DayOfWeek.MONDAY, null);

  private static final DateTimeFormatter DATE_OR_TIMESTAMP =
      new DateTimeFormatterBuilder()
          .append(DateTimeFormatter.ISO_LOCAL_DATE)
          .optionalStart()
          .appendLiteral('T')
          .append(DateTimeFormatter.ISO_LOCAL_TIME)
          .optionalStart()
          .appendOffset("+HH:mm:ss", "Z")
          .toFormatter(Locale.ROOT);

  public LocalDate today(Clock clock) {
    return LocalDate.ofInstant(clock.instant(), zone);
  }

  /** The day of a value that the query gave. One with an offset is moved to the anchor's zone. */
  public Optional<LocalDate> dayOf(String value) {
    try {
      TemporalAccessor parsed =
          DATE_OR_TIMESTAMP.parseBest(
              value.strip().replace(' ', 'T'), OffsetDateTime::from, LocalDate::from);
      return Optional.of(
          parsed instanceof OffsetDateTime moment
              ? moment.atZoneSameInstant(zone).toLocalDate()
              : LocalDate.from(parsed));
    } catch (DateTimeParseException notADate) {
      return Optional.empty();
    }
  }
}
