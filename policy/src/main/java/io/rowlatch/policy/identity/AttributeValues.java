package io.rowlatch.policy.identity;

import java.util.List;

/** The caller's attributes, as filters and masks use them. */
@FunctionalInterface
public interface AttributeValues {
  /**
   * Returns the values of a declared attribute or of {@code subject}: exactly one unless it is a
   * list, each of the class that its {@link Attribute.Type} names.
   *
   * @throws io.rowlatch.policy.Refusal if the caller's identity lacks it, or holds another type
   */
  List<Object> valuesOf(String attribute);
}
