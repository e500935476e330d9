package io.rowlatch.rewriter;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Relation;
import java.util.List;
import java.util.Set;

/**
 * A relation as a set of roles sees it.
 *
 * @param columns the columns that exist for those roles, in the table's order
 * @param masked those of them that are masked or NULL in some row
 * @param filtered whether some rows may be hidden
 */
public record VisibleRelation(
    Relation relation, List<Column> columns, Set<String> masked, boolean filtered) {}
