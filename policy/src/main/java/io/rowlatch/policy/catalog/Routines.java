package io.rowlatch.policy.catalog;

import java.util.Map;
import java.util.Set;

/**
 * What the guard must know of a database's functions.
 *
 * @param own the database's own functions that a bare name could reach, with their schemas
 * @param extending those of them that only installed extensions define
 * @param callableAsField names for which {@code x.name} may be a call or a cast
 */
public record Routines(
    Map<String, Set<String>> own, Set<String> extending, Set<String> callableAsField) {
  public static final Routines NONE = new Routines(Map.of(), Set.of(), Set.of());
}
