package io.rowlatch.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestDatabase;
import io.rowlatch.testkit.TestTokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class QueryCommandTest {
  private static final String POLICY =
      """
      version: 1
      identity:
        jwt: %s
        attributes: {store: {type: integer}}
      roles:
        manager:
          tables:
            client: {filter: "store = :store", mask: {email: email}}
        capped:
          limits: {max_rows: 2}
          tables: {client: {}}
        clipped:
          limits: {max_rows: 2, on_overflow: truncate}
          tables: {client: {}}
      """;

  @TempDir Path folder;
  private TestDatabase database;

  @AfterEach
  void dropDatabase() throws SQLException {
    if (database != null) {
      database.close();
    }
  }

  @ParameterizedTest
  @EnumSource
  void printsOnlyWhatTheTokenMaySee(Engine engine) throws Exception {
    prepare(engine, "manager");

    Run run = query("--format", "csv", "SELECT id, email FROM client ORDER BY id");

    assertThat(run.err()).isEmpty();
    assertThat(run.out().lines())
        .containsExactly("\"id\",\"email\"", "1,\"a***@example.org\"", "3,");
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void showsTheSqlSentApartFromTheResult() throws Exception {
    prepare(Engine.SQLITE, "manager");

    Run run = query("--show-sql", "--format", "json", "SELECT count(*) AS n FROM client");

    assertThat(run.out()).isEqualTo("{\"columns\":[\"n\"],\"rows\":[[2]],\"complete\":true}\n");
    try (Connection unguarded = database.connect()) {
      assertThat(Rows.of(unguarded, run.err()).lines()).containsExactly("2");
    }
  }

  @Test
  void refusalIsOneMessageAndNoOutput() throws Exception {
    prepare(Engine.SQLITE, "manager");

    Run run = query("--show-sql", "DELETE FROM client");

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).startsWith("[rowlatch:not-read-only]").hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({
    "capped,  table, 1, [rowlatch:row-cap],   (cut off after 2 rows)",
    "capped,  json,  1, [rowlatch:row-cap],   '[[1],[2]],\"complete\":false}'",
    "capped,  csv,   1, [rowlatch:row-cap],   2",
    "clipped, table, 0, [rowlatch:truncated], (cut off after 2 rows)",
    "clipped, json,  0, [rowlatch:truncated], '[[1],[2]],\"complete\":false}'",
    "clipped, csv,   0, [rowlatch:truncated], 2"
  })
  void cutOffResultSaysSo(String role, String format, int exitCode, String code, String ending)
      throws Exception {
    prepare(Engine.SQLITE, role);

    Run run = query("--format", format, "SELECT id FROM client ORDER BY id");

    assertThat(run.exitCode()).isEqualTo(exitCode);
    assertThat(run.err()).contains(code);
    assertThat(run.out().strip()).endsWith(ending);
  }

  @Test
  void sqlMayStartWithACommentOrComeFromASavedFile() throws Exception {
    prepare(Engine.SQLITE, "manager");
    String sql = "-- a report\r\nSELECT '猫' AS pet;\r\n";

    Run fromArgument = query(sql);
    Run fromInput = Run.withInput(("\uFEFF" + sql).getBytes(UTF_8), arguments());

    assertThat(fromArgument.out().lines()).containsExactly("pet", "---", "猫", "(1 row)");
    assertThat(fromInput).isEqualTo(fromArgument);
  }

  @Test
  void inputInAnotherEncodingIsNamed() throws Exception {
    prepare(Engine.SQLITE, "manager");

    Run run = Run.withInput("SELECT 1".getBytes(UTF_16), arguments());

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("not UTF-8");
  }

  @Test
  void swappedUrlWorksWithTheBuiltInPolicy() throws Exception {
    prepare(Engine.SQLITE, "manager");
    String url = database.url().replace("jdbc:", "jdbc:rowlatch:");

    Run run =
        Run.of(
            "query",
            "--url=" + url,
            "--policy=builtin:read-only",
            "--audit-dir=" + folder.resolve("trail"),
            "SELECT id FROM client");

    assertThat(run.out()).contains("(3 rows)");
  }

  @Test
  void brokenPolicyNamesItsLine() throws Exception {
    prepare(Engine.SQLITE, "manager");
    Files.writeString(folder.resolve("policy.yaml"), "version: 1\nrolez: {}\n");

    Run run = query("SELECT 1");

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("policy.yaml:2", "rolez");
  }

  @Test
  void verifyPassesATrueTrailAndFailsAnEditedOne() throws Exception {
    prepare(Engine.SQLITE, "manager");
    query("SELECT 'original'");
    Path trail = folder.resolve("trail");
    assertThat(Run.of("audit", "verify", trail.toString()).exitCode()).isZero();

    Path file;
    try (Stream<Path> files = Files.list(trail)) {
      file = files.findFirst().orElseThrow();
    }
    Files.writeString(file, Files.readString(file).replace("original", "doctored"));
    Run run = Run.of("audit", "verify", trail.toString());

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).contains(file.getFileName().toString());
  }

  @Test
  void verifyDoesNotPassAFolderWithNoTrail() {
    assertThat(Run.of("audit", "verify", folder.toString()).exitCode()).isEqualTo(1);
    assertThat(Run.of("audit", "verify", folder.resolve("typo").toString()).exitCode())
        .isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          audit                                      | Missing required subcommand
          query x                                    | --url
          query --url jdbc:sqlite:a x                | --policy builtin:read-only
          query --url a.db --policy p x              | JDBC URL
          query --url jdbc:sqlite:a --polcy p x      | Unknown option: --polcy
          query --url jdbc:sqlite:a SELECT 1         | in quotes
          query --url jdbc:sqlite:a                  | no SQL
          query --url jdbc:sqlite:a --format xml x   | --format
          query --url jdbc:sqlite:a --policy p -W x  | ROWLATCH_DB_PASSWORD
          """)
  void wrongCallSaysWhatIsWrong(String call, String message) {
    Run run = Run.of(call.split(" "));

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(message, "--help");
  }

  private void prepare(Engine engine, String role) throws IOException, SQLException {
    database = engine.createDatabase();
    database.execute(
        "CREATE TABLE client (id integer PRIMARY KEY, store integer, email varchar(40))",
        "INSERT INTO client VALUES (1, 1, 'ann@example.org'), (2, 2, 'bo@example.org'), (3, 1, NULL)");
    Files.writeString(
        folder.resolve("policy.yaml"), POLICY.formatted(TestTokens.jwtSettings(folder)));
    Files.writeString(folder.resolve("token"), TestTokens.of(role, Map.of("store", 1)) + "\n");
  }

  private Run query(String... rest) {
    return Run.of(arguments(rest));
  }

  private String[] arguments(String... rest) {
    Stream<String> common =
        Stream.of(
            "query",
            "--url=" + database.url(),
            "--policy=" + folder.resolve("policy.yaml"),
            "--token-file=" + folder.resolve("token"),
            "--audit-dir=" + folder.resolve("trail"));
    return Stream.concat(common, Stream.of(rest)).toArray(String[]::new);
  }
}
