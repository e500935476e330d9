package io.rowlatch.policy;

/**
 * A place in a policy or glossary file.
 *
 * @param key the path to the entry, such as {@code roles.manager.tables.customer.filter}
 */
public record Location(String file, int line, String key) {
  @Override
  public String toString() {
    return file + ":" + line + (key.isEmpty() ? "" : ": " + key);
  }
}
