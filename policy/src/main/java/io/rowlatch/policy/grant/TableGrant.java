package io.rowlatch.policy.grant;

import io.rowlatch.policy.Location;
import io.rowlatch.policy.Mask;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one role may see of one table: every matching entry, and {@code always}, put together.
 *
 * @param filters conditions that a visible row meets, all of them
 * @param follows references that lead from a visible row to a visible row, all of them
 * @param hidden columns that do not exist for the role, spelt as in the catalog
 * @param masks by column, spelt as in the catalog; never a hidden one
 * @param restrictsColumns whether any hide, only or mask rule covers the table, even one that
 *     matches no column today
 */
public record TableGrant(
    Relation relation,
    List<SqlText> filters,
    List<Follows> follows,
    Set<String> hidden,
    Map<String, Mask> masks,
    boolean restrictsColumns) {

  /** The parent is granted to the same role, and no chain of these leads back to its start. */
  public record Follows(
      List<String> via, RelationName parent, List<String> parentColumns, Location location) {}
}
