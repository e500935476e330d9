package io.rowlatch.rewriter.property;

import io.rowlatch.rewriter.property.Term.Domain;
import io.rowlatch.testkit.Engine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Generates one nested query whose answer, as a bag of rows, is fixed by the visible data. */
final class Queries {
  /** A query whose columns have names, the first of them a positive integer. */
  record Table(String sql, List<Term> columns) {}

  private final Dice dice;
  private final Engine engine;
  private final Expressions expressions;
  private final Froms froms;
  private int names;

  private Queries(Dice dice, Engine engine) {
    this.dice = dice;
    this.engine = engine;
    this.expressions = new Expressions(dice, engine, this);
    this.froms = new Froms(dice, engine, this, expressions);
  }

  static String generate(Dice dice, Engine engine) {
    Queries queries = new Queries(dice, engine);
    Sight sight = new Sight(List.of(), List.of(), Map.of(), dice.pick(List.of(1, 2, 2, 2, 3)));
    return queries.query(sight, queries.types(), dice.percent(70), true);
  }

  private List<Domain> types() {
    List<Domain> types = new ArrayList<>(List.of(Domain.POSITIVE));
    for (int more = dice.below(3); more > 0; more--) {
      types.add(dice.percent(30) ? Domain.INTEGER : dice.pick(List.of(Domain.values())));
    }
    return types;
  }

  Table table(Sight sight) {
    List<Domain> types = types();
    List<Term> columns =
        IntStream.range(0, types.size()).mapToObj(i -> new Term("c" + i, types.get(i))).toList();
    return new Table(query(sight, types, true, false), columns);
  }

  /** For IN and EXISTS, where not every engine takes a LIMIT. */
  String correlated(Sight sight, List<Domain> types) {
    return arms(sight.inner(), types, false, false);
  }

  String scalar(Sight sight, Domain type) {
    Sight inner = sight.inner();
    Froms.Item from = froms.from(inner);
    Sight own = inner.withOwn(from.columns());
    return "(SELECT " + expressions.aggregate(own, type) + " FROM " + from.sql() + where(own) + ")";
  }

  private String query(Sight outer, List<Domain> types, boolean named, boolean top) {
    Sight sight = outer;
    List<String> ctes = new ArrayList<>();
    boolean recursive = top && dice.percent(3);
    if (recursive) {
      ctes.add(
          "chain (c0) AS (SELECT min(id) FROM client UNION ALL SELECT s.id FROM chain JOIN sale s"
              + " ON s.id = chain.c0 + "
              + dice.number(1, 3)
              + ")");
      sight = withCte(sight, "chain", List.of(new Term("c0", Domain.POSITIVE)));
    }
    // Inside a nested WITH, MariaDB loses sight of the CTEs around it.
    int chance = top ? 20 : engine == Engine.MARIADB ? 0 : 5;
    while (sight.depth() > 0 && ctes.size() < 2 && dice.percent(chance)) {
      // A CTE named like a table that the filters read must not take its place in them.
      boolean shadows = engine != Engine.SQLITE && top && ctes.isEmpty() && dice.percent(30);
      String name = shadows ? "client" : "w" + ++names;
      Table cte = table(sight.uncorrelated());
      ctes.add(name + " AS (" + cte.sql() + ")");
      sight = withCte(sight, name, cte.columns());
    }
    String with =
        ctes.isEmpty()
            ? ""
            : (recursive ? "WITH RECURSIVE " : "WITH ") + String.join(", ", ctes) + " ";
    boolean limited = dice.percent(15);
    String sql = with + arms(sight, types, named, top && !limited);
    if (!limited) {
      return sql;
    }
    // Ordered by every column, so that the limit keeps the same rows whatever the plan.
    List<String> keys = new ArrayList<>();
    for (int i = 1; i <= types.size(); i++) {
      keys.add(
          (named && dice.percent(50) ? "c" + (i - 1) : String.valueOf(i)) + dice.pick("", " DESC"));
    }
    Collections.shuffle(keys, dice.literals());
    String offset = dice.percent(30) ? " OFFSET " + dice.number(0, 3) : "";
    return sql + " ORDER BY " + String.join(", ", keys) + " LIMIT " + dice.number(1, 8) + offset;
  }

  private static Sight withCte(Sight sight, String name, List<Term> columns) {
    Map<String, List<Term>> ctes = new TreeMap<>(sight.ctes());
    ctes.put(name, columns);
    return new Sight(sight.own(), sight.outer(), ctes, sight.depth());
  }

  private String arms(Sight sight, List<Domain> types, boolean named, boolean mayBeStar) {
    if (!dice.percent(12)) {
      return select(sight, types, named, mayBeStar);
    }
    String left = select(sight, types, named, false);
    String operator = dice.pick(" UNION ", " UNION ALL ", " UNION ALL ", " INTERSECT ", " EXCEPT ");
    if (engine == Engine.MYSQL && !operator.contains("UNION")) {
      // Against a NOT NULL column, MySQL takes a NULL on the right for the value that it last read.
      String nulls = String.join(", ", Collections.nCopies(types.size(), "NULL"));
      left = "(" + left + " UNION ALL SELECT " + nulls + " FROM DUAL WHERE FALSE)";
    }
    return left + operator + select(sight, types, false, false);
  }

  private String select(Sight outer, List<Domain> types, boolean named, boolean mayBeStar) {
    Froms.Item from = froms.from(outer);
    Sight sight = outer.withOwn(from.columns());
    String rest = " FROM " + from.sql() + where(sight);
    int kind = dice.below(20);
    if (kind < 2 && mayBeStar) {
      return "SELECT *" + rest;
    }
    if (kind < 15) {
      List<String> items = new ArrayList<>();
      for (Domain type : types) {
        boolean window = type == Domain.INTEGER && outer.outer().isEmpty() && dice.percent(8);
        items.add(window ? expressions.window(sight) : expressions.value(sight, type));
      }
      String order =
          mayBeStar && dice.percent(20) ? " ORDER BY " + dice.number(1, types.size()) : "";
      return (kind == 14 ? "SELECT DISTINCT " : "SELECT ") + list(items, named) + rest + order;
    }
    return grouped(from, sight, types, named, rest);
  }

  private String grouped(
      Froms.Item from, Sight sight, List<Domain> types, boolean named, String rest) {
    List<Term> keys = new ArrayList<>();
    List<Term> covered = new ArrayList<>();
    if (from.key().isPresent() && !rest.contains(" FULL ") && dice.percent(35)) {
      Term key = from.key().get();
      String qualifier = key.sql().substring(0, key.sql().length() - "id".length());
      keys.add(key);
      from.columns().stream()
          .filter(term -> term.sql().startsWith(qualifier))
          .forEach(covered::add);
    } else {
      for (int count = dice.below(3); count > 0; count--) {
        keys.add(dice.pick(from.columns()));
      }
      covered.addAll(keys);
    }
    List<String> items = new ArrayList<>();
    for (Domain type : types) {
      Optional<Term> key = dice.percent(70) ? expressions.column(covered, type) : Optional.empty();
      items.add(key.map(Term::sql).orElseGet(() -> expressions.aggregate(sight, type)));
    }
    String groups = keys.stream().map(Term::sql).distinct().collect(Collectors.joining(", "));
    String having =
        dice.percent(30)
            ? " HAVING "
                + expressions.aggregate(sight, Domain.INTEGER)
                + expressions.comparison()
                + expressions.value(sight.withOwn(List.of()), Domain.INTEGER)
            : "";
    return "SELECT "
        + list(items, named)
        + rest
        + (keys.isEmpty() ? "" : " GROUP BY " + groups)
        + having;
  }

  private String where(Sight sight) {
    List<String> conditions = new ArrayList<>();
    if (!sight.outer().isEmpty() && dice.percent(60)) {
      conditions.add(
          expressions.joinColumn(sight.own()) + " = " + expressions.joinColumn(sight.outer()));
    }
    if (dice.percent(12)) {
      // A lookup by key, which planners treat apart; some keys are those of hidden rows.
      conditions.add(sight.own().get(0).sql() + " = " + dice.number(1, 6));
    }
    if (dice.percent(60)) {
      conditions.add(expressions.condition(sight));
    }
    return conditions.isEmpty() ? "" : " WHERE " + String.join(" AND ", conditions);
  }

  private static String list(List<String> items, boolean named) {
    return IntStream.range(0, items.size())
        .mapToObj(i -> named ? items.get(i) + " AS c" + i : items.get(i))
        .collect(Collectors.joining(", "));
  }
}
