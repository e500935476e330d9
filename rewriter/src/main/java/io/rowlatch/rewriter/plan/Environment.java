package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.rewriter.dialect.Syntax;
import java.util.Set;

/**
 * What is the same for every statement under one policy and catalog.
 *
 * @param allowedFunctions the policy's additions, in lower case
 */
public record Environment(
    Syntax syntax, Catalog catalog, String defaultSchema, Set<String> allowedFunctions) {}
