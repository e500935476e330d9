package io.rowlatch.hints;

import io.rowlatch.policy.catalog.RelationName;
import java.util.List;

/** Columns of one table that equal columns of another, pair by pair. */
record Link(RelationName from, List<String> fromColumns, RelationName to, List<String> toColumns) {}
