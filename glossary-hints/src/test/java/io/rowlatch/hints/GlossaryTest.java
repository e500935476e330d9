package io.rowlatch.hints;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.Source;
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
      new TimeAnchor(null, ZoneId.of("Asia/Shanghai"), DayOfWeek.MONDAY);

  private static Glossary load(String text) {
    return Glossary.load(Source.ofText("glossary.yaml", "version: 1\n" + text), variable -> null);
  }

  @Test
  void labelsKeepTheirKeysAsWritten() {
    Glossary glossary = load("tables: {sale: {columns: {paid: {values: {no: open, 010: late}}}}}");

    assertThat(glossary.tables().get(0).columns().get(0).values())
        .containsExactly(Map.entry("no", "open"), Map.entry("010", "late"));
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
          """)
  void anErrorNamesFileLineAndKey(String text, String key, String help) {
    assertThatThrownBy(() -> load(text))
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

    assertThatThrownBy(() -> load(text))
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
