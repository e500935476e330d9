package io.rowlatch.policy.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Source;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SignedInUserTest {
  private static final UUID TENANT = new UUID(1, 2);
  private static final LocalDate DAY = LocalDate.of(2026, 1, 31);

  private static Policy policy(String identity) {
    String text = "version: 1\nroles: {member: {}}\nidentity: {" + identity + "}";
    return Policy.load(Source.ofText("policy.yaml", text), variable -> null);
  }

  private static Identity given(String type, Object value) {
    return new SignedInUser(
            "dora", Set.of("member", "unknown"), Map.of("a", value, "subject", "eve"))
        .identityUnder(policy("trust_application: true, attributes: {a: {type: " + type + "}}"));
  }

  static Stream<Arguments> wellTyped() {
    return Stream.of(
        arguments("integer", 42, List.of(42L)),
        arguments("integer", "42", List.of(42L)),
        arguments("integer", BigInteger.TEN, List.of(10L)),
        arguments("decimal", new BigDecimal("1.50"), List.of(new BigDecimal("1.50"))),
        arguments("boolean", true, List.of(true)),
        arguments("uuid", TENANT, List.of(TENANT)),
        arguments("date", DAY, List.of(DAY)),
        arguments("integer, list: true", Set.of(7), List.of(7L)),
        arguments("string, claim: org.region", "north", List.of("north")));
  }

  @ParameterizedTest
  @MethodSource("wellTyped")
  void javaValuesAreTypedLikeClaims(String type, Object value, List<Object> typed) {
    Identity identity = given(type, value);

    assertThat(identity.valuesOf("a")).isEqualTo(typed);
    assertThat(identity.valuesOf("subject")).containsExactly("dora");
    assertThat(identity.roles()).containsExactly("member");
  }

  static Stream<Arguments> illTyped() {
    return Stream.of(
        arguments("integer", "1 OR 1=1"),
        arguments("integer", List.of(1)),
        arguments("integer", BigInteger.TWO.pow(64)),
        arguments("string", 42),
        arguments("string", new char[] {'a'}),
        arguments("string", "a\0b"),
        arguments("decimal", new BigDecimal("1e999999999")),
        arguments("integer, list: true", Arrays.asList(1, null)));
  }

  @ParameterizedTest
  @MethodSource("illTyped")
  void anIllTypedValueRefusesWhenItIsNeeded(String type, Object value) {
    Identity identity = given(type, value);

    assertThatThrownBy(() -> identity.valuesOf("a"))
        .hasMessageContaining("the application's value is not");
  }

  @Test
  void eachKindOfCallerNeedsItsOwnKey() {
    SignedInUser dora = new SignedInUser("dora", Set.of("member"), Map.of());
    Policy trusting = policy("trust_application: true");

    assertThatThrownBy(() -> dora.identityUnder(policy("anonymous_role: member")))
        .hasMessageContaining("trust_application");
    assertThatThrownBy(() -> Authenticator.of(trusting).authenticate("a.b.c"))
        .hasMessageContaining("no identity.jwt");
    assertThatThrownBy(() -> new SignedInUser(" ", Set.of(), Map.of()).identityUnder(trusting))
        .hasMessageContaining("empty subject");
    assertThat(Authenticator.of(trusting).authenticate(null).roles()).isEmpty();
  }
}
