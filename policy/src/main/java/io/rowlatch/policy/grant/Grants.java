package io.rowlatch.policy.grant;

import io.rowlatch.policy.Problem;
import io.rowlatch.policy.catalog.RelationName;
import java.util.List;
import java.util.Map;

/**
 * A policy resolved against a catalog.
 *
 * @param byRole every role's readable tables; a blocked table is absent
 * @param mismatches where the policy and the catalog disagree; each has closed something
 */
public record Grants(Map<String, Map<RelationName, TableGrant>> byRole, List<Problem> mismatches) {}
