package io.rowlatch.policy.catalog;

import java.util.List;

/** A declared foreign key; the two lists of columns pair up by position. */
public record ForeignKey(List<String> columns, RelationName target, List<String> targetColumns) {}
