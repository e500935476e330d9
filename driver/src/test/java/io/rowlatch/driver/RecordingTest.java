package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.audit.TrailVerifier;
import io.rowlatch.rewriter.Rewriter;
import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestTokens;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RecordingTest extends ShopTest {
  @Test
  void aStatementIsOnRecordBeforeItsRowsAndItsResultAfter() throws Exception {
    String token = managerOf(1);
    String sql = "SELECT name, email FROM customer";
    ResultSet result = connect(token).createStatement().executeQuery(sql);

    assertThat(trail("statement", "subject", "issuer", "decision", "sql"))
        .containsExactly(TestTokens.SUBJECT + "|" + TestTokens.ISSUER + "|allow|" + sql);
    assertThat(records("result")).isEmpty();

    Rows.of(result);

    assertThat(trail("result", "id", "rows", "truncated", "error"))
        .containsExactly(trail("statement", "id").get(0) + "|2|false|-");
    assertThat(trail("policy", "text")).containsExactly(Files.readString(policy()));
    assertThat(Files.readString(trailFiles().get(0)))
        .doesNotContain(token.substring(token.lastIndexOf('.')), "user=");
  }

  @Test
  void anUnfinishedResultIsRecordedHoweverItCloses() throws Exception {
    Connection connection = manager();
    Statement statement = connection.createStatement();

    read(statement, 1).close();
    read(statement, 2);
    read(statement, 3);
    statement.close();
    read(connection.createStatement(), 4);
    connection.close();

    assertThat(trail("result", "rows")).containsExactly("1", "2", "3", "4");
  }

  @Test
  void aRefusalAtPrepareIsRecorded() throws Exception {
    Connection connection = manager();

    assertRefused(
        "too-large",
        () -> connection.prepareStatement("SELECT 1" + " ".repeat(Rewriter.MAX_SQL_CHARS)));
    assertRefused("unsupported-sql", () -> connection.prepareStatement("SELECT 'open"));

    assertThat(trail("statement", "subject", "code"))
        .containsExactly("user-1|too-large", "user-1|unsupported-sql");
  }

  @Test
  void aFaultInTheGuardIsARefusal() throws Exception {
    Statement statement = manager().createStatement();

    assertRefused("unsupported-sql", () -> statement.executeQuery(null));

    assertThat(trail("statement", "decision")).containsExactly("deny");
  }

  @Test
  void connectionsShareAFile() throws Exception {
    lines(manager(), COUNT);
    lines(connect(TestTokens.of("clerk")), COUNT);

    assertThat(trailFiles()).hasSize(1);
    assertThat(records("policy")).hasSize(1);
    assertThat(trail("statement", "decision")).containsExactly("allow", "allow");
  }

  @Test
  void connectionsOneAfterAnotherGoOnWithOneFileUntilItIsMoved() throws Exception {
    for (int visit = 0; visit < 3; visit++) {
      try (Connection connection = manager()) {
        lines(connection, COUNT);
      }
    }
    TrailVerifier.Report report = TrailVerifier.verify(folder.resolve("audit"));
    assertThat(report.files()).hasSize(1);
    assertThat(report.intact()).isTrue();
    assertThat(report.records()).isEqualTo(7);

    Files.move(trailFiles().get(0), folder.resolve("archived.jsonl"));
    lines(manager(), COUNT);

    assertThat(trail("resume", "last_seq")).containsExactly("7");
    assertThat(records("policy")).hasSize(1);
    assertThat(TrailVerifier.verify(folder).records()).isEqualTo(7);
  }

  @Test
  void nothingRunsWhileTheTrailCannotBeWritten() throws Exception {
    Connection connection = manager();
    Path audit = folder.resolve("audit");
    Files.move(audit, folder.resolve("moved"));
    Files.writeString(audit, "in the way");

    assertRefused("audit-unavailable", () -> lines(connection, COUNT));

    Files.delete(audit);
    assertThat(lines(connection, COUNT)).containsExactly("2");
    assertThat(trail("statement", "sql")).containsExactly(COUNT);
  }

  @Test
  void anUnwritableTrailMeansNoConnection() {
    assertRefused(
        "audit-unavailable",
        () ->
            connect(
                url(), Map.of("rowlatch.auditDir", policy().resolve("below-a-file").toString())));
  }

  private static ResultSet read(Statement statement, int rows) throws SQLException {
    ResultSet result = statement.executeQuery("SELECT id FROM item");
    for (int row = 0; row < rows; row++) {
      assertThat(result.next()).isTrue();
    }
    return result;
  }
}
