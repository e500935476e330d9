package io.rowlatch.cli;

import io.rowlatch.cli.output.Terminal;
import io.rowlatch.driver.Inspection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "check",
    description = "Checks a policy and its glossary against the database, without running them.",
    footerHeading = "%nExample:%n",
    footer =
        "  rowlatch check --url jdbc:postgresql://localhost/shop --user agent --policy policy.yaml")
final class CheckCommand implements Callable<Integer> {
  private final Surroundings surroundings;

  @Mixin private DatabaseOptions database = new DatabaseOptions();

  CheckCommand(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  @Override
  public Integer call() throws SQLException {
    Inspection.Report report;
    try (Inspection inspection =
        Inspection.open(database.url(), database.properties(surroundings))) {
      report = inspection.check();
    }
    List<String> problems = report.problems();
    problems.stream().map(Terminal::line).forEach(surroundings.out()::println);
    surroundings
        .out()
        .printf(
            Locale.ROOT,
            "%s (problems: %d, pieces of SQL planned: %d).%n",
            problems.isEmpty() ? "The check passed" : "The check failed",
            problems.size(),
            report.planned());
    return problems.isEmpty() ? Main.FINE : Main.FAILED;
  }
}
