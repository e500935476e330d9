package io.rowlatch.hints;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PeriodsTest {
  private static final Fixture ONE_TABLE = Fixture.of("{t: {}}", "CREATE TABLE t (day DATE)");
  private static final VisibleSchema SCHEMA =
      ONE_TABLE.seenBy(
          "owner",
          """
          time_anchor: {fiscal_year_starts: 6 Apr}
          periods:
            - {name: fortnight, synonyms: [两周], last: 2 weeks}
            - {name: two closed quarters, previous: 2 Quarters}
            - {name: Spring sale, starts_at: 2021-03-01, ends_before: 2021-03-15}
          """);

  private static String range(VisibleSchema schema, String word, LocalDate today) {
    Period period = schema.period(word, today).orElseThrow();
    return period.startsAt() + " " + period.endsBefore();
  }

  @ParameterizedTest
  @CsvSource({
    "2024-02-29, today, 2024-02-29 2024-03-01",
    "2024-03-01, 昨天, 2024-02-29 2024-03-01",
    "2024-01-01, this week, 2024-01-01 2024-01-08",
    "2023-12-31, this week, 2023-12-25 2024-01-01",
    "2024-01-01, 上周, 2023-12-25 2024-01-01",
    "2024-01-31, this month, 2024-01-01 2024-02-01",
    "2024-03-31, last month, 2024-02-01 2024-03-01",
    "2024-01-15, 上个月, 2023-12-01 2024-01-01",
    "2024-12-31, this quarter, 2024-10-01 2025-01-01",
    "2024-03-31, last quarter, 2023-10-01 2024-01-01",
    "2024-04-01, 上季度, 2024-01-01 2024-04-01",
    "2024-02-29, this year, 2024-01-01 2025-01-01",
    "2024-02-29, last year, 2023-01-01 2024-01-01",
    "2024-03-03, last 7 days, 2024-02-26 2024-03-04",
    "2024-03-01, last 30 days, 2024-02-01 2024-03-02",
    "2023-03-31, last 90 days, 2023-01-01 2023-04-01",
    "2023-05-06, last 3 months, 2023-02-07 2023-05-07",
    "2023-05-27, last 3 months, 2023-02-28 2023-05-28",
    "2023-05-28, last 3 months, 2023-03-01 2023-05-29",
    "2023-05-31, last 3 months, 2023-03-01 2023-06-01",
    "2023-02-28, 近半年, 2022-09-01 2023-03-01",
    "2024-02-28, last 12 months, 2023-03-01 2024-02-29",
    "2024-02-29, last 12 months, 2023-03-01 2024-03-01",
    "2025-02-27, last 12 months, 2024-02-28 2025-02-28",
    "2024-02-29, ytd, 2024-01-01 2024-03-01",
    "2024-02-01, month to date, 2024-02-01 2024-02-02",
    "2024-04-05, this fiscal year, 2023-04-06 2024-04-06",
    "2024-04-06, 本财年, 2024-04-06 2025-04-06",
    "2024-04-06, last fiscal year, 2023-04-06 2024-04-06",
    "2024-01-05, this fiscal quarter, 2023-10-06 2024-01-06",
    "2024-01-06, last fiscal quarter, 2023-10-06 2024-01-06",
    "2024-01-06, fiscal year to date, 2023-04-06 2024-01-07",
    "2024-03-03, 两周, 2024-02-19 2024-03-04",
    "2024-03-03, two closed quarters, 2023-07-01 2024-01-01",
    "2024-03-03, spring sale, 2021-03-01 2021-03-15"
  })
  void periodsAreHalfOpen(LocalDate today, String word, String expected) {
    assertThat(range(SCHEMA, word, today)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "sunday, 2024-03-03 2024-03-10",
    "Saturday, 2024-03-02 2024-03-09",
    "MONDAY, 2024-02-26 2024-03-04"
  })
  void aWeekStartsOnTheStatedDay(String day, String expected) {
    VisibleSchema schema = ONE_TABLE.seenBy("owner", "time_anchor: {week_starts: " + day + "}");

    assertThat(range(schema, "this week", LocalDate.of(2024, 3, 3))).isEqualTo(expected);
    assertThat(schema.period("this fiscal year", Fixture.TODAY)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"october", "OCT", "October 1", "1 October"})
  void aFiscalYearStartsInANamedMonth(String start) {
    VisibleSchema schema =
        ONE_TABLE.seenBy("owner", "time_anchor: {fiscal_year_starts: " + start + "}");

    assertThat(range(schema, "this fiscal year", Fixture.TODAY)).isEqualTo("2020-10-01 2021-10-01");
  }

  @Test
  void theGlossaryCanRedefineABuiltInPeriod() {
    VisibleSchema schema =
        ONE_TABLE.seenBy("owner", "periods: [{name: Last 3 Months, previous: 3 months}]");

    assertThat(range(schema, "近三个月", Fixture.TODAY)).isEqualTo("2021-02-01 2021-05-01");
    assertThat(schema.periods(Fixture.TODAY)).hasSize(18);
  }

  @Test
  void eachWordMeansOnePeriod() {
    assertThat(SCHEMA.periods(Fixture.TODAY))
        .flatMap(period -> Words.all(period.name(), period.synonyms()))
        .map(Words::key)
        .doesNotHaveDuplicates();
  }
}
