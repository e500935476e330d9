package io.rowlatch.policy.grant;

import io.rowlatch.policy.Location;
import io.rowlatch.policy.Mask;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.Suggestions;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.rule.TableRule;
import io.rowlatch.policy.rule.TableRule.ColumnPattern;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts together the restrictions that cover one table. */
final class TableResolver {
  private final Relation relation;
  private final CatalogIndex index;
  private final Set<Problem> mismatches;
  private final Set<String> hidden = new LinkedHashSet<>();
  private boolean blocked;

  private TableResolver(Relation relation, CatalogIndex index, Set<Problem> mismatches) {
    this.relation = relation;
    this.index = index;
    this.mismatches = mismatches;
  }

  /** Empty if a mismatch blocks the table. */
  static Optional<TableGrant> resolve(
      RelationName name, List<TableRule> rules, CatalogIndex index, Set<Problem> mismatches) {
    return new TableResolver(index.relation(name), index, mismatches).resolve(rules);
  }

  static boolean same(Mask one, @Nullable Mask other) {
    return (one instanceof Mask.Sql first && other instanceof Mask.Sql second)
        ? first.expression().sql().equals(second.expression().sql())
        : one.equals(other);
  }

  private Optional<TableGrant> resolve(List<TableRule> rules) {
    Map<String, SqlText> filters = new LinkedHashMap<>();
    List<TableGrant.Follows> follows = new ArrayList<>();
    for (TableRule rule : rules) {
      rule.filter().ifPresent(filter -> filters.putIfAbsent(filter.sql(), filter));
      rule.follows().flatMap(this::follow).ifPresent(follows::add);
      hide(rule);
    }
    Map<String, Mask> masks = masks(rules);
    if (blocked) {
      return Optional.empty();
    }
    return Optional.of(
        new TableGrant(
            relation,
            List.copyOf(filters.values()),
            List.copyOf(follows),
            hidden.isEmpty() ? Set.of() : Collections.unmodifiableSet(hidden),
            masks.isEmpty() ? Map.of() : Collections.unmodifiableMap(masks),
            rules.stream().anyMatch(TableRule::restrictsColumns)));
  }

  private void hide(TableRule rule) {
    rule.hide().forEach(column -> hidden.addAll(restricted(column, rule)));
    if (!rule.only().isEmpty()) {
      Set<String> kept = new HashSet<>();
      rule.only().forEach(column -> kept.addAll(named(column)));
      columns().names().stream().filter(name -> !kept.contains(name)).forEach(hidden::add);
    }
  }

  private Map<String, Mask> masks(List<TableRule> rules) {
    Map<String, TableRule.MaskRule> chosen = new LinkedHashMap<>();
    for (TableRule rule : rules) {
      for (TableRule.MaskRule mask : rule.masks()) {
        for (String column : restricted(mask.columns(), rule)) {
          TableRule.MaskRule first =
              hidden.contains(column) ? null : chosen.putIfAbsent(column, mask);
          if (first != null && !same(first.mask(), mask.mask())) {
            throw new Problem(
                    mask.columns().location(),
                    relation.name()
                        + "."
                        + column
                        + " has a different mask on line "
                        + first.columns().location().line()
                        + ". A column can have only one.")
                .toRefusal();
          }
        }
      }
    }
    Map<String, Mask> masks = new LinkedHashMap<>();
    chosen.forEach((column, mask) -> masks.put(column, mask.mask()));
    return masks;
  }

  private List<String> restricted(ColumnPattern column, TableRule rule) {
    List<String> found = columns().widely(column.name());
    if (found.isEmpty() && (column.name().isExact() || rule.tables().isExact())) {
      blockForMissing(column);
    }
    return found;
  }

  private List<String> named(ColumnPattern column) {
    List<String> found = columns().narrowly(column);
    if (found.isEmpty() && column.name().isExact()) {
      blockForMissing(column);
    }
    return found;
  }

  private Optional<TableGrant.Follows> follow(TableRule.FollowsRule rule) {
    List<String> via = rule.via().stream().flatMap(column -> named(column).stream()).toList();
    List<RelationName> parents = index.narrowly(rule.parent(), rule.location());
    if (parents.isEmpty()) {
      block(rule.location(), index.missing(rule.parent()));
      return Optional.empty();
    }
    if (via.size() != rule.via().size()) {
      return Optional.empty();
    }
    RelationName parent = parents.get(0);
    List<String> key = declaredKey(via, parent).orElse(index.relation(parent).primaryKey());
    if (key.size() != via.size()) {
      String primaryKey =
          key.isEmpty() ? "which has no primary key" : "whose primary key is " + key;
      block(
          rule.location(),
          "No foreign key leads from "
              + via
              + " to "
              + parent
              + ", "
              + primaryKey
              + ". Write a filter instead.");
      return Optional.empty();
    }
    return Optional.of(new TableGrant.Follows(via, parent, key, rule.location()));
  }

  /** The columns that a foreign key on {@code via} refers to, in the order of {@code via}. */
  private Optional<List<String>> declaredKey(List<String> via, RelationName parent) {
    return relation.foreignKeys().stream()
        .filter(key -> key.target().equals(parent) && key.targetColumns().size() == via.size())
        .filter(key -> Set.copyOf(key.columns()).equals(Set.copyOf(via)))
        .findFirst()
        .map(
            key ->
                via.stream()
                    .map(column -> key.targetColumns().get(key.columns().indexOf(column)))
                    .toList());
  }

  private void blockForMissing(ColumnPattern column) {
    String suggestion =
        Suggestions.didYouMean(column.name().text().replace("*", ""), columns().names());
    block(
        column.location(),
        "No column of " + relation.name() + " matches '" + column.name() + "'." + suggestion);
  }

  private void block(Location location, String reason) {
    blocked = true;
    mismatches.add(blocking(relation.name(), location, reason));
  }

  static Problem blocking(RelationName table, Location location, String reason) {
    return new Problem(location, reason + " Until this is mended, " + table + " is blocked.");
  }

  private ColumnIndex columns() {
    return index.columns(relation.name());
  }
}
