package io.rowlatch.tools.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.driver.CallerView;
import io.rowlatch.driver.Rowlatch;
import io.rowlatch.tools.ClinicTest;
import io.rowlatch.tools.pack.KnowledgePack.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class KnowledgePackTest extends ClinicTest {
  @Test
  void holdsWhatTheRoleMayKnow() throws Exception {
    editGlossary(
        "terms:",
        """
        examples:
          - {question: 'How many visits?', sql: SELECT count(*) AS n FROM visit}
          - {question: 'What do we pay?', sql: SELECT sum(salary) FROM payroll}
        terms:""");
    KnowledgePack pack = pack("nurse");
    assertThat(pack.tables()).extracting(Table::name).containsExactly("drug", "patient", "visit");
    Table patient = pack.tables().get(1);
    assertThat(patient.filtered()).isTrue();
    assertThat(patient.primaryKey()).containsExactly("id");
    assertThat(patient.indexes())
        .containsExactly(new KnowledgePack.Index("by_town", List.of("town"), false));
    assertThat(patient.columns())
        .filteredOn(KnowledgePack.Column::masked)
        .extracting(KnowledgePack.Column::name)
        .containsExactly("surname");
    assertThat(patient.needsReview()).containsExactly("id", "surname", "town", "note", "mobile");
    assertThat(pack.tables().get(2).foreignKeys())
        .containsExactly(
            new KnowledgePack.ForeignKey(List.of("patient_id"), "patient", List.of("id")));
    assertThat(
            pack.joins().stream().map(join -> join.from() + " " + join.to() + " " + join.source()))
        .containsExactly("visit patient declared", "visit drug inferred");
    assertThat(pack.terms())
        .extracting(KnowledgePack.Term::term)
        .containsExactly("frequent attender");
    assertThat(pack.examples())
        .extracting(KnowledgePack.Example::question)
        .containsExactly("How many visits?");
    assertThat(pack.today()).isEqualTo("2021-05-06");
    assertThat(pack.toJson() + pack.toMarkdown())
        .contains("north wing", "US cents", "病人")
        .doesNotContain(
            "payroll", "salary", "wage", "diagnosis", "ails", "424242", "substr", ":ward");
    assertThat(PackJson.read(pack.toJson())).isEqualTo(pack);
    assertThat(KnowledgePack.of(CallerView.of(connect("nurse")))).isEqualTo(pack);

    KnowledgePack visitor = pack("visitor");
    assertThat(visitor.permissions())
        .isEqualTo(new KnowledgePack.Permissions(true, 2, "error", 30_000, 64 << 20, null, null));
    assertThat(visitor.toJson()).doesNotContain("patient", "2021");
    assertThatThrownBy(() -> pack("nures")).hasMessageContaining("Did you mean 'nurse'?");
  }

  @Test
  void estimatesRowsOnlyWhereNoFilterApplies() throws Exception {
    String before = pack("nurse").toJson();
    database.execute(
        switch (engine) {
          case POSTGRES, SQLITE -> "ANALYZE";
          case MYSQL, MARIADB -> "ANALYZE TABLE drug, patient, visit";
        });
    KnowledgePack pack = pack("nurse");
    assertThat(pack.tables()).extracting(Table::rowEstimate).containsExactly(3L, null, null);
    assertThat(pack.changesSince(before)).isEmpty();
  }

  @Test
  void whatIsHiddenChangesNothing() throws Exception {
    String before = pack("nurse").toJson();
    database.execute(
        "ALTER TABLE payroll ADD bonus INTEGER",
        "CREATE TABLE lawsuit_tmp (patient_id INTEGER)",
        "CREATE INDEX by_both ON patient (note, diagnosis)",
        "INSERT INTO patient (id, ward_no) VALUES (9, 2)");
    assertThat(pack("nurse").toJson()).isEqualTo(before);
  }

  @Test
  void skipsScratchCopiesAndNoRealTable() throws Exception {
    String fingerprint = pack("nurse").fingerprint();
    List<String> scratch =
        List.of("drug_bak", "drug_bak_20240101", "drug_copy1", "drug_old", "drug_x_tmp");
    create(scratch);
    assertThat(pack("nurse").skipped()).isEqualTo(scratch);
    assertThat(pack("nurse").fingerprint()).isEqualTo(fingerprint);
    List<String> real =
        List.of("drug_bakery", "drug_copy", "drug_fridge_temp", "drug_kept_tmp", "drug_template");
    create(real);
    editGlossary("tables:\n", "tables:\n  drug_kept_tmp: {description: Stock that is on loan}\n");
    Connection connection = connect(null);
    Rowlatch.refreshCatalog(connection);
    CallerView view = CallerView.ofRole(connection, "nurse");
    assertThat(KnowledgePack.of(view).tables())
        .extracting(Table::name)
        .containsAll(real)
        .doesNotContainAnyElementsOf(scratch);
    assertThat(KnowledgePack.ofAllTables(view).tables())
        .extracting(Table::name)
        .containsAll(scratch);
  }

  @Test
  void saysWhatChangedInEitherFormat() throws Exception {
    create(List.of("drug_gone"));
    KnowledgePack old = pack("nurse");
    List<String> saved =
        List.of(old.toJson(), old.toMarkdown(), "\uFEFF" + old.toMarkdown().replace("\n", "\r\n"));
    saved.forEach(text -> assertThat(old.changesSince(text)).isEmpty());
    database.execute("DROP TABLE drug_gone", "ALTER TABLE drug ADD dose DATE");
    create(List.of("drug_new"));
    editGlossary("more than once", "twice or more");
    KnowledgePack now = pack("nurse");
    assertThat(now.fingerprint()).isNotEqualTo(old.fingerprint());
    for (String text : saved) {
      assertThat(now.changesSince(text))
          .contains(
              "Added: Table `drug_new`",
              "Removed: Table `drug_gone`",
              "Changed: Table `drug`",
              "Changed: Terms")
          .anyMatch(line -> line.equalsIgnoreCase("  + `dose` date"))
          .noneMatch(line -> line.contains("Table `visit`"));
    }
  }

  private void create(List<String> tables) throws SQLException {
    database.execute(
        tables.stream()
            .map(name -> "CREATE TABLE " + name + " (n INTEGER)")
            .toArray(String[]::new));
  }

  private void editGlossary(String old, String replacement) throws IOException {
    Path file = folder.resolve("glossary.yaml");
    assertThat(Files.readString(file)).contains(old);
    Files.writeString(file, Files.readString(file).replace(old, replacement));
  }

  private KnowledgePack pack(String role) throws SQLException {
    try (Connection connection = connect(null)) {
      return KnowledgePack.of(CallerView.ofRole(connection, role));
    }
  }
}
