package io.rowlatch.policy.identity;

import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** Says who a token belongs to. Thread-safe; it starts no thread and needs no closing. */
@FunctionalInterface
public interface Authenticator {
  int MAX_TOKEN_CHARS = 65_536;

  /**
   * Prepares to check tokens as the policy says. It makes no network call.
   *
   * @throws Refusal if the policy's {@code jwks_file} holds no usable key
   */
  static Authenticator of(Policy policy) {
    JwtSettings jwt = policy.identity().jwt();
    if (jwt != null) {
      return JwtAuthenticator.of(policy, jwt, Clock.systemUTC());
    }
    if (policy.identity().trustsApplication()) {
      Identity nobody = Identity.withoutToken(null);
      return token -> {
        if (token != null) {
          throw new Refusal(
              RefusalCode.IDENTITY,
              "The caller has a token, but the policy has no identity.jwt to check it with.",
              "Tell the application's owner; rewording the query will not help.");
        }
        return nobody;
      };
    }
    Identity anonymous = Identity.withoutToken(policy.identity().anonymousRole());
    return token -> anonymous;
  }

  /**
   * With no token, the caller has the policy's anonymous role or else none.
   *
   * @throws Refusal if the token is bad; the message never quotes it
   */
  Identity authenticate(@Nullable String token);
}
