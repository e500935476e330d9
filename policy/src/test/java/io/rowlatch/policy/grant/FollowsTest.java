package io.rowlatch.policy.grant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.policy.catalog.ForeignKey;
import io.rowlatch.policy.grant.Schema.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FollowsTest {
  private static final String CHAIN =
      "pay: {follows: {table: rental, via: rental_id}}, rental: {follows: {table: customer, via: customer_id}}, ";

  private final Schema shop =
      new Schema()
          .tables(
              "customer id code region", "rental id customer_id", "pay id rental_id", "log line")
          .table(
              "note id r c",
              new ForeignKey(
                  List.of("r", "c"), Schema.name("customer"), List.of("region", "code")));

  @Test
  void pairsViaWithTheForeignKeyElseThePrimaryKey() {
    Outcome outcome =
        shop.grant(CHAIN + "customer: {hide: id}, note: {follows: {table: Customer, via: [C, r]}}");
    assertThat(outcome.mismatches()).isEmpty();
    assertThat(outcome.of("rental").follows().get(0).parentColumns()).containsExactly("id");
    assertThat(outcome.of("note").follows().get(0).via()).containsExactly("c", "r");
    assertThat(outcome.of("note").follows().get(0).parentColumns())
        .containsExactly("code", "region");
  }

  @Test
  void aParentWithNoFittingKeyBlocksTheChild() {
    Outcome outcome =
        shop.grant(
            "log: , customer: , pay: {follows: {table: log, via: id}}, note: {follows: {table: customer, via: [id, r]}}");
    assertThat(outcome.tables()).containsExactly("log", "customer");
    assertThat(outcome.mismatch())
        .contains("which has no primary key", "whose primary key is [id]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"customer: {hide: cod}", "customer: {hide: '*'}", "c*: , gone: "})
  void aBlockedParentBlocksAllThatFollowIt(String parent) {
    Outcome outcome = shop.grant(CHAIN + parent);
    assertThat(outcome.tables()).isEmpty();
    assertThat(outcome.mismatch()).contains("s.rental is blocked", "s.pay is blocked");
  }

  @Test
  void aMissingParentBlocksAllThatFollowIt() {
    Outcome outcome =
        new Schema()
            .tables("rental id customer_id", "pay id rental_id")
            .grant(CHAIN + "customer: ");
    assertThat(outcome.tables()).isEmpty();
    assertThat(outcome.mismatch())
        .contains("rental.follows: No table matches s.customer", "s.pay is blocked");
  }

  @Test
  void aParentThatTheRoleNeverGrantsIsAnError() {
    assertThatThrownBy(() -> shop.grant(CHAIN + "log: "))
        .hasMessageContaining("s.rental follows s.customer, which role r does not grant");
  }

  @Test
  void aCycleIsAnError() {
    assertThatThrownBy(() -> shop.grant(CHAIN + "customer: {follows: {table: rental, via: id}}"))
        .hasMessageContaining("s.rental -> s.customer -> s.rental");
    assertThatThrownBy(() -> shop.grant("pay: {follows: {table: pay, via: id}}"))
        .hasMessageContaining("circle: s.pay -> s.pay");
  }
}
