package io.rowlatch.policy.identity;

/** The declared type of an identity attribute. */
public record Attribute(Type type, boolean list) {
  /** Each type's values are of one Java class. */
  public enum Type {
    /** A String without NUL or a lone surrogate. */
    STRING,
    /** A Long. */
    INTEGER,
    /** A BigDecimal of modest size. */
    DECIMAL,
    /** A Boolean. */
    BOOLEAN,
    /** A java.util.UUID. */
    UUID,
    /** A LocalDate. */
    DATE
  }
}
