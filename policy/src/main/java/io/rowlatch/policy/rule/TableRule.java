package io.rowlatch.policy.rule;

import io.rowlatch.policy.Location;
import io.rowlatch.policy.Mask;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.yaml.Node;
import java.util.List;
import java.util.Optional;

/**
 * One entry under a role's {@code tables} or under {@code always}.
 *
 * @param only empty when the entry does not have it
 */
public record TableRule(
    TablePattern tables,
    Location location,
    List<Exclusion> except,
    Optional<SqlText> filter,
    Optional<FollowsRule> follows,
    List<ColumnPattern> hide,
    List<ColumnPattern> only,
    List<MaskRule> masks,
    boolean unfiltered) {

  public record Exclusion(TablePattern tables, Location location) {}

  public record ColumnPattern(NamePattern name, Location location) {}

  public record MaskRule(ColumnPattern columns, Mask mask) {}

  public record FollowsRule(TablePattern parent, List<ColumnPattern> via, Location location) {}

  /** Reads a role's {@code tables}. */
  public static List<TableRule> readGrants(Node tables) {
    return RuleReader.read(tables, true);
  }

  /** Reads {@code always}. */
  public static List<TableRule> readRestrictions(Node always) {
    return RuleReader.read(always.nonEmpty(), false);
  }

  public boolean restrictsRows() {
    return filter.isPresent() || follows.isPresent();
  }

  public boolean restrictsColumns() {
    return !hide.isEmpty() || !only.isEmpty() || !masks.isEmpty();
  }

  public boolean restricts() {
    return restrictsRows() || restrictsColumns();
  }
}
