package io.rowlatch.rewriter.rule;

import io.rowlatch.policy.grant.TableGrant;
import io.rowlatch.rewriter.splice.Part;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one role may read of one table, with its rules in the engine's SQL.
 *
 * @param filter null if every row is visible
 * @param masks by column
 */
record RoleAccess(
    String role,
    TableGrant grant,
    String alias,
    @Nullable List<Part> filter,
    Map<String, List<Part>> masks,
    List<String> rowRules,
    boolean usesTruthWords) {

  boolean unrestricted() {
    return filter == null && !grant.restrictsColumns();
  }
}
