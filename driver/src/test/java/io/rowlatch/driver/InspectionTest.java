package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.testkit.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class InspectionTest extends ShopTest {
  /** Rowlatch leaves the number of arguments to the database. */
  private static final String WRONG_CALL = "abs(id, 1, 2)";

  @Test
  void aSoundPolicyPassesAndLeavesNoTrail() throws Exception {
    Inspection.Report report = check();
    assertThat(report.problems()).isEmpty();
    // A filter, a mask, a follows, two terms and the anchor.
    assertThat(report.planned()).isEqualTo(6);
    assertThat(folder.resolve("audit")).doesNotExist();
  }

  @Test
  void theCatalogNeedsNoPolicy() throws Exception {
    try (Inspection inspection = Inspection.open(database.url(), new Properties())) {
      String schema = inspection.defaultSchema();
      assertThat(schema).isEqualTo(database.schema());
      assertThat(inspection.catalog(schema::equals).relations().keySet())
          .extracting(RelationName::name)
          .containsExactlyInAnyOrder("payroll", "customer", "sale", "item");
    }
  }

  @Test
  void everyMistakeIsReportedAtOnceWithItsPlace() throws Exception {
    editPolicy("{only: [id, name, joined]}", "{mask: {emial: email}}");
    editPolicy("tables: {item: {}}\n  clipped", "tables: {item: {filter: id = = }}\n  clipped");
    editPolicy("item*: {}", "item*: {filter: '" + WRONG_CALL + " > 0'}");
    editGlossary("cents:", "cnets:");
    editGlossary("sum(salary)", "'" + WRONG_CALL + "'");
    assertThat(check().problems())
        .satisfiesExactly(
            problem -> assertThat(problem).contains(placeOf(glossary(), "cnets"), "cents"),
            problem ->
                assertThat(problem).contains(placeOf(glossary(), "wage bill"), "cannot plan"),
            problem ->
                assertThat(problem)
                    .contains(placeOf(policy(), "item*"), "cannot plan")
                    .doesNotContain("_rl_", "Position"),
            problem -> assertThat(problem).contains(placeOf(policy(), "emial"), "'email'"),
            problem -> assertThat(problem).contains(placeOf(policy(), "id = =")));
  }

  @Test
  void masksAndTheAnchorArePlanned() throws Exception {
    editPolicy("{email: redact}", "{email: {sql: '" + WRONG_CALL + "'}}");
    editGlossary("SELECT max(sold_on) FROM sale", "'SELECT " + WRONG_CALL + " FROM sale'");
    assertThat(check().problems())
        .satisfiesExactly(
            problem ->
                assertThat(problem).contains(placeOf(glossary(), "time_anchor"), "cannot plan"),
            problem -> assertThat(problem).contains(placeOf(policy(), "mask:"), "cannot plan"));
  }

  @Test
  void nothingIsRun() throws Exception {
    String failsOnEachRow =
        switch (engine) {
          case POSTGRES -> "1 / (store_id - store_id)";
          case MYSQL, MARIADB -> "exp(1000 + store_id)";
          case SQLITE -> "json(name)";
        };
    editPolicy("store_id = :store_id", failsOnEachRow + " = :store_id");
    assertThat(check().problems()).isEmpty();
    assertThatThrownBy(() -> lines(manager(), COUNT)).isInstanceOf(SQLException.class);
  }

  @Test
  void aStringAttributeMayStandForAnyType() throws Exception {
    editPolicy("store_id = :store_id", "store_id = :subject AND joined < :subject");
    assertThat(check().problems()).isEmpty();
  }

  @Test
  void keysOfTypesThatDoNotCompareAreFound() throws Exception {
    assumeTrue(engine == Engine.POSTGRES, "the others convert");
    editPolicy("via: customer_id", "via: sold_on");
    assertThat(check().problems())
        .singleElement()
        .asString()
        .contains(placeOf(policy(), "follows"));
  }

  @Test
  void aHashIsPlannedOrReportedWhereItIsWritten() throws Exception {
    editPolicy("{email: redact}", "{email: hash}");
    if (engine == Engine.SQLITE) {
      assertThat(check().problems())
          .first()
          .asString()
          .contains(placeOf(policy(), "hash"), "cannot work out");
    } else {
      assertThat(check().problems()).isEmpty();
    }
  }

  @Test
  void aFileThatDoesNotLoadHidesNothingInTheOther() throws Exception {
    editPolicy("{email: redact}", "{emial: redact}");
    editGlossary("terms:", "trems:");
    assertThat(check().problems())
        .anyMatch(problem -> problem.contains("trems") && problem.contains("terms"))
        .anyMatch(problem -> problem.contains("emial"));
    editGlossary("trems:", "terms:");
    editGlossary("cents:", "cnets:");
    editPolicy("roles:", "always: {nowhere: {filter: id = 1}}\nroles:");
    assertThat(check().problems())
        .anyMatch(problem -> problem.contains("nowhere"))
        .anyMatch(problem -> problem.contains("cnets"));
    editPolicy("limits: {max_rows: 500}", "limit: 500");
    assertThat(check().problems()).singleElement().asString().contains(placeOf(policy(), "limit:"));
  }

  @Test
  void anAccountThatMayReadOnlyAViewCanCheckItsFilter() throws Exception {
    assumeTrue(engine == Engine.MYSQL || engine == Engine.MARIADB, "the others explain any view");
    String user = database.schema();
    database.execute(
        "CREATE VIEW shown AS SELECT id FROM item",
        "CREATE USER " + user,
        "GRANT SELECT ON shown TO " + user);
    try {
      String policy =
          "version: 1\nidentity: {anonymous_role: a}\nroles: {a: {tables: {shown: {filter: '%s > 0'}}}}";
      String url =
          database
              .url()
              .replaceFirst("user=[^&]*", "user=" + user)
              .replaceFirst("password=[^&]*", "password=");
      Files.writeString(policy(), policy.formatted("id"));
      assertThat(check(url)).isEqualTo(new Inspection.Report(List.of(), 1));
      Files.writeString(policy(), policy.formatted(WRONG_CALL));
      assertThat(check(url).problems()).singleElement().asString().contains("abs");
    } finally {
      database.execute("DROP USER " + user);
    }
  }

  private Inspection.Report check() throws SQLException {
    return check(url());
  }

  private Inspection.Report check(String url) throws SQLException {
    Properties properties = new Properties();
    properties.setProperty("rowlatch.policy", policy().toString());
    try (Inspection inspection = Inspection.open(url, properties)) {
      return inspection.check();
    }
  }

  private Path glossary() {
    return folder.resolve("glossary.yaml");
  }

  private void editGlossary(String old, String replacement) throws IOException {
    String text = Files.readString(glossary());
    assertThat(text).contains(old);
    Files.writeString(glossary(), text.replace(old, replacement));
  }

  private static String placeOf(Path file, String text) throws IOException {
    String whole = Files.readString(file);
    long line = whole.substring(0, whole.indexOf(text) + 1).lines().count();
    return file.getFileName() + ":" + line + ":";
  }
}
