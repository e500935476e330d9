package io.rowlatch.policy.catalog;

import java.util.List;

/** An index on whole columns and over all rows. Other kinds are left out of the catalog. */
public record Index(String name, List<String> columns, boolean unique, boolean primary) {}
