package io.rowlatch.policy.identity;

import static io.rowlatch.policy.identity.Tokens.VALID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.util.Base64URL;
import io.rowlatch.policy.Policies;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Refusal;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AuthenticatorTest {
  private final Authenticator authenticator = Authenticator.of(Tokens.policy(""));

  @Test
  void aTokenGivesSubjectIssuerAndKnownRoles() throws JOSEException {
    Identity identity =
        authenticator.authenticate(Tokens.signed(VALID + ",'roles':['b','admin',7,null,'a']"));
    assertThat(identity.subject()).isEqualTo("ann");
    assertThat(identity.issuer()).isEqualTo("idp");
    assertThat(identity.roles()).containsExactly("a", "b");
    assertThat(identity.valuesOf("subject")).containsExactly("ann");
    assertThat(authenticator.authenticate(Tokens.signed(VALID + ",'roles':['admin','A']")).roles())
        .isEmpty();
  }

  @Test
  void aTokenMayBePastedFromAHeaderAndHaveSeveralAudiences() throws JOSEException {
    String token = Tokens.signed(VALID.replace("'agent'", "['web','agent']") + ",'roles':'a'");
    assertThat(authenticator.authenticate("Bearer " + token + "\r\n").roles()).containsExactly("a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      'x.y.z':'a','x':{'y':{'z':'b'}} | a
      'x':{'y':{'z':['b']}}           | b
      'x':{'y.z':'b'}                 | b
      """)
  void aClaimIsFoundByNameThenByPath(String claims, String role) throws JOSEException {
    Authenticator nested = Authenticator.of(Tokens.policy("roles_claim: x.y.z"));
    assertThat(nested.authenticate(Tokens.signed(VALID + "," + claims)).roles())
        .containsExactly(role);
  }

  @Test
  void noTokenHasNoRoleUnlessThePolicyIsAnonymous() {
    assertThat(authenticator.authenticate(null).roles()).isEmpty();
    Authenticator anonymous = Authenticator.of(Policies.anonymous("roles: {r: }"));
    assertThat(anonymous.authenticate("ignored").roles()).containsExactly("r");
    assertThatThrownBy(() -> anonymous.authenticate(null).valuesOf("subject"))
        .hasMessageStartingWith("[rowlatch:identity]");
  }

  static Stream<Arguments> badTokens() throws JOSEException {
    String good = Tokens.signed(VALID);
    String body = good.substring(good.indexOf('.'), good.lastIndexOf('.') + 1);
    return Stream.of(
        arguments("hello", "not a signed JWT"),
        arguments("\t", "not a signed JWT"),
        arguments(Base64URL.encode("{\"alg\":\"none\"}") + body, "not a signed JWT"),
        arguments(Base64URL.encode("null") + body + "x", "not a signed JWT"),
        arguments(
            Base64URL.encode("{\"alg\":" + "[".repeat(15_000)) + body + "x", "not a signed JWT"),
        arguments("x".repeat(Authenticator.MAX_TOKEN_CHARS + 1), "longer than"),
        arguments(good.replace(body, "." + Base64URL.encode("{}") + "."), "not signed with"),
        arguments(
            Tokens.signed(VALID, JWSAlgorithm.HS256, null, new MACSigner("x".repeat(40))),
            "not signed with"),
        arguments(
            Tokens.signed(VALID, JWSAlgorithm.HS512, null, new MACSigner(Policies.SECRET)),
            "not signed with"),
        arguments(Tokens.signed(VALID.replace("idp", "other")), "another issuer"),
        arguments(Tokens.signed(VALID.replace("'iss'", "'x'")), "another issuer"),
        arguments(Tokens.signed(VALID.replace("agent", "other")), "another audience"),
        arguments(Tokens.signed(VALID.replace("'aud'", "'x'")), "another audience"),
        arguments(Tokens.signed(VALID.replace("'exp'", "'x'")), "no expiry"),
        arguments(Tokens.signed(VALID.replace("'exp'", "'exp':'soon','x'")), "malformed claims"),
        arguments(Tokens.signed(VALID.replace("'exp'", "'exp':1000,'x'")), "has expired"),
        arguments(Tokens.signed(VALID + ",'nbf':" + (Tokens.EXPIRY - 1)), "not valid yet"));
  }

  @ParameterizedTest(name = "{index}: {1}")
  @MethodSource("badTokens")
  void aBadTokenIsRefusedAndNotQuoted(String token, String reason) {
    assertThatThrownBy(() -> authenticator.authenticate(token))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("[rowlatch:identity]", reason)
        .hasMessageNotContaining(token)
        .hasNoCause();
  }

  @Test
  void aTokenIsRememberedBrieflyAndNeverPastItsExpiry() throws JOSEException {
    Instant expiry = Instant.ofEpochSecond(Tokens.EXPIRY);
    AtomicReference<Instant> now = new AtomicReference<>(expiry.minusSeconds(100));
    InstantSource time = now::get;
    Policy policy = Tokens.policy("");
    Authenticator timed =
        JwtAuthenticator.of(policy, policy.identity().jwt(), time.withZone(ZoneOffset.UTC));
    String token = Tokens.signed(VALID);
    Identity first = timed.authenticate(token);
    assertThat(timed.authenticate(token)).isSameAs(first);
    now.set(expiry.minusMillis(1));
    assertThat(timed.authenticate(token)).isNotSameAs(first);
    now.set(expiry);
    assertThatThrownBy(() -> timed.authenticate(token)).hasMessageContaining("has expired");
  }

  private static Identity withClaim(String declaration, String json) throws JOSEException {
    return Authenticator.of(Tokens.policy("attributes: {x: {claim: c, type: " + declaration + "}}"))
        .authenticate(Tokens.signed(VALID + ",'roles':'a','c':" + json));
  }

  static Stream<Arguments> wellTyped() {
    String uuid = "123e4567-e89b-12d3-a456-426614174000";
    return Stream.of(
        arguments("integer", "42", List.of(42L)),
        arguments("integer", "'-42'", List.of(-42L)),
        arguments("integer", "9007199254740993", List.of(9007199254740993L)),
        arguments("decimal", "0.1", List.of(new BigDecimal("0.1"))),
        arguments("decimal", "3", List.of(new BigDecimal("3"))),
        arguments(
            "decimal",
            "'0.12345678901234567890'",
            List.of(new BigDecimal("0.12345678901234567890"))),
        arguments("boolean", "true", List.of(true)),
        arguments("boolean", "'false'", List.of(false)),
        arguments("uuid", "'" + uuid + "'", List.of(UUID.fromString(uuid))),
        arguments("date", "'2024-02-29'", List.of(LocalDate.of(2024, 2, 29))),
        arguments("string", "'华东 😀'", List.of("华东 😀")),
        arguments("integer, list: true", "[1,'2']", List.of(1L, 2L)),
        arguments("string, list: true", "'one'", List.of("one")),
        arguments("string, list: true", "[]", List.of()));
  }

  @ParameterizedTest
  @MethodSource("wellTyped")
  void anAttributeHasItsDeclaredType(String declaration, String json, List<Object> values)
      throws JOSEException {
    assertThat(withClaim(declaration, json).valuesOf("x")).isEqualTo(values);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      integer             | '42nd'
      integer             | 4.5
      integer             | '٤٢'
      integer             | 9223372036854775808
      integer             | '9223372036854775808'
      integer             | [1]
      integer             | null
      decimal             | '1e999999999'
      decimal             | 1e300
      decimal             | 0.12345678901234567890
      boolean             | 1
      uuid                | '1-1-1-1-1'
      date                | '2023-02-29'
      string              | 7
      string              | 'a\\u0000'
      string              | 'a\\ud800'
      integer, list: true | [1,'x']
      integer, list: true | [1,null]
      """)
  void anIllTypedAttributeRefusesOnlyWhenItIsNeeded(String declaration, String json)
      throws JOSEException {
    Identity identity = withClaim(declaration, json);
    assertThat(identity.roles()).containsExactly("a");
    assertThatThrownBy(() -> identity.valuesOf("x"))
        .hasMessageContainingAll("[rowlatch:identity]", "caller's x", "claim c");
  }
}
