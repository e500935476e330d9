package io.rowlatch.rewriter.property;

import io.rowlatch.rewriter.property.Term.Domain;
import io.rowlatch.testkit.Engine;
import java.util.List;
import java.util.Optional;

/**
 * Generates expressions over {@link io.rowlatch.rewriter.Market}. None fails or warns on a visible
 * row, and many would on a hidden one.
 */
final class Expressions {
  private final Dice dice;
  private final Engine engine;
  private final Queries queries;

  /** Half of all queries keep to plain tests, so that the unfenced path is tried as hard. */
  private final int spice;

  Expressions(Dice dice, Engine engine, Queries queries) {
    this.dice = dice;
    this.engine = engine;
    this.queries = queries;
    this.spice = dice.pick(List.of(0, 0, 8, 35));
  }

  boolean spicy() {
    return dice.percent(spice);
  }

  Optional<Term> column(List<Term> columns, Domain type) {
    List<Term> fitting = columns.stream().filter(term -> term.type().isA(type)).toList();
    return fitting.isEmpty() ? Optional.empty() : Optional.of(dice.pick(fitting));
  }

  /**
   * Never zero: MySQL may put one side of an equality in place of the other, and would then divide
   * by a visible zero.
   */
  String joinColumn(List<Term> columns) {
    return column(columns, Domain.POSITIVE).orElseThrow().sql();
  }

  /** A column of the type if there is one, or else a literal. */
  String plain(Sight sight, Domain type) {
    List<Term> columns = sight.outer().isEmpty() || dice.percent(85) ? sight.own() : sight.outer();
    return column(columns, type).map(Term::sql).orElseGet(() -> literal(type));
  }

  String literal(Domain type) {
    return switch (type) {
      case INTEGER -> String.valueOf(dice.number(0, 9));
      case POSITIVE -> String.valueOf(dice.number(1, 9));
      case DECIMAL -> dice.number(0, 30) + ".25";
      case TEXT ->
          dice.literal("'Bo'", "'north'", "'item 2'", "'town 1'", "'2'", "'poison7'", "''");
      case DIGITS -> "'" + dice.number(1, 9) + "'";
      case DATE -> moment("DATE", "'2024-0" + dice.number(1, 9) + "-15'");
      case TIMESTAMP -> moment("TIMESTAMP", "'2024-0" + dice.number(1, 6) + "-03 10:30:00'");
    };
  }

  private String moment(String type, String text) {
    return engine == Engine.SQLITE ? text : type + " " + text;
  }

  String value(Sight sight, Domain type) {
    if (!spicy()) {
      return plain(sight, type);
    }
    return switch (dice.below(7)) {
      case 0 -> "coalesce(" + plain(sight, type) + ", " + value(sight.flat(), type) + ")";
      case 1 ->
          "CASE WHEN %s THEN %s ELSE %s END"
              .formatted(condition(sight.flat()), value(sight.flat(), type), plain(sight, type));
      case 2, 3 -> sight.depth() > 0 ? queries.scalar(sight, type) : plain(sight, type);
      default -> computed(sight, type);
    };
  }

  private String computed(Sight sight, Domain type) {
    return switch (type) {
      case INTEGER ->
          dice.percent(70)
              ? bait(sight)
              : "(" + plain(sight, type) + " + " + value(sight, type) + ")";
      case DECIMAL -> "(" + plain(sight, type) + " * 2)";
      case TEXT -> dice.pick("lower(", "upper(", "trim(") + value(sight, type) + ")";
      case POSITIVE, DIGITS, DATE, TIMESTAMP -> plain(sight, type);
    };
  }

  /** An integer that cannot be worked out on a hidden row without an error or a warning. */
  private String bait(Sight sight) {
    String digits = plain(sight, Domain.DIGITS);
    String positive = plain(sight, Domain.POSITIVE);
    String any = plain(sight, Domain.INTEGER);
    return switch (engine) {
      case POSTGRES ->
          dice.pick(
              "CAST(" + digits + " AS integer)", "(60 / " + positive + ")", "(" + any + " + 1)");
      case MYSQL, MARIADB ->
          dice.pick(
              "CAST(" + digits + " AS SIGNED)",
              "(60 DIV " + positive + ")",
              "(" + any + " * 9223372036854 DIV 9223372036854)");
      case SQLITE ->
          dice.pick(
              "json_extract(" + digits + ", '$')",
              "(abs(" + positive + " - 9223372036854775807 - 1) % 7)");
    };
  }

  String condition(Sight sight) {
    return switch (dice.below(12)) {
      case 0, 1, 2 -> test(sight) + " AND " + condition(sight);
      case 3 -> test(sight) + " OR " + test(sight);
      case 4 -> "(" + condition(sight) + " OR " + test(sight) + ")";
      case 5 -> "NOT (" + condition(sight) + ")";
      default -> test(sight);
    };
  }

  private String test(Sight sight) {
    Domain type = sight.own().isEmpty() ? Domain.INTEGER : dice.pick(sight.own()).type().widened();
    String subject = value(sight, type);
    String not = dice.percent(25) ? " NOT" : "";
    int kind = dice.below(14);
    if (kind >= 11 && sight.depth() > 0) {
      return subqueryTest(sight, subject, type, not);
    }
    if (spicy() && dice.percent(50)) {
      return baitedTest(sight);
    }
    return switch (kind) {
      case 0, 1 -> subject + " IS" + not + " NULL";
      case 2 -> subject + not + " BETWEEN " + literal(type) + " AND " + other(sight, type);
      case 3 ->
          subject
              + not
              + " IN ("
              + literal(type)
              + ", "
              + other(sight, type)
              + ", "
              + literal(type)
              + ")";
      case 4 ->
          plain(sight, Domain.TEXT) + not + " LIKE " + dice.literal("'%o%'", "'p%'", "'_'", "'%1'");
      case 5 -> literal(type) + comparison() + subject;
      default -> subject + comparison() + other(sight, type);
    };
  }

  /** A test that looks plain, yet fails or warns on a hidden row. */
  private String baitedTest(Sight sight) {
    String digits = plain(sight, Domain.DIGITS);
    return switch (engine) {
      case POSTGRES -> digits + dice.literal(" NOT LIKE 'pois\\'", " NOT LIKE 'pois%'");
      case MYSQL, MARIADB ->
          digits + dice.pick(" > 0", " IN (1, 2, 4)", " <> " + plain(sight, Domain.INTEGER), "");
      case SQLITE -> "json(" + digits + ") IS NOT NULL";
    };
  }

  private String subqueryTest(Sight sight, String subject, Domain type, String not) {
    if (dice.percent(45)) {
      return not.strip() + " EXISTS (" + queries.correlated(sight, List.of(Domain.INTEGER)) + ")";
    }
    String quantified = comparison() + dice.pick("ANY", "ALL");
    String operator = engine != Engine.SQLITE && spicy() ? quantified : not + " IN";
    return subject + operator + " (" + queries.correlated(sight, List.of(type)) + ")";
  }

  private String other(Sight sight, Domain type) {
    return dice.percent(3) ? "NULL" : dice.percent(70) ? literal(type) : value(sight, type);
  }

  String comparison() {
    return dice.pick(" = ", " <> ", " < ", " <= ", " > ", " >= ", " > ", " <> ");
  }

  /** An aggregate of the type, whose value depends on no order of rows. */
  String aggregate(Sight sight, Domain type) {
    Sight own = new Sight(sight.own(), List.of(), sight.ctes(), 0);
    if (type == Domain.INTEGER && dice.percent(60)) {
      String any = dice.pick(sight.own()).sql();
      return dice.pick("count(*)", "count(" + any + ")", "count(DISTINCT " + any + ")");
    }
    boolean sum = type == Domain.DECIMAL && dice.percent(50);
    return (sum ? "sum(" : dice.pick("min(", "max(")) + value(own, type) + ")";
  }

  String window(Sight sight) {
    String partition = dice.percent(60) ? "PARTITION BY " + key(sight) + " " : "";
    String function = dice.pick("count(*)", "rank()", "dense_rank()");
    return function + " OVER (" + partition + "ORDER BY " + key(sight) + ")";
  }

  private String key(Sight sight) {
    String column = dice.pick(sight.own()).sql();
    return spicy()
        ? "coalesce(" + value(sight, Domain.INTEGER) + ", length(concat(" + column + ")))"
        : column;
  }
}
