package io.rowlatch.policy.catalog;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** One reading of a database's definitions. System catalogs are never part of it. */
public record Catalog(Map<RelationName, Relation> relations, Routines routines) {
  public static Catalog of(Collection<Relation> relations, Routines routines) {
    Map<RelationName, Relation> byName = new LinkedHashMap<>();
    relations.forEach(relation -> byName.put(relation.name(), relation));
    return new Catalog(Collections.unmodifiableMap(byName), routines);
  }
}
