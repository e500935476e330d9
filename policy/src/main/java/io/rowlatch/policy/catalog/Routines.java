package io.rowlatch.policy.catalog;

import java.util.Set;

/**
 * What the guard must know of a database's functions, by lower-case name.
 *
 * @param shadowing the database's own functions that a call by a built-in's name would reach
 * @param extending built-in names that an installed extension overloads for its own types
 * @param callableAsField names for which {@code x.name} may be a call or a cast
 */
public record Routines(Set<String> shadowing, Set<String> extending, Set<String> callableAsField) {
  public static final Routines NONE = new Routines(Set.of(), Set.of(), Set.of());
}
