package io.rowlatch.policy.identity;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Verifies signed tokens and remembers the good ones. Nimbus's messages may quote a token, so none
 * is passed on.
 */
final class JwtAuthenticator implements Authenticator {
  /** Bounds how long a token outlives the withdrawal of its key. */
  private static final Duration REMEMBERED = Duration.ofMinutes(1);

  /** The issuer's clock may run ahead of ours. Expiry gets no such grace. */
  private static final Duration NOT_BEFORE_GRACE = Duration.ofMinutes(1);

  private static final int REMEMBERED_CHARS = 8 << 20;
  private static final String BEARER = "Bearer ";
  private static final Identity NOBODY = Identity.withoutToken(null);

  private record Verified(Identity identity, long trustedUntilMillis) {}

  private final Policy policy;
  private final JwtSettings settings;
  private final Clock clock;
  private final DefaultJWTProcessor<SecurityContext> signatures = new DefaultJWTProcessor<>();
  private final Cache<String, Verified> verified =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .expireAfterWrite(REMEMBERED)
          .maximumWeight(REMEMBERED_CHARS)
          .<String, Verified>weigher((token, result) -> token.length())
          .build();

  static Authenticator of(Policy policy, JwtSettings settings, Clock clock) {
    return new JwtAuthenticator(policy, settings, KeySelectors.of(settings.keys()), clock);
  }

  private JwtAuthenticator(
      Policy policy, JwtSettings settings, JWSKeySelector<SecurityContext> keys, Clock clock) {
    this.policy = policy;
    this.settings = settings;
    this.clock = clock;
    signatures.setJWSKeySelector(keys);
    // Providers differ in what they put in typ; the audience says whom a token is for.
    signatures.setJWSTypeVerifier((type, context) -> {});
    signatures.setJWTClaimsSetVerifier(null);
  }

  @Override
  public Identity authenticate(@Nullable String token) {
    if (token == null) {
      return NOBODY;
    }
    if (token.length() > MAX_TOKEN_CHARS) {
      throw rejected("is longer than " + MAX_TOKEN_CHARS + " characters");
    }
    Verified known = verified.getIfPresent(token);
    if (known != null) {
      if (clock.millis() < known.trustedUntilMillis()) {
        return known.identity();
      }
      verified.invalidate(token);
    }
    Verified fresh = verify(parse(token.strip()));
    verified.put(token, fresh);
    return fresh.identity();
  }

  private static SignedJWT parse(String token) {
    boolean bearer = token.regionMatches(true, 0, BEARER, 0, BEARER.length());
    try {
      return SignedJWT.parse(bearer ? token.substring(BEARER.length()) : token);
    } catch (ParseException | RuntimeException e) {
      throw rejected("is not a signed JWT");
    }
  }

  private Verified verify(SignedJWT token) {
    JWTClaimsSet claims = checkSignature(token);
    if (!settings.issuer().equals(claims.getIssuer())) {
      throw rejected("is from another issuer than the policy's");
    }
    if (claims.getAudience().stream().noneMatch(settings.audience()::equals)) {
      throw rejected("is for another audience than the policy's");
    }
    if (claims.getExpirationTime() == null) {
      throw rejected("has no expiry (exp)");
    }
    Instant now = clock.instant();
    Instant expiry = claims.getExpirationTime().toInstant();
    if (!now.isBefore(expiry)) {
      throw rejected("has expired");
    }
    if (claims.getNotBeforeTime() != null
        && claims.getNotBeforeTime().toInstant().isAfter(now.plus(NOT_BEFORE_GRACE))) {
      throw rejected("is not valid yet");
    }
    return new Verified(
        Claims.toIdentity(claims.toJSONObject(), settings.issuer(), policy),
        Math.min(expiry.toEpochMilli(), now.plus(REMEMBERED).toEpochMilli()));
  }

  private JWTClaimsSet checkSignature(SignedJWT token) {
    String unsigned = "is not signed with a key and algorithm that the policy trusts";
    try {
      return signatures.process(token, null);
    } catch (RateLimitReachedException e) {
      throw new Refusal(
          RefusalCode.IDENTITY,
          "The caller's token matches none of the keys fetched so far.",
          "Try again in a minute, or ask the user to sign in again.");
    } catch (KeySourceException e) {
      throw new Refusal(
          RefusalCode.IDENTITY,
          "The caller's token cannot be checked, because no key set came from the policy's jwks_url.",
          "Try again in a minute, or tell the database's owner.");
    } catch (BadJOSEException e) {
      throw rejected(e.getCause() instanceof ParseException ? "has malformed claims" : unsigned);
    } catch (JOSEException | RuntimeException e) {
      throw rejected(unsigned);
    }
  }

  private static Refusal rejected(String reason) {
    return new Refusal(
        RefusalCode.IDENTITY,
        "The caller's token " + reason + ".",
        "Ask the user to sign in again; rewording the query will not help.");
  }
}
