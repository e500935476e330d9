package io.rowlatch.driver;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.zaxxer.hikari.HikariDataSource;
import io.rowlatch.audit.TrailVerifier;
import io.rowlatch.testkit.Rows;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReloadTest extends Shop {
  private static final String NAMES = "SELECT name FROM customer ORDER BY id";
  private static final String OWN = "store_id = :store_id";
  private static final String OTHERS = "store_id <> :store_id";

  @Test
  void anEditReachesAStatementThatIsAlreadyPrepared() throws Exception {
    PreparedStatement statement = manager().prepareStatement(NAMES);
    assertThat(Rows.of(statement.executeQuery()).lines()).containsExactly("Ann", "Bob");

    editPolicy(OWN, OTHERS);

    Eventually.holds(() -> Rows.of(statement.executeQuery()).lines().equals(List.of("Cy")));
    assertThat(trail("statement", "policy_hash").stream().distinct())
        .hasSize(2)
        .containsExactlyElementsOf(trail("policy", "policy_hash"));
  }

  @Test
  void aDataSourceFollowsEditsWhileNothingIsBorrowed() throws Exception {
    try (HikariDataSource pool = new HikariDataSource();
        RowlatchDataSource guarded = new RowlatchDataSource(pool, policy().toString());
        Rowlatch.Scope scope = Rowlatch.as(managerOf(1))) {
      pool.setJdbcUrl(database.url());
      pool.setMaximumPoolSize(1);
      guarded.getConnection().close();

      editPolicy(OWN, OTHERS);

      Eventually.holds(
          () -> {
            try (Connection connection = guarded.getConnection()) {
              return lines(connection, NAMES).equals(List.of("Cy"));
            }
          });
      assertThat(records("policy")).hasSize(2);
    }
  }

  @Test
  void aSwappedLinkChangesPolicyAndGlossaryTogether() throws Exception {
    Path old = Files.createDirectory(folder.resolve("..1"));
    Path fresh = Files.createDirectory(folder.resolve("..2"));
    Path data = Files.createSymbolicLink(folder.resolve("..data"), old.getFileName());
    for (String name : List.of("policy.yaml", "glossary.yaml")) {
      String text = Files.readString(Files.move(folder.resolve(name), old.resolve(name)));
      Files.writeString(
          fresh.resolve(name), text.replace(OWN, OTHERS).replace("each account", "each buyer"));
      Files.createSymbolicLink(folder.resolve(name), Path.of("..data", name));
    }
    Connection connection = manager();
    assertThat(remarks(connection, "customer")).contains("each account");

    Files.move(
        Files.createSymbolicLink(folder.resolve("..next"), fresh.getFileName()), data, ATOMIC_MOVE);

    Eventually.holds(() -> remarks(connection, "customer").contains("each buyer"));
    assertThat(lines(connection, NAMES)).containsExactly("Cy");
    assertThat(records("policy")).hasSize(2);
  }

  @Test
  void aChangedGlossaryAloneIsAppliedAndRecorded() throws Exception {
    Connection connection = manager();
    assertThat(remarks(connection, "customer")).contains("2021-05-06");
    Path glossary = folder.resolve("glossary.yaml");

    Files.writeString(glossary, Files.readString(glossary).replace("max(sold_on)", "min(sold_on)"));

    Eventually.holds(() -> remarks(connection, "customer").contains("2021-03-04"));
    assertThat(records("policy"))
        .map(record -> record.get("files").get(glossary.toString()).asText())
        .hasSize(2)
        .doesNotHaveDuplicates();
  }

  @Test
  void aKeyTakenOutOfTheKeyFileStopsWorking() throws Exception {
    Connection connection = manager();
    assertThat(lines(connection, COUNT)).containsExactly("2");

    Files.writeString(
        folder.resolve("jwks.json"),
        new JWKSet(new ECKeyGenerator(Curve.P_256).generate()).toString());
    manager();

    assertRefused("identity", () -> lines(connection, COUNT));
  }

  @Test
  void theValidFirstHalfOfAFileIsNeverInForce() throws Exception {
    Connection connection = manager();
    String text = Files.readString(policy());

    Files.writeString(policy(), text.substring(0, text.indexOf("filter: ")));
    for (int look = 0; look < 10; look++) {
      assertThat(lines(connection, NAMES)).containsExactly("Ann", "Bob");
      Thread.sleep(25);
    }
    Files.writeString(policy(), text.replace(OWN, OTHERS));

    Eventually.holds(() -> lines(connection, NAMES).equals(List.of("Cy")));
    assertThat(records("policy")).hasSize(2);
  }

  @Test
  void anEndMarkerGuardsAgainstAWriterThatStops() throws Exception {
    String text = Files.readString(policy()) + "...\n";
    Files.writeString(policy(), text);
    Connection connection = manager();

    Files.writeString(policy(), text.substring(0, text.indexOf("filter: ")));

    Eventually.holds(() -> !records("policy-rejected").isEmpty());
    assertThat(trail("policy-rejected", "error").get(0)).contains("half written");
    assertThat(lines(connection, NAMES)).containsExactly("Ann", "Bob");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hide: [                  | hid: [                        | policy.yaml:15
          glossary: glossary.yaml  | glossary: missing.yaml        | missing.yaml
          store_id = :store_id     | store_id = :no_such_attribute | policy.yaml:13
          roles:                   | always: {wages: {hide: x}}\\nroles: | wages
          {directory: audit}       | {directory: policy.yaml/x}    | cannot be written
          """)
  void aBrokenEditKeepsTheLastGoodPolicy(String old, String broken, String cause) throws Exception {
    String good = Files.readString(policy());
    try (Connection open = manager()) {
      editPolicy(old, broken.translateEscapes());

      try (Connection beside = manager()) {
        assertThat(lines(beside, NAMES)).containsExactly("Ann", "Bob");
      }
      assertThat(lines(open, NAMES)).containsExactly("Ann", "Bob");
    }
    Connection later = manager();
    assertThat(lines(later, NAMES)).containsExactly("Ann", "Bob");
    assertThat(trail("policy-rejected", "policy_hash", "error"))
        .singleElement()
        .asString()
        .startsWith(trail("policy", "policy_hash").get(0))
        .contains(cause);

    Files.writeString(policy(), good.replace(OWN, OTHERS));
    Eventually.holds(() -> lines(later, NAMES).equals(List.of("Cy")));
  }

  @Test
  void aPolicyThatCameBeforeItsMigrationAppliesAfterIt() throws Exception {
    manager().close();
    editPolicy("roles:", "always: {wages: {hide: [salary]}, customer: {hide: [name]}}\nroles:");
    Connection connection = manager();
    assertThat(lines(connection, NAMES)).containsExactly("Ann", "Bob");

    database.execute("ALTER TABLE payroll RENAME TO wages");
    Rowlatch.refreshCatalog(connection);

    assertRefused("unknown-column", () -> lines(connection, NAMES));
  }

  @Test
  void anEditMayNameAnotherSchemaAndAnotherTrail() throws Exception {
    database.execute("CREATE SCHEMA depot", "CREATE TABLE depot.crate AS SELECT 7 AS id");
    Connection connection = manager();

    editPolicy("item*: {}", "depot.crate: {}");
    editPolicy("{directory: audit}", "{directory: elsewhere}");
    manager();

    assertThat(lines(connection, "SELECT id FROM depot.crate")).containsExactly("7");
    assertThat(records("statement")).isEmpty();
    assertThat(TrailVerifier.verify(folder.resolve("elsewhere")).records()).isEqualTo(3);
  }
}
