package io.rowlatch.policy;

/** SQL that the policy's author wrote, not yet parsed. */
public record SqlText(String sql, Location location) {}
