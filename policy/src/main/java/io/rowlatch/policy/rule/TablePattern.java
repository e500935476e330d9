package io.rowlatch.policy.rule;

import io.rowlatch.policy.yaml.Node;
import java.util.List;
import java.util.Optional;

/**
 * {@code table} or {@code schema.table}, either of which may be a pattern.
 *
 * @param schema empty for the default schema
 */
public record TablePattern(Optional<NamePattern> schema, NamePattern table) {
  /** Reads a name as policies and glossaries write it, reporting an error at the node. */
  public static TablePattern parse(String written, Node at) {
    List<NamePattern> names = NamePattern.parse(written, true, at);
    return switch (names.size()) {
      case 1 -> new TablePattern(Optional.empty(), names.get(0));
      case 2 -> new TablePattern(Optional.of(names.get(0)), names.get(1));
      default ->
          throw at.refusal(
              "Write table or schema.table. A name that holds a dot goes in double quotes, as in '\"a.b\"'.");
    };
  }

  public boolean isExact() {
    return table.isExact() && schema.map(NamePattern::isExact).orElse(true);
  }

  @Override
  public String toString() {
    return schema.map(name -> name + ".").orElse("") + table;
  }
}
