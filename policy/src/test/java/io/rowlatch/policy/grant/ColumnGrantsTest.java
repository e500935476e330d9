package io.rowlatch.policy.grant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.policy.Mask;
import io.rowlatch.policy.grant.Schema.Outcome;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ColumnGrantsTest {
  private final Schema shop = new Schema().tables("customer id email Work_Email no a.b", "film id");

  @Test
  void hiddenColumnsAddUpAndLoseTheirMasks() {
    TableGrant grant =
        shop.grant(
                "customer: {hide: [no, a.b], mask: {'*EMAIL': email}}, c*: {only: [ID, 'work*', no]}")
            .of("customer");
    assertThat(grant.hidden()).containsExactlyInAnyOrder("email", "no", "a.b");
    assertThat(grant.masks()).isEqualTo(Map.of("Work_Email", Mask.BuiltIn.EMAIL));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hide: emial",
        "only: [id, emial]",
        "mask: {emial: email}",
        "hide: '*emial*'",
        "mask: {'*emial*': email}",
        "follows: {table: film, via: emial}"
      })
  void aMisspeltColumnBlocksTheTable(String rule) {
    Outcome outcome = shop.grant("'*': , customer: {" + rule + "}");
    assertThat(outcome.tables()).containsExactly("film");
    assertThat(outcome.mismatches())
        .singleElement()
        .asString()
        .contains(
            "p.yaml:1: roles.r.tables.customer.", "Did you mean 'email'?", "s.customer is blocked");
  }

  @Test
  void underATablePatternOnlyAColumnPatternMayMatchNothing() {
    Outcome outcome = shop.grant("'*': {mask: {'*email*': email}}");
    assertThat(outcome.mismatches()).isEmpty();
    assertThat(outcome.of("film").restrictsColumns()).isTrue();
    assertThat(shop.grant("'*': {mask: {email: email}}").tables()).containsExactly("customer");
    assertThat(shop.grant("film: ").of("film").restrictsColumns()).isFalse();
  }

  @Test
  void aTableWithNoColumnLeftIsNotGranted() {
    assertThat(shop.grant("'*': {hide: id}").tables()).containsExactly("customer");
  }

  @Test
  void twoMasksOnAColumnMustBeTheSame() {
    assertThat(
            shop.grant("customer: {mask: {email: {sql: f(email)}, 'e*': {sql: f(email)}}}")
                .of("customer")
                .masks())
        .containsOnlyKeys("email");
    assertThat(
            shop.grant("customer: {hide: email, mask: {email: hash, 'e*': redact}}")
                .of("customer")
                .masks())
        .isEmpty();
    assertThatThrownBy(
            () -> shop.grant("customer: {mask: {email: hash}}", "'*': {mask: {'e*': redact}}"))
        .hasMessageContainingAll("p.yaml:1", "s.customer.email has a different mask on line 2");
  }

  @Test
  void aRestrictionCoversEverySpellingAndOnlyKeepsOne() {
    Schema twins = new Schema().tables("t id pin PIN");
    assertThat(twins.grant("t: {hide: pin}").of("t").hidden()).containsExactly("pin", "PIN");
    assertThat(twins.grant("t: {mask: {Pin: redact}}").of("t").masks())
        .containsOnlyKeys("pin", "PIN");
    assertThat(twins.grant("t: {only: pin}").of("t").hidden()).containsExactly("id", "PIN");
    assertThatThrownBy(() -> twins.grant("t: {only: Pin}"))
        .hasMessageContaining("could mean pin or PIN");
  }
}
