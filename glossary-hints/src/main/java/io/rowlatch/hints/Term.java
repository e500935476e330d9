package io.rowlatch.hints;

import io.rowlatch.policy.catalog.RelationName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A business term, as a caller may know it.
 *
 * @param table null for a term of the whole database
 * @param column the column of that table that the term stands for
 * @param fragment a condition or an expression over that table, which runs as it is
 */
public record Term(
    String term,
    List<String> synonyms,
    String definition,
    @Nullable RelationName table,
    @Nullable String column,
    @Nullable String fragment) {}
