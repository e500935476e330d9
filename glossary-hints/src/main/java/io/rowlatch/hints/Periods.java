package io.rowlatch.hints;

import java.time.LocalDate;
import java.time.MonthDay;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The calendar arithmetic behind {@code rowlatch.periods}. */
final class Periods {
  private static final MonthDay NEW_YEAR = MonthDay.of(1, 1);

  enum Unit {
    DAY(1, 0),
    WEEK(7, 0),
    MONTH(0, 1),
    QUARTER(0, 3),
    YEAR(0, 12),
    FISCAL_QUARTER(0, 3),
    FISCAL_YEAR(0, 12);

    private final long days;
    private final long months;

    Unit(long days, long months) {
      this.days = days;
      this.months = months;
    }

    LocalDate add(LocalDate day, int count) {
      return day.plusMonths(months * count).plusDays(days * count);
    }
  }

  record Days(LocalDate startsAt, LocalDate endsBefore) {}

  /** Finds a range of days from the anchor's. */
  interface Span {
    Days from(LocalDate today);
  }

  private final TimeAnchor anchor;

  Periods(TimeAnchor anchor) {
    this.anchor = anchor;
  }

  static List<Dated<Period>> builtIn(TimeAnchor anchor) {
    Periods periods = new Periods(anchor);
    Stream<Dated<Period>> fiscal =
        anchor.fiscalYearStarts() == null ? Stream.empty() : periods.fiscal();
    return Stream.concat(periods.calendar(), fiscal).toList();
  }

  private Stream<Dated<Period>> calendar() {
    return Stream.of(
        listed("today|current day|今天|今日|本日", current(Unit.DAY)),
        listed("yesterday|previous day|昨天|昨日", previous(1, Unit.DAY)),
        listed("this week|current week|本周|这周|这个星期|本星期|本週", current(Unit.WEEK)),
        listed("last week|previous week|上周|上个星期|上星期|上週", previous(1, Unit.WEEK)),
        listed("this month|current month|本月|这个月|這個月", current(Unit.MONTH)),
        listed("last month|previous month|上月|上个月|上個月", previous(1, Unit.MONTH)),
        listed("this quarter|current quarter|本季度|这个季度|本季", current(Unit.QUARTER)),
        listed("last quarter|previous quarter|上季度|上个季度|上一季度", previous(1, Unit.QUARTER)),
        listed("this year|current year|今年|本年|本年度", current(Unit.YEAR)),
        listed("last year|previous year|去年|上年|上一年", previous(1, Unit.YEAR)),
        listed("last 7 days|past 7 days|最近7天|近7天|过去7天|最近七天|近七天|最近一周", rolling(7, Unit.DAY)),
        listed("last 30 days|past 30 days|最近30天|近30天|过去30天|最近三十天", rolling(30, Unit.DAY)),
        listed("last 90 days|past 90 days|最近90天|近90天|过去90天|最近九十天", rolling(90, Unit.DAY)),
        listed(
            "last 3 months|past 3 months|last three months|最近3个月|近3个月|过去3个月|最近三个月|近三个月",
            rolling(3, Unit.MONTH)),
        listed(
            "last 6 months|past 6 months|last six months|最近6个月|近6个月|过去6个月|最近半年|近半年",
            rolling(6, Unit.MONTH)),
        listed(
            "last 12 months|past 12 months|last twelve months|最近12个月|近12个月|过去12个月|最近一年|近一年",
            rolling(12, Unit.MONTH)),
        listed("month to date|MTD|本月至今", toDate(Unit.MONTH)),
        listed("year to date|YTD|今年至今|年初至今|今年以来", toDate(Unit.YEAR)));
  }

  private Stream<Dated<Period>> fiscal() {
    return Stream.of(
        listed("this fiscal quarter|current fiscal quarter|本财季", current(Unit.FISCAL_QUARTER)),
        listed(
            "last fiscal quarter|previous fiscal quarter|上财季|上一财季",
            previous(1, Unit.FISCAL_QUARTER)),
        listed(
            "this fiscal year|current fiscal year|this financial year|本财年",
            current(Unit.FISCAL_YEAR)),
        listed(
            "last fiscal year|previous fiscal year|last financial year|上财年|上一财年",
            previous(1, Unit.FISCAL_YEAR)),
        listed("fiscal year to date|FYTD|本财年至今", toDate(Unit.FISCAL_YEAR)));
  }

  private static Dated<Period> listed(String nameAndSynonyms, Span span) {
    List<String> words = List.of(nameAndSynonyms.split("\\|", -1));
    return named(words.get(0), words.subList(1, words.size()), span);
  }

  static Dated<Period> named(String name, List<String> synonyms, Span span) {
    return new Dated<>(
        true,
        today -> {
          Days days = span.from(today);
          return new Period(name, synonyms, days.startsAt(), days.endsBefore());
        });
  }

  /** Ends with today. If the first month lacks the day to start on, the next month starts it. */
  static Span rolling(int count, Unit unit) {
    return today -> {
      LocalDate end = today.plusDays(1);
      LocalDate start = unit.add(end, -count);
      return new Days(unit.add(start, count).equals(end) ? start : start.plusDays(1), end);
    };
  }

  /** Whole units, up to the one that holds today. */
  Span previous(int count, Unit unit) {
    return today -> new Days(unit.add(startOf(unit, today), -count), startOf(unit, today));
  }

  private Span current(Unit unit) {
    return today -> new Days(startOf(unit, today), unit.add(startOf(unit, today), 1));
  }

  private Span toDate(Unit unit) {
    return today -> new Days(startOf(unit, today), today.plusDays(1));
  }

  private LocalDate startOf(Unit unit, LocalDate day) {
    return switch (unit) {
      case DAY -> day;
      case WEEK -> day.with(TemporalAdjusters.previousOrSame(anchor.weekStarts()));
      case MONTH, QUARTER, YEAR -> latestStart(NEW_YEAR, unit, day);
      case FISCAL_QUARTER, FISCAL_YEAR ->
          latestStart(Objects.requireNonNull(anchor.fiscalYearStarts()), unit, day);
    };
  }

  private static LocalDate latestStart(MonthDay yearStarts, Unit unit, LocalDate day) {
    LocalDate start = yearStarts.atYear(day.getYear() + 1);
    while (start.isAfter(day)) {
      start = unit.add(start, -1);
    }
    return start;
  }
}
