package io.rowlatch.policy.rule;

import io.rowlatch.policy.Limits;
import java.util.List;

/** A role with everything that it extends. */
public record Role(String name, List<TableRule> rules, Limits limits) {}
