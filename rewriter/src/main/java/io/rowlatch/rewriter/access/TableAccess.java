package io.rowlatch.rewriter.access;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.splice.Part;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One relation as a set of roles may read it.
 *
 * @param innerAlias the alias by which the filter and the masks refer to the real table
 * @param columns the columns that exist for these roles
 * @param filter null if every row is visible
 * @param restrictsColumns whether the columns must be listed even when none is hidden today
 * @param rules the row rules and hidden columns, for the audit trail
 * @param usesTruthWords whether a filter or mask says TRUE or FALSE
 */
public record TableAccess(
    Relation relation,
    String innerAlias,
    List<ColumnAccess> columns,
    @Nullable List<Part> filter,
    boolean restrictsColumns,
    List<String> rules,
    boolean usesTruthWords) {

  /**
   * One column.
   *
   * @param mask the expression that stands for it, or null if it is clear in every row
   * @param sometimesClear whether some row may show it clear
   */
  public record ColumnAccess(
      Column column, @Nullable List<Part> mask, boolean sometimesClear, List<String> rules) {
    public static ColumnAccess clear(Column column) {
      return new ColumnAccess(column, null, true, List.of());
    }
  }

  public static TableAccess whole(Relation relation) {
    List<ColumnAccess> columns = relation.columns().stream().map(ColumnAccess::clear).toList();
    return new TableAccess(relation, "", columns, null, false, List.of(), false);
  }

  /** Whether a subquery must stand in for the table. */
  public boolean restricted() {
    return filter != null || restrictsColumns;
  }

  /** Whether the filter may hold a subquery. */
  public boolean filterMayJoin() {
    return filter != null
        && filter.stream()
            .anyMatch(
                part ->
                    part instanceof Part.Text text && Ascii.lower(text.sql()).contains("select"));
  }

  public boolean isView() {
    return relation.kind() == Relation.Kind.VIEW;
  }
}
