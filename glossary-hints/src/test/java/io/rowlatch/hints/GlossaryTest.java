package io.rowlatch.hints;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.policy.Refusal;
import java.time.Clock;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlossaryTest {
  private static final TimeAnchor SHANGHAI =
      new TimeAnchor(null, ZoneId.of("Asia/Shanghai"), DayOfWeek.MONDAY, null);

  @Test
  void labelsKeepTheirKeysAsWritten() {
    Glossary glossary =
        Fixture.glossary("tables: {sale: {columns: {paid: {values: {no: open, 010: late}}}}}");

    assertThat(glossary.tables.get(0).columns().get(0).meaning().values())
        .containsExactly(Map.entry("no", "open"), Map.entry("010", "late"));
  }

  @Test
  void aBlankYetToBeFilledInSaysNothing() {
    Glossary glossary = Fixture.glossary("tables:\n  sale:\n    description:\n    aliases:\n");

    assertThat(glossary.tables.get(0).meaning().isEmpty()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tables: {sale: {descripton: x}}             | tables.sale.descripton | description
          tables: {sale: {columns: {a: {unit: [x]}}}} | tables.sale.columns.a.unit | Expected text
          time_anchor: {time_zone: Mars/Olympus}      | time_anchor.time_zone | a time zone
          time_anchor: {week_starts: mondy}           | time_anchor.week_starts | monday
          terms: [{term: a, table: sale}]             | terms[0] | definition
          terms: [{term: a, definition: b, column: c}] | terms[0] | table
          terms: [{term: a, definition: b, table: t, column: c, sql: d}] | terms[0].sql | not both
          terms: [{term: a, definition: b, synonyms: [常客，熟客]}] | terms[0].synonyms[0] | ASCII commas
          tables: {sale: {aliases: "receipt, bill"}}  | tables.sale.aliases | brackets
          tables: {sale: {}, sale: {}}                | tables.sale | line 2
          tables: {t: {columns: {a: {deprecated: false, replaced_by: b}}}} | tables.t.columns.a.deprecated | replaced_by
          rules: [{rule: a, tabel: b}]                | rules[0].tabel | table
          rules: [{rule: a, table: []}]               | rules[0].table | value
          joins: [{from: a, to: b}]                   | joins[0] | from_columns
          joins: [{from: a, from_columns: x, to: b, cardinality: many}] | joins[0].cardinality | many-to-one
          examples: [{question: Why}]                 | examples[0] | sql
          remarks: {table_chars: 10}                  | remarks.table_chars | 600
          time_anchor: {fiscal_year_starts: 04-06}    | time_anchor.fiscal_year_starts | April 6
          time_anchor: {fiscal_year_starts: May 31}   | time_anchor.fiscal_year_starts | up to 28
          periods: [{name: a, last: 0 days}]          | periods[0].last | 14 days
          periods: [{name: a, starts_at: 2024-01-01}] | periods[0] | ends_before
          periods: [{name: a, starts_at: 01/02/2024, ends_before: 2025-01-01}] | periods[0].starts_at | 2024-11-01
          periods: [{name: a, starts_at: 2024-01-01, ends_before: 2024-01-01}] | periods[0].ends_before | after
          periods: [{name: a, synonyms: [上个月], last: 1 day}] | periods[0].synonyms[0] | last month
          """)
  void anErrorNamesFileLineAndKey(String text, String key, String help) {
    assertThatThrownBy(() -> Fixture.glossary(text))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("glossary.yaml:2: " + key, help);
  }

  @Test
  void twoTermsCannotClaimOneWordInAnyCaseOrWidth() {
    String text =
        """
        terms:
          - {term: regular, synonyms: [VIP, Regular], definition: a, table: customer}
          - {term: whale, synonyms: [ｖｉｐ], definition: b, table: customer}
        """;

    assertThatThrownBy(() -> Fixture.glossary(text))
        .hasMessageContainingAll("glossary.yaml:4: terms[1].synonyms[0]", "'regular'", "line 3");
  }

  @ParameterizedTest
  @CsvSource({"2024-02-29T15:59:59Z, 2024-02-29", "2024-02-29T16:00:00Z, 2024-03-01"})
  void theClockMovesOnAtTheZonesMidnight(Instant now, LocalDate today) {
    assertThat(SHANGHAI.today(Clock.fixed(now, ZoneOffset.UTC))).isEqualTo(today);
  }

  @ParameterizedTest
  @CsvSource({
    "2021-05-06, 2021-05-06",
    "2021-05-06 23:30:00.25, 2021-05-06",
    "2021-05-06 23:30:00+00, 2021-05-07",
    "2021-05-06T23:30:00+08:00, 2021-05-06",
    "2021-05-06T23:30Z, 2021-05-07",
    "1620343800,"
  })
  void aQuerysValueBecomesADayInTheZone(String value, LocalDate day) {
    assertThat(SHANGHAI.dayOf(value)).isEqualTo(Optional.ofNullable(day));
  }
}
