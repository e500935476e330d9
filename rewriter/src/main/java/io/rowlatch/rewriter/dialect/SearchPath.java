package io.rowlatch.rewriter.dialect;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a bare table name means on one connection.
 *
 * @param schemas where it is looked up, in order; they need not exist
 * @param current the schema that the connection reports as its own
 */
public record SearchPath(List<String> schemas, @Nullable String current) {
  public static SearchPath of(List<String> schemas) {
    return new SearchPath(List.copyOf(schemas), schemas.isEmpty() ? null : schemas.get(0));
  }
}
