package io.rowlatch.rewriter;

import java.util.List;

/**
 * A statement that may run.
 *
 * @param sql what the database is sent
 * @param loggedSql the same, less any key
 * @param parameterSources for each placeholder of {@code sql}, the caller's parameter number
 * @param limited whether {@code sql} itself keeps to the request's row limit
 */
public record Rewritten(
    String sql,
    String loggedSql,
    List<Integer> parameterSources,
    QueryFacts facts,
    boolean limited) {}
