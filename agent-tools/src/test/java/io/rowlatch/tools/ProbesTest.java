package io.rowlatch.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.rowlatch.driver.Rowlatch;
import io.rowlatch.testkit.Engine;
import io.rowlatch.tools.Probes.Sample;
import io.rowlatch.tools.Probes.Statistics;
import io.rowlatch.tools.Probes.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProbesTest extends ClinicTest {
  @Test
  void valuesAreCountedWithinTheFilterAndSayWhenThereAreMore() throws Exception {
    Probes probes = nurse();
    Values all = probes.values("patient", "town", 2);
    assertThat(lines(all)).containsExactly("Leeds 2", "York 1");
    assertThat(all.hasMore()).isFalse();
    assertThat(all.masked()).isFalse();
    Values some = probes.values("PATIENT", "\"Town\"", 1);
    assertThat(lines(some)).containsExactly("Leeds 2");
    assertThat(some.hasMore()).isTrue();
    assertThat(some.table() + "." + some.column()).isEqualTo("patient.town");
    Values masked = probes.values(database.schema() + ".patient", "surname", 9);
    assertThat(lines(masked)).containsExactly("A 1", "B 1", "C 1");
    assertThat(masked.masked()).isTrue();
    assertThat(lines(probes.values("patient", "mobile", 9))).containsExactly(" 2", "****5678 1");
  }

  @Test
  void theRowCapShortensAProbeAndDoesNotFailIt() throws Exception {
    Probes probes = new Probes(connect("visitor"));
    Values values = probes.values("drug", "label", Integer.MAX_VALUE);
    assertThat(lines(values)).containsExactly("a 1", "b 1");
    assertThat(values.total()).isEqualTo(3);
    assertThat(probes.sample("drug", 50).rows()).hasSize(2);
  }

  @Test
  void aSampleIsFilteredAndMaskedTwiceOver() throws Exception {
    Sample sample = nurse().sample("patient", 10);
    assertThat(sample.columns())
        .containsExactly("id", "ward_no", "surname", "town", "note", "mobile");
    assertThat(sample.rows().stream().map(ProbesTest::line))
        .containsExactlyInAnyOrder(
            "1|1|A|Leeds|a***@example.org|****5678",
            "2|1|B|Leeds|call ****3344 first|",
            "3|1|C|York||");
    assertThat(sample.masked()).containsExactly("surname", "note", "mobile");
  }

  @Test
  void statisticsCoverTheVisibleRows() throws Exception {
    Probes probes = nurse();
    assertThat(line(probes.statistics("visit", "cents"))).isEqualTo("3 1 2 100 251 175.5");
    assertThat(line(probes.statistics("visit", "seen_on")))
        .isEqualTo("3 0 2 2021-03-04 2021-03-05 null");
    assertThat(line(probes.statistics("visit", "doctor"))).isEqualTo("3 3 0 null null null");
    assertThat(line(probes.statistics("patient", "town"))).isEqualTo("3 0 2 Leeds York null");
    assertThat(line(probes.statistics("patient", "mobile")))
        .isEqualTo("3 2 1 ****5678 ****5678 null");
  }

  @Test
  void eachProbeIsOnRecordAndAHiddenNameIsAMissingOne() throws Exception {
    Probes probes = nurse();
    probes.values("patient", "town", 5);
    for (String table : List.of("payroll", "nothing")) {
      assertThatThrownBy(() -> probes.sample(table, 5))
          .hasMessageStartingWith("[rowlatch:unknown-relation]");
    }
    for (String column : List.of("diagnosis", "nothing")) {
      assertThatThrownBy(() -> probes.statistics("patient", column))
          .hasMessageStartingWith("[rowlatch:unknown-column]");
    }
    assertThatThrownBy(() -> probes.values("patient", "twon", 5)).hasMessageContaining("town");
    assertThatThrownBy(() -> new Probes(connect(null)).sample("drug", 1))
        .hasMessageStartingWith("[rowlatch:identity]");
    assertThat(decisions())
        .containsExactly("allow", "deny", "deny", "deny", "deny", "deny", "deny");
  }

  @Test
  void namesStayNames() throws Exception {
    String table = "drug \"x\"; `y` -- '{d}'.?";
    List<String> columns =
        List.of("select", "a\"b`c'd", "n) FROM payroll --", "%s {fn x} ?", "back\\slash", "数量");
    Probes probes = nurse();
    database.execute(
        columns.stream()
            .map(column -> quoted(column) + " INTEGER")
            .collect(Collectors.joining(", ", "CREATE TABLE drug_odd (", ")")),
        "INSERT INTO drug_odd VALUES (7, 7, 7, 7, 7, 7)",
        "ALTER TABLE drug_odd RENAME TO " + quoted(table));
    Rowlatch.refreshCatalog(connect("nurse"));
    assertThat(probes.sample(table, 1).columns()).isEqualTo(columns);
    for (String column : columns) {
      assertThat(lines(probes.values(table, column, 5))).containsExactly("7 1");
      assertThat(line(probes.statistics(table, column))).isEqualTo("1 0 1 7 7 7");
    }
    for (String name :
        List.of(
            "",
            "*",
            "1",
            "(SELECT salary FROM payroll)",
            "id\" FROM payroll --",
            "id` FROM payroll #",
            "a\0b",
            "\\",
            "drug d, payroll",
            "x".repeat(2_000_000))) {
      assertThatThrownBy(() -> probes.values("drug", name, 5)).hasMessageStartingWith("[rowlatch:");
      assertThatThrownBy(() -> probes.sample(name, 5)).hasMessageStartingWith("[rowlatch:");
    }
  }

  @Test
  void aTableMadeSinceConnectingIsFound() throws Exception {
    Probes probes = nurse();
    database.execute("CREATE TABLE drug_new (n INTEGER)");
    assertThat(probes.values("drug_new", "n", 5).total()).isZero();
    assertThat(line(probes.statistics("drug_new", "n"))).isEqualTo("0 0 0 null null null");
  }

  @Test
  void everyProbeTakesAwkwardTypes() throws Exception {
    List<String> typed =
        switch (engine) {
          case POSTGRES ->
              List.of(
                  "json=>'{\"a\": 1}'",
                  "jsonb=>'[1]'",
                  "boolean=>true",
                  "bytea=>'\\x00ff'",
                  "xml=>'<a/>'",
                  "int[]=>'{1,2}'",
                  "json[]=>'{1}'",
                  "point=>'(1,2)'",
                  "uuid=>'00000000-0000-0000-0000-000000000001'",
                  "money=>1234.5",
                  "interval=>'1 day'",
                  "time=>'10:00'",
                  "timetz=>'10:00+02'",
                  "timestamptz=>'infinity'",
                  "inet=>'10.0.0.1'",
                  "bit(3)=>B'101'",
                  "tsvector=>'a b'",
                  "int4range=>'[1,2)'",
                  "float8=>'NaN'",
                  "char(3)=>'a'",
                  "mood=>'glad'",
                  "timestamp[]=>'{2020-01-01}'");
          case MYSQL, MARIADB ->
              List.of(
                  "json=>'{\"a\": 1}'",
                  "boolean=>true",
                  "blob=>x'00ff'",
                  "binary(2)=>x'00ff'",
                  "bit(3)=>b'101'",
                  "bit(1)=>b'1'",
                  "point=>point(1, 2)",
                  "year=>2020",
                  "time=>'100:00:00'",
                  "enum('z','a')=>'z'",
                  "set('a','b')=>'a,b'",
                  "bigint unsigned=>18446744073709551615",
                  "datetime(3)=>'2020-01-01'",
                  "float=>1.5");
          case SQLITE ->
              List.of(
                  "json=>'{\"a\": 1}'",
                  "boolean=>1",
                  "blob=>x'00ff'",
                  "=>1.5",
                  "integer=>'word'",
                  "text=>x'00ff'",
                  "datetime=>1600000000",
                  "real=>9e999");
        };
    StringJoiner columns = new StringJoiner(", ", "CREATE TABLE drug_fact (ward_no INTEGER, ", ")");
    StringJoiner values = new StringJoiner(", ", "INSERT INTO drug_fact VALUES (1, ", ")");
    for (int i = 0; i < typed.size(); i++) {
      String[] typeAndValue = typed.get(i).split("=>", 2);
      columns.add("c" + i + " " + typeAndValue[0]);
      values.add(typeAndValue[1]);
    }
    if (engine == Engine.POSTGRES) {
      database.execute("CREATE TYPE mood AS ENUM ('glad')");
    }
    database.execute(
        columns.toString(),
        values.toString(),
        values.toString(),
        "INSERT INTO drug_fact (ward_no) VALUES (1)");
    Path policy = folder.resolve("policy.yaml");
    Files.writeString(
        policy,
        Files.readString(policy).replace("drug*: {}", "drug_fact: {filter: ward_no = :ward}"));

    Probes probes = nurse();
    List<List<Cell>> rows = probes.sample("drug_fact", 5).rows();
    for (int i = 0; i < typed.size(); i++) {
      List<Probes.Count> counts = probes.values("drug_fact", "c" + i, 5).counts();
      assertThat(counts).as(typed.get(i)).extracting(Probes.Count::rows).containsExactly(2L, 1L);
      assertThat(counts.get(0).value().text())
          .as(typed.get(i))
          .isNotEmpty()
          .isEqualTo(rows.get(0).get(i + 1).text());
      assertThat(line(probes.statistics("drug_fact", "c" + i)))
          .as(typed.get(i))
          .startsWith("3 1 1 ");
    }
    assertThat(line(rows.get(0))).contains("{\"a\": 1}", "0x00ff");
  }

  @Test
  void aLongValueIsCutAfterItIsMasked() throws Exception {
    String start = "w ".repeat(95);
    database.execute(
        "CREATE TABLE drug_text (body TEXT)",
        "INSERT INTO drug_text VALUES ('"
            + start
            + "4111 1111 1111 1111"
            + " more".repeat(5000)
            + "')");
    assertThat(line(nurse().sample("drug_text", 1).rows().get(0))).isEqualTo(start + "****1111 m…");
  }

  private Probes nurse() throws SQLException {
    return new Probes(connect("nurse"));
  }

  private List<String> decisions() throws IOException {
    List<String> decisions = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder.resolve("audit"))) {
      for (Path file : files.toList()) {
        for (String line : Files.readAllLines(file)) {
          JsonNode record = new ObjectMapper().readTree(line);
          if (record.has("decision")) {
            decisions.add(record.get("decision").asText());
          }
        }
      }
    }
    return decisions;
  }

  private static List<String> lines(Values values) {
    return values.counts().stream()
        .map(count -> count.value().text() + " " + count.rows())
        .toList();
  }

  private static String line(List<Cell> row) {
    return row.stream().map(Cell::text).collect(Collectors.joining("|"));
  }

  private static String line(Statistics of) {
    return "%s %s %s %s %s %s"
        .formatted(
            of.rows(),
            of.nulls(),
            of.distinct(),
            of.min() == null ? null : of.min().text(),
            of.max() == null ? null : of.max().text(),
            of.mean());
  }
}
