package io.rowlatch.policy.catalog;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What describes a column, and has no bearing on who may see it.
 *
 * @param defaultValue as SQL
 * @param engineFacts what else the dialect needs to describe it, under keys of its own choosing
 */
public record ColumnDetails(
    boolean nullable, @Nullable String defaultValue, Map<String, String> engineFacts) {
  public static final ColumnDetails NONE = new ColumnDetails(true, null, Map.of());
}
