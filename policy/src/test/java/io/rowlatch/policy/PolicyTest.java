package io.rowlatch.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.policy.Limits.Overflow;
import io.rowlatch.policy.identity.Attribute;
import io.rowlatch.policy.rule.TableRule;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PolicyTest {
  private static final String ROLE = "roles: {r: {}}\n";

  @Test
  void readsEveryKey() {
    Policy policy = Policies.full();
    assertThat(policy.defaultSchema()).isEqualTo("crm");
    assertThat(policy.metadataRole()).isEqualTo("manager");
    assertThat(policy.allowedFunctions()).containsExactly("fiscal_quarter");
    assertThat(policy.attributes())
        .containsOnlyKeys("subject", "tenant_id", "store_id", "regions")
        .containsEntry("regions", new Attribute(Attribute.Type.STRING, true));
    assertThat(policy.limitsFor(Set.of("manager")))
        .isEqualTo(limits(5000, Overflow.ERROR, Duration.ofSeconds(20)));
    assertThat(policy.glossary().text()).startsWith("version: 1");
    assertThat(policy.auditFileMode()).isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
    assertThat(policy.hashKey()).isEqualTo(Sha256.of("pepper"));
    assertThat(policy.hash()).isEqualTo(HexFormat.of().formatHex(Sha256.of(policy.text())));
  }

  @Test
  void hasSafeDefaults() {
    Policy policy = Policies.anonymous(ROLE);
    assertThat(policy.limitsFor(Set.of("r")))
        .isEqualTo(limits(1000, Overflow.ERROR, Duration.ofSeconds(30)));
    assertThat(policy.auditFileMode()).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(policy.auditDirectory()).isNull();
    assertThat(policy.patternsGrantViews()).isFalse();
    assertThat(policy.hashKey())
        .hasSize(32)
        .isNotEqualTo(new byte[32])
        .isEqualTo(Policies.anonymous(ROLE).hashKey());
  }

  @Test
  void variablesAreExpandedOutsideSqlAndNeverInTheText() {
    Policy policy =
        Policies.anonymous(
            """
        limits:
          max_rows: ${ROWS}
        roles:
          r:
            tables:
              ${SCHEMA}.t:
                filter: note = '${SCHEMA}'
        """);
    TableRule rule = policy.roles().get("r").rules().get(0);
    assertThat(policy.limitsFor(Set.of()).maxRows()).isEqualTo(7);
    assertThat(rule.tables()).hasToString("crm.t");
    assertThat(rule.filter().orElseThrow().sql()).isEqualTo("note = '${SCHEMA}'");
    assertThat(policy.text()).contains("${ROWS}").doesNotContain("crm");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "masks: {hash_key_env: '${JWT_SECRET}'}",
        "limits: {max_rows: '${JWT_SECRET}'}",
        "limits: {on_overflow: '${JWT_SECRET}'}"
      })
  void anErrorDoesNotQuoteAVariablesValue(String line) {
    assertThatThrownBy(() -> Policies.anonymous(ROLE + line))
        .hasMessageContaining("${JWT_SECRET}")
        .hasMessageNotContaining(Policies.SECRET);
  }

  @Test
  void limitsAreInheritedOverriddenAndMostGenerous() {
    Policy policy =
        Policies.anonymous(
            """
        limits: {max_rows: 50}
        roles:
          r: {}
          small: {limits: {max_rows: 10, on_overflow: truncate}}
          slow: {limits: {max_rows: 20, timeout: 1.5m}}
          both: {extends: [small, slow, r]}
          own: {extends: both, limits: {max_rows: 5}}
        """);
    Duration slow = Duration.ofSeconds(90);
    assertThat(policy.limitsFor(Set.of("both"))).isEqualTo(limits(20, Overflow.TRUNCATE, slow));
    assertThat(policy.limitsFor(Set.of("own"))).isEqualTo(limits(5, Overflow.TRUNCATE, slow));
    assertThat(policy.limitsFor(Set.of("small", "slow")))
        .isEqualTo(limits(20, Overflow.ERROR, slow));
    assertThat(policy.limitsFor(Set.of("small", "own")).onOverflow()).isEqualTo(Overflow.TRUNCATE);
    assertThat(policy.limitsFor(Set.of("small", "r")).maxRows()).isEqualTo(50);
    assertThat(policy.longestTimeout()).isEqualTo(slow);
  }

  @Test
  void mentionsTheSchemasOfKeysParentsAndSql() {
    Policy policy =
        Policies.anonymous(
            """
        default_schema: home
        roles:
          r:
            tables:
              tenant_*.t: {filter: id IN (SELECT id FROM ACL.grants)}
              u: {follows: {table: billing.p, via: id}, mask: {a: {sql: util.blur(a)}}}
        """);
    assertThat(
            Stream.of("home", "Tenant_7", "acl", "billing", "util", "hr")
                .filter(policy::mentionsSchema))
        .containsExactly("home", "Tenant_7", "acl", "billing", "util");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      t: {filtr: a}                            | t.filtr: Unknown key. Did you mean 'filter'?
      t: {filter: }                            | t.filter: This needs a value
      t: {filter: ' '}                         | t.filter: This needs a value
      t: {filter: null}                        | t.filter: This needs a value. Without quotes
      t: {hide: []}                            | t.hide: This needs a value
      t: {hide: }                              | t.hide: This needs a value
      t: {hide: [a, '']}                       | t.hide[1]: This needs a value
      t: {only: []}                            | t.only: This needs a value
      t: {mask: {}}                            | t.mask: This needs a value
      t: {mask: {a: }}                         | t.mask.a: This needs a value
      t: {mask: {a: {}}}                       | t.mask.a: The key 'sql' is missing
      t: {mask: [a]}                           | t.mask: Expected keys with values
      t: {mask: {a: emial}}                    | t.mask.a: Unknown value 'emial'. Did you mean 'email'?
      t: {follows: }                           | t.follows: The key 'table' is missing
      t: {follows: {table: 'p*', via: a}}      | t.follows: follows takes exact names
      t: {filter: a, unfiltered: true}         | t.unfiltered: unfiltered contradicts
      t*: {unfiltered: true}                   | t*.unfiltered: unfiltered is for a view
      t: {except: a}                           | t.except: except takes tables out of a pattern
      t: {filter: a IN (1, 2)}                 | t.2): Unknown key
      filter: a = 1                            | filter: Expected keys with values
      t: {hide: 'pin*, pass*'}                 | t.hide: The only wildcard is *
      t: {hide: '.*pass.*'}                    | t.hide: The only wildcard is *
      a.b.c: {}                                | a.b.c: Write table or schema.table
      a.: {}                                   | a.: This name, or a part of it, is empty
      a"b: {}                                  | a"b: A double quote in this name is never closed
      """)
  void aBadEntryNamesFileLineAndKey(String entry, String message) {
    assertThatThrownBy(() -> Policies.anonymous("roles:\n  r:\n    tables:\n      " + entry))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith("[rowlatch:policy] p.yaml:4: roles.r.tables." + message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      limit: {}                           | limit: Unknown key. Did you mean 'limits'?
      limits: {max_rows: 0}               | limits.max_rows: Expected a whole number from 1
      limits: {max_rows: 1e3}             | limits.max_rows: Expected a whole number
      limits: {max_rows: 99999999999}     | limits.max_rows: Expected a whole number
      limits: {max_bytes: 4096}           | limits.max_bytes: Expected a size with its unit
      limits: {max_bytes: 1.000MB}        | limits.max_bytes: Expected a size with its unit
      limits: {rows_per_hour: 0}          | limits.rows_per_hour: Expected a whole number
      limits: {timeout: 30}               | limits.timeout: Expected a time with its unit
      limits: {timeout: 0s}               | limits.timeout: Expected a time
      limits: {timeout: 25h}              | limits.timeout: Expected a time
      default_schema: ${NOPE}             | default_schema: The environment variable NOPE is not set
      default_schema: ${A:-b}             | default_schema: Write a variable as ${NAME}
      masks: {hash_key_env: NOPE}         | masks.hash_key_env: The environment variable 'NOPE' is not set
      audit: {file_mode: 0666}            | audit.file_mode: Expected an octal mode
      glossary: nowhere.yaml              | glossary: Cannot read
      always:                             | always: This needs a value
      always: {t: {}}                     | always.t: An entry under always grants nothing
      always: {t: {unfiltered: true}}     | always.t.unfiltered: Unknown key
      """)
  void aBadSettingNamesFileLineAndKey(String line, String message) {
    assertThatThrownBy(() -> Policies.anonymous(ROLE + line))
        .hasMessageContaining("p.yaml:2: " + message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {}                                                                    | or else anonymous_role alone
      {anonymous_role: r, jwt: {}}                                          | or else anonymous_role alone
      {anonymous_role: r, trust_application: true}                          | or else anonymous_role alone
      {anonymous_role: rr}                                                  | Unknown role 'rr'. Did you mean 'r'?
      {anonymous_role: r, metadata_role: boss}                              | metadata_role: Unknown role
      {anonymous_role: r, attributes: {subject: {type: string}}}            | built in
      {anonymous_role: r, attributes: {a-b: {type: string}}}                | only letters, digits and _
      {anonymous_role: r, attributes: {a: {type: intger}}}                  | Did you mean 'integer'?
      {jwt: {audience: a, secret_env: JWT_SECRET}}                          | 'issuer' is missing
      {jwt: {issuer: i, secret_env: JWT_SECRET}}                            | 'audience' is missing
      {jwt: {issuer: i, audience: a}}                                       | exactly one of jwks_url
      {jwt: {issuer: i, audience: a, secret_env: JWT_SECRET, jwks_file: f}} | exactly one of jwks_url
      {jwt: {issuer: i, audience: a, secret_env: SHORT}}                    | too short
      {jwt: {issuer: i, audience: a, jwks_url: 'http://example.org/k'}}     | an https URL
      {jwt: {issuer: i, audience: a, jwks_url: 'http://localhost.example'}} | an https URL
      {jwt: {issuer: i, audience: a, jwks_url: 'file:///keys.json'}}        | an https URL
      """)
  void aBadIdentitySectionIsRefused(String identity, String message) {
    assertThatThrownBy(() -> Policies.load("version: 1\n" + ROLE + "identity: " + identity))
        .hasMessageContainingAll("p.yaml:3: identity", message);
  }

  @Test
  void anEmptyFileOrAnotherVersionIsRefused() {
    assertThatThrownBy(() -> Policies.load("")).hasMessageContaining("p.yaml:1: The file is empty");
    assertThatThrownBy(() -> Policies.load("version: 2"))
        .hasMessageContaining("Unknown version '2'");
  }

  @Test
  void extendsMustNameARoleAndEnd() {
    assertThatThrownBy(() -> Policies.anonymous("roles: {r: {extends: bsae}, base: }"))
        .hasMessageContaining("Did you mean 'base'?");
    assertThatThrownBy(() -> Policies.anonymous("roles: {r: {extends: s}, s: {extends: r}}"))
        .hasMessageContaining("circle: r -> s -> r");
    String chain =
        IntStream.range(0, 5000)
            .mapToObj(i -> "  r" + i + ": {extends: r" + (i + 1) + "}\n")
            .collect(Collectors.joining());
    assertThatThrownBy(() -> Policies.anonymous("roles:\n" + chain + "  r5000:"))
        .hasMessageContaining("more than 100 deep");
  }

  @Test
  void aRoleOverridesSizesAndQuotasLikeOtherLimits() {
    Policy policy =
        Policy.load(
            Source.ofText(
                "policy.yaml",
                """
            version: 1
            identity: {trust_application: true}
            limits: {max_bytes: 1.5 MB, statements_per_minute: 60}
            roles:
              plain: {}
              small: {limits: {max_bytes: 10kb, rows_per_hour: 100}}
              heir: {extends: small, limits: {statements_per_minute: unlimited}}
            """),
            variable -> null);

    assertThat(
            Stream.of(Set.of("plain"), Set.of("small"), Set.of("heir"), Set.of("small", "plain"))
                .map(policy::limitsFor))
        .map(
            limits ->
                List.of(limits.maxBytes(), limits.statementsPerMinute(), limits.rowsPerHour()))
        .containsExactly(
            List.of(1_572_864L, 60L, Limits.UNLIMITED),
            List.of(10_240L, 60L, 100L),
            List.of(10_240L, Limits.UNLIMITED, 100L),
            List.of(1_572_864L, 60L, Limits.UNLIMITED));
  }

  private static Limits limits(long maxRows, Overflow onOverflow, Duration timeout) {
    return new Limits(maxRows, onOverflow, timeout, 64 << 20, Limits.UNLIMITED, Limits.UNLIMITED);
  }
}
