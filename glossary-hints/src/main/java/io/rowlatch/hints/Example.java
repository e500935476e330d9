package io.rowlatch.hints;

import io.rowlatch.policy.catalog.RelationName;
import java.util.List;
import java.util.Map;

/**
 * A question with the query that answers it.
 *
 * @param resultColumns what each column of the result means, in the file's order
 * @param tables what the query reads
 */
public record Example(
    String question, String sql, Map<String, String> resultColumns, List<RelationName> tables) {}
