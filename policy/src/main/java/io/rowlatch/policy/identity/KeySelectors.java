package io.rowlatch.policy.identity;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.ImmutableJWKSet;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.JWSKeySelector;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.proc.SingleKeyJWSKeySelector;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import io.rowlatch.policy.Problem;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;
import java.security.interfaces.RSAKey;
import java.text.ParseException;
import java.time.Duration;
import java.util.Set;

/** Finds the keys for a token. The policy's kind of key fixes the algorithm, never the token. */
final class KeySelectors {
  private static final int MIN_RSA_BITS = 2048;
  private static final int FETCH_TIMEOUT_MILLIS = 5_000;
  private static final int MAX_KEY_SET_BYTES = 1 << 20;
  private static final Duration KEYS_KEPT = Duration.ofMinutes(5);

  /** Tokens with made-up key ids cause at most two fetches in this time. */
  private static final Duration FETCH_INTERVAL = Duration.ofSeconds(30);

  private KeySelectors() {}

  static JWSKeySelector<SecurityContext> of(JwtSettings.Keys keys) {
    if (keys instanceof JwtSettings.Secret secret) {
      return new SingleKeyJWSKeySelector<>(JWSAlgorithm.HS256, secret.key());
    }
    if (keys instanceof JwtSettings.JwksFile file) {
      return fromFile(file);
    }
    return publicKeys(
        JWKSourceBuilder.create(((JwtSettings.JwksUrl) keys).url(), new Fetcher())
            .cache(KEYS_KEPT.toMillis(), 3L * FETCH_TIMEOUT_MILLIS)
            .rateLimited(FETCH_INTERVAL.toMillis())
            .refreshAheadCache(false)
            .build());
  }

  private static JWSKeySelector<SecurityContext> fromFile(JwtSettings.JwksFile keys) {
    String problem =
        "holds no public key for ES256, or for RS256 with " + MIN_RSA_BITS + " bits or more.";
    try {
      JWSKeySelector<SecurityContext> selector =
          publicKeys(new ImmutableJWKSet<>(JWKSet.parse(keys.file().text()).toPublicJWKSet()));
      if (!selector.selectJWSKeys(new JWSHeader(JWSAlgorithm.RS256), null).isEmpty()
          || !selector.selectJWSKeys(new JWSHeader(JWSAlgorithm.ES256), null).isEmpty()) {
        return selector;
      }
    } catch (ParseException | KeySourceException | RuntimeException e) {
      problem = "is not a JSON Web Key Set, which looks like {\"keys\": [...]}.";
    }
    throw new Problem(keys.location(), keys.file().name() + " " + problem).toRefusal();
  }

  private static JWSKeySelector<SecurityContext> publicKeys(JWKSource<SecurityContext> source) {
    JWSKeySelector<SecurityContext> byHeader =
        new JWSVerificationKeySelector<>(Set.of(JWSAlgorithm.RS256, JWSAlgorithm.ES256), source);
    return (header, context) ->
        byHeader.selectJWSKeys(header, context).stream()
            .filter(
                key -> !(key instanceof RSAKey rsa) || rsa.getModulus().bitLength() >= MIN_RSA_BITS)
            .toList();
  }

  private static final class Fetcher extends DefaultResourceRetriever {
    Fetcher() {
      super(FETCH_TIMEOUT_MILLIS, FETCH_TIMEOUT_MILLIS, MAX_KEY_SET_BYTES);
    }

    @Override
    protected HttpURLConnection openHTTPConnection(URL url) throws IOException {
      HttpURLConnection connection = super.openHTTPConnection(url);
      // Keys come from the URL that the policy names and from nowhere else.
      connection.setInstanceFollowRedirects(false);
      // A connection kept alive would start the JDK's keep-alive thread.
      connection.setRequestProperty("Connection", "close");
      return connection;
    }
  }
}
