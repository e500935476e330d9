package io.rowlatch.policy.catalog;

/** A table or view, spelt as the catalog spells it. Engines without schemas use the database. */
public record RelationName(String schema, String name) {
  @Override
  public String toString() {
    return schema + "." + name;
  }
}
