package io.rowlatch.policy.rule;

import io.rowlatch.policy.Mask;
import io.rowlatch.policy.rule.TableRule.ColumnPattern;
import io.rowlatch.policy.rule.TableRule.Exclusion;
import io.rowlatch.policy.rule.TableRule.FollowsRule;
import io.rowlatch.policy.rule.TableRule.MaskRule;
import io.rowlatch.policy.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads table entries. A restriction with no value is an error, since it would silently open. */
final class RuleReader {
  private RuleReader() {}

  static List<TableRule> read(Node section, boolean grants) {
    List<TableRule> rules = new ArrayList<>();
    section
        .entries()
        .forEach(
            (name, entry) -> {
              if (grants) {
                entry.allowKeys(
                    "filter", "follows", "hide", "only", "mask", "except", "unfiltered");
              } else {
                entry.allowKeys("filter", "follows", "hide", "only", "mask", "except");
              }
              TableRule rule = rule(TablePattern.parse(name, entry), entry);
              if (!grants && !rule.restricts()) {
                throw entry.refusal(
                    "An entry under always grants nothing, so it needs filter, follows, hide, only or mask.");
              }
              if (rule.unfiltered() && rule.restrictsRows()) {
                throw entry
                    .require("unfiltered")
                    .refusal("unfiltered contradicts the filter or follows beside it. Remove one.");
              }
              if (rule.unfiltered() && !rule.tables().isExact()) {
                throw entry
                    .require("unfiltered")
                    .refusal(
                        "unfiltered is for a view, which a pattern never grants. Name the view.");
              }
              rules.add(rule);
            });
    return List.copyOf(rules);
  }

  private static TableRule rule(TablePattern tables, Node entry) {
    return new TableRule(
        tables,
        entry.location(),
        entry.get("except").map(except -> exclusions(except, tables)).orElse(List.of()),
        entry.get("filter").map(Node::sql),
        entry.get("follows").map(RuleReader::follows),
        entry.get("hide").map(RuleReader::columns).orElse(List.of()),
        entry.get("only").map(RuleReader::columns).orElse(List.of()),
        entry.get("mask").map(RuleReader::masks).orElse(List.of()),
        entry.get("unfiltered").map(Node::bool).orElse(false));
  }

  private static List<Exclusion> exclusions(Node except, TablePattern from) {
    if (from.isExact()) {
      throw except.refusal("except takes tables out of a pattern. To leave out columns, use hide.");
    }
    List<Exclusion> exclusions = new ArrayList<>();
    for (Node item : except.nonEmpty().items()) {
      TablePattern written = TablePattern.parse(item.text(), item);
      Optional<NamePattern> schema =
          written.schema().or(() -> from.schema().filter(NamePattern::isExact));
      exclusions.add(new Exclusion(new TablePattern(schema, written.table()), item.location()));
    }
    return List.copyOf(exclusions);
  }

  private static FollowsRule follows(Node follows) {
    Node table = follows.allowKeys("table", "via").require("table");
    TablePattern parent = TablePattern.parse(table.text(), table);
    List<ColumnPattern> via = columns(follows.require("via"));
    if (!parent.isExact() || !via.stream().allMatch(column -> column.name().isExact())) {
      throw follows.refusal("follows takes exact names, not patterns.");
    }
    return new FollowsRule(parent, via, follows.location());
  }

  private static List<ColumnPattern> columns(Node list) {
    return list.nonEmpty().items().stream().map(item -> column(item.text(), item)).toList();
  }

  private static ColumnPattern column(String written, Node at) {
    return new ColumnPattern(NamePattern.parse(written, at), at.location());
  }

  private static List<MaskRule> masks(Node masks) {
    return masks.nonEmpty().entries().entrySet().stream()
        .map(
            entry -> new MaskRule(column(entry.getKey(), entry.getValue()), mask(entry.getValue())))
        .toList();
  }

  private static Mask mask(Node mask) {
    return mask.isMapping()
        ? new Mask.Sql(mask.allowKeys("sql").require("sql").sql())
        : mask.choice(Mask.BuiltIn.class);
  }
}
