package io.rowlatch.testkit;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** ES256 tokens, and the policy lines that accept them. */
public final class TestTokens {
  public static final String ISSUER = "https://login.example.com";
  public static final String AUDIENCE = "rowlatch-tests";
  public static final String SUBJECT = "user-1";

  private static final ECKey KEY = newKey();

  private TestTokens() {}

  /** A token with one role and these attributes. */
  public static String of(String role, Map<String, ?> attributes) {
    Map<String, Object> claims = new HashMap<>(attributes);
    claims.put("roles", List.of(role));
    return with(claims);
  }

  public static String of(String role) {
    return of(role, Map.of());
  }

  /** A token that is valid for an hour, unless these claims replace the standard ones. */
  public static String with(Map<String, ?> claims) {
    Map<String, Object> payload = new HashMap<>();
    payload.put("iss", ISSUER);
    payload.put("aud", AUDIENCE);
    payload.put("sub", SUBJECT);
    payload.put("exp", Instant.now().plus(Duration.ofHours(1)).getEpochSecond());
    payload.putAll(claims);
    var token = new JWSObject(new JWSHeader(JWSAlgorithm.ES256), new Payload(payload));
    try {
      token.sign(new ECDSASigner(KEY));
    } catch (JOSEException e) {
      throw new IllegalStateException(e);
    }
    return token.serialize();
  }

  /** Writes the public key beside a policy, and returns the value for {@code identity.jwt}. */
  public static String jwtSettings(Path policyFolder) throws IOException {
    Files.writeString(policyFolder.resolve("jwks.json"), new JWKSet(KEY.toPublicJWK()).toString());
    return "{issuer: '%s', audience: %s, jwks_file: jwks.json}".formatted(ISSUER, AUDIENCE);
  }

  private static ECKey newKey() {
    try {
      return new ECKeyGenerator(Curve.P_256).generate();
    } catch (JOSEException e) {
      throw new IllegalStateException(e);
    }
  }
}
