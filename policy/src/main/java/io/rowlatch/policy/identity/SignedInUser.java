package io.rowlatch.policy.identity;

import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A user for whom the application vouches, with no token. Immutable. */
public final class SignedInUser {
  private final String subject;
  private final List<String> roles;
  private final Map<String, @Nullable Object> attributes = new HashMap<>();

  /**
   * Copies its arguments.
   *
   * @param attributes by the policy's names for them; a null value is a missing one
   */
  public SignedInUser(
      String subject,
      Collection<String> roles,
      Map<String, ? extends @Nullable Object> attributes) {
    this.subject = Objects.requireNonNull(subject, "subject");
    this.roles = List.copyOf(roles);
    attributes.forEach((name, value) -> this.attributes.put(name, asClaim(value)));
    this.attributes.put(IdentitySettings.SUBJECT, subject);
  }

  /**
   * Types the attributes as a token's claims are typed.
   *
   * @throws Refusal unless the policy has {@code identity.trust_application}
   */
  public Identity identityUnder(Policy policy) {
    if (!policy.identity().trustsApplication()) {
      throw refusal(
          "The application named a user, but the policy does not set identity.trust_application.");
    }
    if (subject.isBlank()) {
      throw refusal("The application named a user with an empty subject.");
    }
    return Claims.toIdentity(
        subject,
        null,
        roles,
        name ->
            new Claims.Given(
                attributes.get(name), "the application gave none", "the application's value"),
        policy);
  }

  /** What a token would hold for a Java value. */
  private static @Nullable Object asClaim(@Nullable Object value) {
    if (value instanceof Collection<?> values) {
      return values.stream().map(SignedInUser::asClaim).toList();
    }
    if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
      return ((Number) value).longValue();
    }
    if (value instanceof BigInteger whole) {
      return whole.bitLength() < Long.SIZE ? (Object) whole.longValue() : new BigDecimal(whole);
    }
    return value instanceof UUID || value instanceof LocalDate ? value.toString() : value;
  }

  private static Refusal refusal(String problem) {
    return new Refusal(
        RefusalCode.IDENTITY,
        problem,
        "Tell the application's owner; rewording the query will not help.");
  }
}
