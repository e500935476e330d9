package io.rowlatch.policy.identity;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.MACSigner;
import io.rowlatch.policy.Policies;
import io.rowlatch.policy.Policy;

/**
 * Policies that trust tokens, and tokens for them. Single quotes in claims stand for double ones.
 */
final class Tokens {
  static final long EXPIRY = 4_102_444_800L;
  static final String VALID = "'iss':'idp','aud':'agent','sub':'ann','exp':" + EXPIRY;

  private Tokens() {}

  static Policy policy(String keys, String more) {
    return Policies.load(
        "version: 1\nroles: {a: , b: }\nidentity: {jwt: {issuer: idp, audience: agent, "
            + keys
            + "}, "
            + more
            + "}");
  }

  static Policy policy(String more) {
    return policy("secret_env: JWT_SECRET", more);
  }

  static String signed(String claims) throws JOSEException {
    return signed(claims, JWSAlgorithm.HS256, "any", new MACSigner(Policies.SECRET));
  }

  static String signed(String claims, JWSAlgorithm algorithm, String keyId, JWSSigner signer)
      throws JOSEException {
    JWSObject token =
        new JWSObject(
            new JWSHeader.Builder(algorithm).keyID(keyId).build(),
            new Payload("{" + claims.replace('\'', '"') + "}"));
    token.sign(signer);
    return token.serialize();
  }
}
