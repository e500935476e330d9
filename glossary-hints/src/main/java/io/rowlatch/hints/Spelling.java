package io.rowlatch.hints;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.dialect.Syntax;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the SQL of hints for one engine. Names are always quoted, since any may be a keyword. */
record Spelling(Syntax syntax) {
  /** What a table is called the second time, where a join has its name on both sides. */
  static final String PARENT = "parent";

  private static final DateTimeFormatter WITH_OFFSET =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ssxxxxx", Locale.ROOT);

  String name(RelationName table) {
    return syntax.writer().name(table);
  }

  String name(String name) {
    return syntax.writer().name(name);
  }

  /** Has the type of a date, on an engine that needs it for arithmetic. */
  String date(LocalDate day) {
    String literal = syntax.writer().literal(day);
    String builtIns = syntax.builtInSchema();
    return builtIns == null ? literal : literal.replace(builtIns + ".", "");
  }

  String within(Column column, Periods.Days days, ZoneId zone) {
    String name = name(column.name());
    return "%s >= %s AND %s < %s"
        .formatted(
            name,
            startOf(days.startsAt().atStartOfDay(zone), column.type()),
            name,
            startOf(days.endsBefore().atStartOfDay(zone), column.type()));
  }

  /**
   * A column of instants reads a bare date in the session's zone, which may not be the anchor's. An
   * engine with a schema of built-in types takes an offset; one with from_unixtime may take none,
   * and its plain TIMESTAMP holds instants.
   */
  private String startOf(ZonedDateTime midnight, ColumnType type) {
    if (syntax.builtInSchema() != null && type.sql().endsWith(" with time zone")) {
      return syntax.writer().string(WITH_OFFSET.format(midnight));
    }
    if (syntax.vocabulary().function("from_unixtime") != null
        && type.sql().startsWith("timestamp")) {
      return "from_unixtime(" + midnight.toEpochSecond() + ")";
    }
    return syntax.writer().string(midnight.toLocalDate().toString());
  }

  String condition(Link link) {
    String left = name(link.from().name());
    String right = name(targetAlias(link));
    return IntStream.range(0, link.fromColumns().size())
        .mapToObj(
            index ->
                left
                    + "."
                    + name(link.fromColumns().get(index))
                    + " = "
                    + right
                    + "."
                    + name(link.toColumns().get(index)))
        .collect(Collectors.joining(" AND "));
  }

  String join(Link link) {
    return "SELECT 1 FROM %s JOIN %s AS %s ON %s"
        .formatted(name(link.from()), name(link.to()), name(targetAlias(link)), condition(link));
  }

  static String targetAlias(Link link) {
    String name = link.to().name();
    if (!link.from().name().equals(name)) {
      return name;
    }
    return name.equalsIgnoreCase(PARENT) ? PARENT + "_2" : PARENT;
  }
}
