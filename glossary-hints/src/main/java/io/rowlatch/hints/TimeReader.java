package io.rowlatch.hints;

import io.rowlatch.hints.Periods.Unit;
import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.yaml.Node;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a glossary's time anchor and periods. */
final class TimeReader {
  /** Later days are missing from some of the months in which a quarter would start. */
  private static final int LAST_FISCAL_START = 28;

  private static final DateTimeFormatter MONTH_AND_DAY =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .appendPattern("[d ][MMMM][MMM][ d]")
          .parseDefaulting(ChronoField.DAY_OF_MONTH, 1)
          .toFormatter(Locale.ENGLISH);

  private static final Pattern LENGTH =
      Pattern.compile("([1-9]\\d{0,2}) ?(day|week|month|quarter|year)s?");

  private TimeReader() {}

  static TimeAnchor anchor(Node node) {
    node.allowKeys("sql", "time_zone", "week_starts", "fiscal_year_starts");
    return new TimeAnchor(
        node.get("sql").map(Node::sql).orElse(null),
        node.get("time_zone").map(TimeReader::zone).orElse(TimeAnchor.CLOCK.zone()),
        node.get("week_starts")
            .map(day -> day.choice(DayOfWeek.class))
            .orElse(TimeAnchor.CLOCK.weekStarts()),
        node.get("fiscal_year_starts").map(TimeReader::fiscalStart).orElse(null));
  }

  /** The built-in periods, then the file's. One with a built-in's name takes its place. */
  static List<Dated<Period>> periods(List<Node> written, TimeAnchor anchor) {
    Map<String, Dated<Period>> byName = new LinkedHashMap<>();
    Periods.builtIn(anchor).forEach(period -> byName.put(period.onAnyDay().name(), period));
    Set<String> names =
        written.stream()
            .map(
                node ->
                    node.allowKeys(
                        "name", "synonyms", "last", "previous", "starts_at", "ends_before"))
            .map(node -> Words.key(node.require("name").text()))
            .collect(Collectors.toSet());
    Claims claims = new Claims("period");
    byName.forEach(
        (name, period) -> {
          if (!names.contains(name)) {
            claims.reserve(name, period.onAnyDay().synonyms());
          }
        });
    Set<String> ownWords = new HashSet<>();
    for (Node node : written) {
      Words.all(node.require("name").text(), claims.claim(node, "name"))
          .forEach(word -> ownWords.add(Words.key(word)));
    }
    for (Node node : written) {
      String name = GlossaryReader.prose(node.require("name"));
      Dated<Period> replaced = byName.get(Words.key(name));
      Stream<String> inherited =
          replaced == null ? Stream.empty() : replaced.onAnyDay().synonyms().stream();
      List<String> synonyms =
          Stream.concat(
                  GlossaryReader.words(node, "synonyms").stream(),
                  inherited.filter(word -> !ownWords.contains(Words.key(word))))
              .toList();
      byName.put(Words.key(name), period(node, name, synonyms, anchor));
    }
    return List.copyOf(byName.values());
  }

  private static Dated<Period> period(
      Node node, String name, List<String> synonyms, TimeAnchor anchor) {
    List<String> given =
        Stream.of("last", "previous", "starts_at", "ends_before")
            .filter(key -> node.get(key).isPresent())
            .toList();
    if (given.equals(List.of("starts_at", "ends_before"))) {
      Period fixed =
          new Period(
              name, synonyms, date(node.require("starts_at")), date(node.require("ends_before")));
      if (!fixed.endsBefore().isAfter(fixed.startsAt())) {
        throw node.require("ends_before")
            .expected("a day after 'starts_at': the first that is outside the period");
      }
      return new Dated<>(false, any -> fixed);
    }
    if (!given.equals(List.of("last")) && !given.equals(List.of("previous"))) {
      throw node.refusal("A period has 'last', or 'previous', or 'starts_at' and 'ends_before'.");
    }
    Node length = node.require(given.get(0));
    Matcher parts = LENGTH.matcher(Words.key(length.text()));
    if (!parts.matches()) {
      throw length.expected("1 to 999 days, weeks, months, quarters or years, such as '14 days'");
    }
    int count = Integer.parseInt(parts.group(1));
    Unit unit = Unit.valueOf(parts.group(2).toUpperCase(Locale.ROOT));
    Periods periods = new Periods(anchor);
    return Periods.named(
        name,
        synonyms,
        given.contains("last") ? Periods.rolling(count, unit) : periods.previous(count, unit));
  }

  private static LocalDate date(Node node) {
    try {
      return LocalDate.parse(Words.key(node.text()));
    } catch (DateTimeException notADate) {
      throw node.expected("a date such as 2024-11-01");
    }
  }

  /** A month's name is required, since 04-06 is April in some places and June in others. */
  private static MonthDay fiscalStart(Node node) {
    String expected = "a month's name, and a day up to 28 if not the first, such as 'April 6'";
    try {
      MonthDay start = MonthDay.parse(Words.key(node.text()), MONTH_AND_DAY);
      if (start.getDayOfMonth() > LAST_FISCAL_START) {
        throw node.expected(expected);
      }
      return start;
    } catch (DateTimeException unreadable) {
      throw node.expected(expected);
    }
  }

  private static ZoneId zone(Node node) {
    String typed = node.text();
    List<String> known = Names.candidates(typed, ZoneId.getAvailableZoneIds(), id -> id);
    try {
      return ZoneId.of(known.isEmpty() ? typed : known.get(0));
    } catch (DateTimeException unknown) {
      throw node.expected("a time zone such as UTC, Asia/Shanghai or +08:00");
    }
  }
}
