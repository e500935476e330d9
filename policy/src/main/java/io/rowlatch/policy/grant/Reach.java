package io.rowlatch.policy.grant;

import io.rowlatch.policy.Problem;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.rule.TableRule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The tables that one entry touches. Where a name can be read in two ways, it restricts by the wide
 * reading and grants by the narrow one.
 *
 * @param named what the entry's key names, exceptions left out
 * @param granted what it grants, unless the role's other entries say otherwise
 * @param restricted what its restrictions cover
 */
record Reach(
    TableRule rule,
    Set<RelationName> named,
    List<RelationName> granted,
    Set<RelationName> restricted,
    List<Problem> mismatches) {

  static Reach ofAlways(TableRule rule, CatalogIndex index) {
    List<RelationName> matched = index.widely(rule.tables());
    if (matched.isEmpty()) {
      throw new Problem(rule.location(), index.missing(rule.tables())).toRefusal();
    }
    Set<RelationName> covered = new LinkedHashSet<>(matched);
    covered.addAll(index.descendants(matched));
    List<Problem> mismatches = new ArrayList<>();
    Set<RelationName> excepted = excepted(rule, covered, index, "It excepts nothing.", mismatches);
    Set<RelationName> named = new LinkedHashSet<>(matched);
    named.removeAll(excepted);
    Set<RelationName> restricted = new LinkedHashSet<>(named);
    restricted.addAll(index.descendants(named));
    restricted.removeAll(excepted);
    return new Reach(rule, named, List.of(), restricted, mismatches);
  }

  static Reach ofRole(TableRule rule, CatalogIndex index, boolean patternsGrantViews) {
    String consequence = "Until this is mended, the role's patterns grant nothing.";
    List<Problem> mismatches = new ArrayList<>();
    Set<RelationName> named = new LinkedHashSet<>(index.narrowly(rule.tables(), rule.location()));
    boolean exact = rule.tables().isExact();
    if (named.isEmpty() && (exact || rule.restricts())) {
      mismatches.add(
          new Problem(rule.location(), index.missing(rule.tables()) + " " + consequence));
    }
    Set<RelationName> covered = new LinkedHashSet<>(index.widely(rule.tables()));
    covered.removeAll(excepted(rule, covered, index, consequence, mismatches));
    for (TableRule.Exclusion exclusion : rule.except()) {
      List<RelationName> withheld = index.widely(exclusion.tables());
      withheld.forEach(named::remove);
      // A partition would show the rows of the table that was left out.
      named.removeAll(index.descendants(withheld));
    }
    List<RelationName> granted =
        named.stream().filter(name -> exact || patternsGrantViews || !index.isView(name)).toList();
    return new Reach(rule, named, granted, rule.restricts() ? covered : Set.of(), mismatches);
  }

  private static Set<RelationName> excepted(
      TableRule rule,
      Set<RelationName> covered,
      CatalogIndex index,
      String consequence,
      List<Problem> mismatches) {
    Set<RelationName> excepted = new HashSet<>();
    for (TableRule.Exclusion exclusion : rule.except()) {
      List<RelationName> found = index.narrowly(exclusion.tables(), exclusion.location());
      if (found.stream().noneMatch(covered::contains)) {
        String problem =
            found.isEmpty()
                ? index.missing(exclusion.tables())
                : found.get(0) + " is not among " + rule.tables() + ".";
        mismatches.add(new Problem(exclusion.location(), problem + " " + consequence));
      }
      excepted.addAll(found);
    }
    return excepted;
  }
}
