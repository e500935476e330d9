package io.rowlatch.hints;

import io.rowlatch.policy.catalog.RelationName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way to join two tables. The lists of columns pair up by position.
 *
 * @param condition what to write after ON; a table that joins itself is the second time {@code
 *     parent}
 * @param note the glossary's words on it
 */
public record Relationship(
    RelationName from,
    List<String> fromColumns,
    RelationName to,
    List<String> toColumns,
    String condition,
    Origin source,
    Confidence confidence,
    Cardinality cardinality,
    @Nullable String note) {

  /** Who says so. */
  public enum Origin {
    DECLARED,
    GLOSSARY,
    INFERRED
  }

  /** Only what is inferred is less than certain. */
  public enum Confidence {
    CERTAIN,
    /** The column spells out its target's name. */
    HIGH,
    /** It takes a prefix or an abbreviation to get from one name to the other. */
    MEDIUM
  }

  /** Read from {@code from} to {@code to}. */
  public enum Cardinality {
    ONE_TO_ONE,
    MANY_TO_ONE,
    ONE_TO_MANY,
    MANY_TO_MANY
  }
}
