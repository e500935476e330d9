package io.rowlatch.policy.identity;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A caller whom a verified token or the application vouches for, or one who is unknown. Immutable.
 */
public final class Identity implements AttributeValues {
  private final @Nullable String subject;
  private final @Nullable String issuer;
  private final SortedSet<String> roles;
  private final Map<String, List<Object>> values;
  private final Map<String, String> faults;

  /** Each fault says why an attribute has no value. */
  Identity(
      @Nullable String subject,
      @Nullable String issuer,
      Collection<String> roles,
      Map<String, List<Object>> values,
      Map<String, String> faults) {
    this.subject = subject;
    this.issuer = issuer;
    this.roles = Collections.unmodifiableSortedSet(new TreeSet<>(roles));
    this.values = Map.copyOf(values);
    this.faults = Map.copyOf(faults);
  }

  static Identity withoutToken(@Nullable String role) {
    return new Identity(null, null, role == null ? List.of() : List.of(role), Map.of(), Map.of());
  }

  public @Nullable String subject() {
    return subject;
  }

  /** Null exactly when no token was verified. */
  public @Nullable String issuer() {
    return issuer;
  }

  /** Whether a token or the application said who this is. */
  public boolean isSignedIn() {
    return issuer != null || subject != null;
  }

  /** Only roles that the policy defines. */
  public SortedSet<String> roles() {
    return roles;
  }

  @Override
  public List<Object> valuesOf(String attribute) {
    List<Object> found = values.get(attribute);
    if (found == null) {
      throw new Refusal(
          RefusalCode.IDENTITY,
          "This statement needs the caller's "
              + attribute
              + ", but "
              + faults.getOrDefault(attribute, "no verified token gives it")
              + ".",
          "Tell the user that their sign-in lacks it; rewording the query will not help.");
    }
    return found;
  }
}
