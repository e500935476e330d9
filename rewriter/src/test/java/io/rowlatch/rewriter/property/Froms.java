package io.rowlatch.rewriter.property;

import io.rowlatch.rewriter.property.Term.Domain;
import io.rowlatch.testkit.Engine;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Generates FROM: tables, CTEs, subqueries and every kind of join. */
final class Froms {
  /**
   * A FROM or a part of it.
   *
   * @param key the primary key, if it is one table whose key is one column
   */
  record Item(String sql, List<Term> columns, Optional<Term> key) {}

  private static final Map<String, List<Term>> TABLES =
      new TreeMap<>(
          Map.of(
              "region", columns("id:POSITIVE name:TEXT"),
              "product", columns("id:POSITIVE name:TEXT price:DECIMAL region_id:POSITIVE"),
              "client",
                  columns(
                      "id:POSITIVE tenant:POSITIVE name:TEXT email:TEXT score:POSITIVE joined:DATE"
                          + " region_id:POSITIVE"),
              "sale",
                  columns(
                      "id:POSITIVE client_id:POSITIVE product_id:POSITIVE qty:POSITIVE"
                          + " amount:DECIMAL code:DIGITS sold_at:TIMESTAMP"),
              "note", columns("id:POSITIVE client_id:POSITIVE body:DIGITS weight:POSITIVE"),
              "depot", columns("site:POSITIVE tenant:POSITIVE city:TEXT")));

  private final Dice dice;
  private final Engine engine;
  private final Queries queries;
  private final Expressions expressions;
  private int aliases;

  Froms(Dice dice, Engine engine, Queries queries, Expressions expressions) {
    this.dice = dice;
    this.engine = engine;
    this.queries = queries;
    this.expressions = expressions;
  }

  private static List<Term> columns(String list) {
    return Stream.of(list.split(" ", -1))
        .map(column -> column.split(":", -1))
        .map(parts -> new Term(parts[0], Domain.valueOf(parts[1])))
        .toList();
  }

  Item from(Sight sight) {
    int items = dice.pick(sight.depth() > 1 ? List.of(1, 2, 2, 3) : List.of(1, 1, 2));
    Item from = item(sight, items == 1 && dice.percent(40));
    for (int i = 1; i < items; i++) {
      from = i == 1 && dice.percent(15) ? merged(from, sight) : join(from, sight, i == items - 1);
    }
    return from;
  }

  private String kind() {
    boolean full = engine == Engine.POSTGRES || engine == Engine.SQLITE;
    return dice.pick(
        " JOIN ",
        " JOIN ",
        " LEFT JOIN ",
        " LEFT JOIN ",
        " RIGHT JOIN ",
        full ? " FULL JOIN " : " INNER JOIN ");
  }

  private Item join(Item left, Sight sight, boolean last) {
    boolean lateral = engine == Engine.POSTGRES || engine == Engine.MYSQL;
    if (lateral && sight.depth() > 0 && dice.percent(8)) {
      Item right = derived(sight.withOwn(left.columns()).inner());
      String kind = dice.pick(" JOIN", " LEFT JOIN");
      return joined(left, kind + " LATERAL " + right.sql() + " ON TRUE", right);
    }
    if (last && dice.percent(8)) {
      Item right = table(dice.pick("region", "depot"), sight, false);
      return joined(left, dice.pick(", ", " CROSS JOIN ") + right.sql(), right);
    }
    Item right = item(sight, false);
    if (sight.depth() > 0 && dice.percent(10)) {
      Item nested = join(right, sight.uncorrelated().flat(), false);
      right = new Item("(" + nested.sql() + ")", nested.columns(), Optional.empty());
    }
    String kind = kind();
    List<Term> both = Stream.concat(left.columns().stream(), right.columns().stream()).toList();
    String on = integer(left) + " = " + integer(right);
    if (dice.percent(40)) {
      on += " AND (" + expressions.condition(sight.withOwn(both)) + ")";
    }
    return joined(left, kind + right.sql() + " ON " + on, right);
  }

  private String integer(Item item) {
    return expressions.joinColumn(item.columns());
  }

  private Item merged(Item left, Sight sight) {
    Item right = table(dice.pick("note", "sale", "client"), sight, false);
    boolean bothHaveId =
        Stream.of(left, right)
            .allMatch(item -> item.columns().stream().anyMatch(term -> term.sql().endsWith(".id")));
    if (!bothHaveId) {
      return join(left, sight, false);
    }
    // Only where id is the one column in common, or the others hold the same kind of value.
    boolean natural = right.sql().startsWith("note") && dice.percent(40);
    Item join =
        joined(
            left,
            natural ? " NATURAL" + kind() + right.sql() : kind() + right.sql() + " USING (id)",
            right);
    return new Item(join.sql(), join.columns(), Optional.empty());
  }

  private static Item joined(Item left, String rest, Item right) {
    List<Term> both = Stream.concat(left.columns().stream(), right.columns().stream()).toList();
    return new Item(left.sql() + rest, both, left.key());
  }

  private Item item(Sight sight, boolean bareNames) {
    if (sight.depth() > 0 && dice.percent(18)) {
      return derived(engine == Engine.MARIADB ? sight.uncorrelated() : sight.inner());
    }
    if (!sight.ctes().isEmpty() && dice.percent(45)) {
      return table(dice.pick(List.copyOf(sight.ctes().keySet())), sight, bareNames);
    }
    return table(
        dice.pick("region", "product", "client", "client", "sale", "sale", "note", "note", "depot"),
        sight,
        bareNames);
  }

  private Item table(String name, Sight sight, boolean bareNames) {
    List<Term> columns = sight.ctes().getOrDefault(name, TABLES.get(name));
    boolean keyed = !sight.ctes().containsKey(name) && !name.equals("depot");
    String alias = "t" + ++aliases;
    List<Term> named = bareNames ? columns : qualified(alias, columns);
    return new Item(
        bareNames ? name : name + dice.pick(" ", " AS ") + alias,
        named,
        keyed ? Optional.of(named.get(0)) : Optional.empty());
  }

  private Item derived(Sight sight) {
    Queries.Table query = queries.table(sight);
    String alias = "t" + ++aliases;
    return new Item(
        "(" + query.sql() + ") " + alias, qualified(alias, query.columns()), Optional.empty());
  }

  private static List<Term> qualified(String alias, List<Term> columns) {
    return columns.stream().map(column -> column.as(alias + "." + column.sql())).toList();
  }
}
