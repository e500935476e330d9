package io.rowlatch.hints;

import io.rowlatch.policy.catalog.RelationName;
import org.jspecify.annotations.Nullable;

/**
 * Something to observe in every query.
 *
 * @param table null for a rule of the whole database
 * @param fragment a condition or an expression over that table, which runs as it is
 */
public record Rule(String rule, @Nullable RelationName table, @Nullable String fragment) {}
