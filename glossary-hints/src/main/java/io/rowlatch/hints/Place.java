package io.rowlatch.hints;

import io.rowlatch.policy.catalog.RelationName;
import org.jspecify.annotations.Nullable;

/**
 * A table, or one of its columns.
 *
 * @param column null for the table itself
 */
public record Place(RelationName table, @Nullable String column) {}
