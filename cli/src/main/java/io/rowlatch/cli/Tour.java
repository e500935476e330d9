package io.rowlatch.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.rowlatch.audit.TrailVerifier;
import io.rowlatch.cli.output.ResultPrinter;
import io.rowlatch.driver.Rowlatch;
import io.rowlatch.driver.RowlatchStatement;
import io.rowlatch.examples.RentalShop;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;

/** The demo's one screen. Every answer on it comes from the driver or from its audit trail. */
final class Tour {
  private static final String RENTALS_BY_GENRE =
      "SELECT f.genre, count(r.id) AS rentals FROM film f LEFT JOIN rental r ON r.film_id = f.id\n"
          + "GROUP BY f.genre ORDER BY f.genre";
  private static final String CUSTOMER = "SELECT * FROM customer ORDER BY id LIMIT 1";
  private static final String WRITE = "UPDATE rental SET price_cents = 0";
  private static final String EVERYTHING = "SELECT * FROM rental";

  private static final String INDENT = "   ";
  private static final int WIDTH = 100 - INDENT.length();
  private static final Pattern LINE =
      Pattern.compile("(\\S.{0," + (WIDTH - 1) + "})(?: |$)", Pattern.MULTILINE);

  private final RentalShop shop;
  private final PrintWriter out;
  private int step;

  Tour(RentalShop shop, PrintWriter out) {
    this.shop = shop;
    this.out = out;
  }

  void show(String ada, String ben) throws IOException, SQLException {
    var properties = new Properties();
    properties.setProperty("rowlatch.policy", shop.policy().toString());
    // Named here so that ROWLATCH_AUDIT_DIR cannot send the demo's records to a real trail.
    properties.setProperty("rowlatch.auditDir", shop.auditDirectory().toString());
    properties.setProperty("rowlatch.token", ada);
    try (Connection connection = DriverManager.getConnection(shop.guardedUrl(), properties);
        Statement statement = connection.createStatement()) {
      twoManagers(statement, ben);
      heading("Ada's customers come with the email masked, and without the card number.");
      paragraph(CUSTOMER);
      block(table(statement.executeQuery(CUSTOMER)));
      heading("A write is refused, in words that a model can act on.");
      runUntilRefused(statement, WRITE);
      heading("A cut-off answer never passes for a whole one.");
      runUntilRefused(statement, EVERYTHING);
      hint(connection);
    }
    auditTrail();
    out.println();
    out.println("On your own database: ./rowlatch query --url URL --policy builtin:read-only SQL");
  }

  private void twoManagers(Statement statement, String ben) throws IOException, SQLException {
    heading("Two managers of a film rental shop ask one question. Each token gets its own answer.");
    paragraph(RENTALS_BY_GENRE);
    List<String> left = table(statement.executeQuery(RENTALS_BY_GENRE));
    String sent = statement.unwrap(RowlatchStatement.class).executedSql().orElseThrow();
    List<String> right;
    try (var scope = Rowlatch.as(ben)) {
      right = table(statement.executeQuery(RENTALS_BY_GENRE));
    }
    sideBySide("Ada, store 1", "Ben, store 2");
    for (int line = 0; line < left.size(); line++) {
      sideBySide(left.get(line), right.get(line));
    }
    heading("What SQLite was really sent for Ada. The filter is inside the join, so a 0 stays.");
    paragraph(sent.replace('\n', ' '));
  }

  private void runUntilRefused(Statement statement, String sql) {
    int rows = 0;
    try (ResultSet result = statement.executeQuery(sql)) {
      while (result.next()) {
        rows++;
      }
    } catch (SQLException refusal) {
      paragraph(rows == 0 ? sql : sql + "  -- " + rows + " rows arrive, and then:");
      paragraph(String.valueOf(refusal.getMessage()));
      return;
    }
    throw new IllegalStateException("The shop's policy let this through: " + sql);
  }

  private void hint(Connection connection) throws SQLException {
    heading("The glossary reaches the agent in JDBC metadata. The REMARKS of the table rental:");
    try (ResultSet tables = connection.getMetaData().getTables(null, null, "rental", null)) {
      while (tables.next()) {
        paragraph(tables.getString("REMARKS").replace('\n', ' '));
      }
    }
  }

  private void auditTrail() throws IOException {
    heading("Each statement was in the audit trail before it ran. From its JSON lines:");
    try (DirectoryStream<Path> files = Files.newDirectoryStream(shop.auditDirectory(), "*.jsonl")) {
      for (Path file : files) {
        try (MappingIterator<JsonNode> records =
            new ObjectMapper().readerFor(JsonNode.class).readValues(file.toFile())) {
          records.readAll().stream().filter(Tour::isCallersStatement).forEach(this::auditLine);
        }
      }
    }
    paragraph(AuditCommand.summary(TrailVerifier.verify(shop.auditDirectory())));
  }

  private static boolean isCallersStatement(JsonNode entry) {
    return entry.path("event").asText().equals("statement") && entry.hasNonNull("subject");
  }

  private void auditLine(JsonNode entry) {
    String line =
        "seq %2d  %s  %-5s  %-13s  %s"
            .formatted(
                entry.path("seq").asLong(),
                entry.path("subject").asText(),
                entry.path("decision").asText(),
                entry.path("code").asText(""),
                entry.path("sql").asText().replace('\n', ' '));
    out.println(INDENT + (line.length() > WIDTH ? line.substring(0, WIDTH - 3) + "..." : line));
  }

  /** The table's lines, less the count of rows. */
  private static List<String> table(ResultSet result) throws IOException, SQLException {
    var text = new StringWriter();
    ResultPrinter.Format.TABLE.printer(new PrintWriter(text), false).print(result);
    List<String> lines = text.toString().lines().toList();
    return lines.subList(0, lines.size() - 1);
  }

  private void heading(String text) {
    if (step > 0) {
      out.println();
    }
    out.println(++step + ". " + text);
  }

  private void sideBySide(String left, String right) {
    out.println(INDENT + "%-28s%s".formatted(left, right));
  }

  private void paragraph(String text) {
    block(LINE.matcher(text).results().map(match -> match.group(1)).toList());
  }

  private void block(List<String> lines) {
    lines.forEach(line -> out.println(INDENT + line));
  }
}
