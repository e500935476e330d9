package io.rowlatch.policy.grant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.policy.Policies;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.grant.Schema.Outcome;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableGrantsTest {
  private final Schema shop =
      new Schema()
          .tables("customer id email", "film id", "film_actor id", "hr.salary id", "hr.film id")
          .view("film_list id email");
  private final Schema partitioned =
      new Schema()
          .tables("pay id card", "film id")
          .child("pay_1 id card", "pay")
          .child("old.pay_1a id card note", "pay_1");

  @Test
  void resolvesAPolicyThatUsesEveryKey() {
    Outcome manager =
        new Schema()
            .tables(
                "crm.product id",
                "crm.country id",
                "crm.customer id work_email notes password_hash",
                "crm.staff staff_id first_name pay",
                "billing.payment id customer_id")
            .resolve(Policies.full(), "manager");
    assertThat(manager.mismatches()).isEmpty();
    assertThat(manager.tables())
        .containsExactly(
            "crm.product", "crm.country", "crm.customer", "crm.staff", "billing.payment");
    assertThat(manager.filters("crm.country")).isEmpty();
    assertThat(manager.filters("crm.customer"))
        .containsExactly("tenant_id = :tenant_id", "store_id = :store_id AND region IN (:regions)");
    assertThat(manager.of("crm.customer").hidden()).containsExactly("password_hash");
    assertThat(manager.of("crm.customer").masks()).containsOnlyKeys("work_email", "notes");
    assertThat(manager.of("crm.staff").hidden()).containsExactly("pay");
    assertThat(manager.of("billing.payment").follows().get(0).parent())
        .isEqualTo(Schema.name("crm.customer"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      film:                               | film
      FILM*:                              | film film_actor
      '*':                                | customer film film_actor
      '*.film':                           | film hr.film
      HR.*: {except: salary}              | hr.film
      '*.*': {except: ['f*', hr.salary]}  | customer hr.film
      f*m*r:                              | film_actor
      fil*ilm: , customer:                | customer
      film_list:                          | film_list
      """)
  void grantsWhatIsNamed(String entries, String tables) {
    Outcome outcome = shop.grant(entries + " ");
    assertThat(String.join(" ", outcome.tables())).isEqualTo(tables);
    assertThat(outcome.mismatches()).isEmpty();
  }

  @Test
  void theBuiltInPolicyGrantsTheDefaultSchemasTablesAndViews() {
    Policy builtIn = Policy.load(Source.of("builtin:read-only"), name -> null);
    assertThat(shop.resolve(builtIn, "reader").tables())
        .containsExactly("customer", "film", "film_actor", "film_list");
    assertThat(new Schema().resolve(builtIn, "reader").mismatches()).isEmpty();
  }

  @Test
  void everyMatchingEntryAppliesThroughExtends() {
    String policy =
        "roles: {base: {tables: {'c*': {filter: a}}}, r: {extends: base, tables: {customer: {filter: b}, '*r': {filter: a}}}}";
    assertThat(shop.resolve(policy).filters("customer")).containsExactly("a", "b");
    assertThat(shop.resolve(Policies.anonymous(policy), "base").filters("customer"))
        .containsExactly("a");
  }

  @Test
  void quotesMakeDotsAndStarsOrdinary() {
    Schema odd = new Schema().tables("s.a.b id", "a.b id", "x* id", "xy id", "q\"t id");
    assertThat(odd.grant("'\"a.b\"': , '\"x*\"': , '\"q\"\"t\"': ").tables())
        .containsExactly("a.b", "x*", "q\"t");
    assertThat(odd.grant("'\"a.b\"': ").grants()).containsOnlyKeys(new RelationName("s", "a.b"));
  }

  @Test
  void namesInOtherScriptsIgnoreCaseAndAccentEncoding() {
    Schema world = new Schema().tables("客户 id", "ΟΔΟΣ id", "café id");
    assertThat(world.grant("客*: , οδος: , CAFE\u0301: ").tables())
        .containsExactly("客户", "ΟΔΟΣ", "café");
  }

  @Test
  void aNameGrantsOneSpellingAndRestrictsAll() {
    Schema twins = new Schema().tables("user id", "User id", "S.user id");
    assertThat(twins.grant("user: ").tables()).containsExactly("user");
    assertThat(twins.grant("user: {filter: a}, '*': ").filters("User")).containsExactly("a");
    assertThat(twins.grant("'*': {except: user}").tables()).isEmpty();
    assertThat(twins.grant("'*': ", "'*': {filter: a, except: user}").filters("User"))
        .containsExactly("a");
    assertThatThrownBy(() -> twins.grant("USER: ")).hasMessageContaining("could mean user or User");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "custmer: {mask: {email: email}}",
        "custmer: {}",
        "custmer*: {filter: a}",
        "'c*': {except: custmer}"
      })
  void aRuleForAMissingTableSwitchesOffPatterns(String entry) {
    Outcome outcome = shop.grant("'*': {hide: '*mail'}, film: , " + entry);
    assertThat(outcome.tables()).containsExactly("film");
    assertThat(outcome.of("film").restrictsColumns()).isTrue();
    assertThat(outcome.mismatch())
        .contains("p.yaml:1", "Did you mean 'customer'?", "patterns grant nothing");
  }

  @Test
  void aMissingTableAffectsOnlyTheRolesThatNameIt() {
    Policy policy =
        Policies.anonymous(
            "roles: {base: {tables: {salary: }}, r: {extends: base, tables: {'*': }}, other: {tables: {'*': }}}");
    assertThat(shop.resolve(policy, "r").tables()).isEmpty();
    assertThat(shop.resolve(policy, "other").tables()).hasSize(3);
    assertThat(shop.resolve(policy, "r").mismatches())
        .singleElement()
        .asString()
        .contains("Did you mean 'hr.salary'?");
  }

  @Test
  void alwaysRestrictsAndGrantsNothing() {
    Outcome outcome =
        shop.grant("film: , customer: ", "'*': {filter: a, except: [film, flim_actor]}");
    assertThat(outcome.tables()).containsExactly("film", "customer");
    assertThat(outcome.filters("film")).isEmpty();
    assertThat(outcome.filters("customer")).containsExactly("a");
    assertThat(outcome.mismatch()).contains("Did you mean 'film_actor'?");
    assertThatThrownBy(() -> shop.grant("film: ", "custmer: {filter: a}"))
        .hasMessageContaining("p.yaml:2: always.custmer: No table matches");
  }

  @Test
  void aViewInARestrictingRoleMustBeVouchedFor() {
    for (Outcome outcome :
        List.of(
            shop.grant("film_list: , customer: {hide: email}"),
            shop.grant("film_list: {mask: {email: email}}"),
            shop.grant("film_list: , film*: {filter: a}"),
            shop.grant("film_list: ", "'*': {filter: a}"))) {
      assertThat(outcome.tables()).doesNotContain("film_list");
      assertThat(outcome.mismatch()).contains("is a view", "unfiltered: true");
    }
    assertThat(shop.grant("film_list: {filter: b}").filters("film_list")).containsExactly("b");
    assertThat(
            shop.grant("film_list: {unfiltered: true}, film*: {filter: b}", "'*': {filter: a}")
                .filters("film_list"))
        .containsExactly("a", "b");
  }

  @Test
  void aPatternSkipsDescendantsOfARestrictedOrExceptedTable() {
    assertThat(partitioned.grant("'*.*': ").tables())
        .containsExactly("pay", "film", "pay_1", "old.pay_1a");
    assertThat(partitioned.grant("'*.*': , pay: {hide: card}").tables())
        .containsExactly("pay", "film");
    assertThat(partitioned.grant("'*.*': ", "pay: {filter: a}").tables())
        .containsExactly("pay", "film");
    assertThat(partitioned.grant("'*.*': {except: pay}").tables()).containsExactly("film");
  }

  @Test
  void alwaysReachesDescendants() {
    assertThat(partitioned.grant("old.pay_1a: ", "pay: {filter: a}").filters("old.pay_1a"))
        .containsExactly("a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "filter: a",
        "hide: card",
        "only: id",
        "mask: {card: last4}",
        "mask: {crad: last4}",
        "follows: {table: film, via: id}"
      })
  void aParentMayNotGoRoundADescendantsRestriction(String restriction) {
    String entry = "old.pay_1a: {" + restriction + "}";
    for (Outcome outcome :
        List.of(
            partitioned.grant("film: , pay: , " + entry),
            partitioned.grant("film: , pay: ", entry))) {
      assertThat(outcome.tables()).doesNotContain("pay");
      assertThat(outcome.mismatch()).contains("Reading s.pay would go round");
    }
  }

  @Test
  void aParentRestrictedAsMuchIsGranted() {
    Outcome outcome =
        partitioned.grant(
            "pay: {filter: a, hide: card}, old.pay_1a: {filter: a, hide: note, mask: {card: last4}}");
    assertThat(outcome.tables()).containsExactly("pay", "old.pay_1a");
    assertThat(outcome.mismatches()).isEmpty();
  }

  @Test
  void resolvesAThousandTablesForAHundredRoles() {
    Schema wide = new Schema();
    IntStream.range(0, 1000).forEach(i -> wide.table("t" + i + " id email password"));
    String roles =
        IntStream.range(0, 100)
            .mapToObj(i -> "  r%d: {extends: r, tables: {t%d: {filter: own}}}\n".formatted(i, i))
            .collect(Collectors.joining());
    Policy policy =
        Policies.anonymous(
            "always: {'*': {hide: '*pass*'}}\nroles:\n  r: {tables: {'*': {mask: {email: email}}}}\n"
                + roles);
    Outcome outcome = wide.resolve(policy, "r99");
    assertThat(outcome.tables()).hasSize(1000);
    assertThat(outcome.filters("t99")).containsExactly("own");
    assertThat(outcome.filters("t98")).isEmpty();
  }
}
