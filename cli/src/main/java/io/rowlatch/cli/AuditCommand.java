package io.rowlatch.cli;

import io.rowlatch.audit.TrailVerifier;
import io.rowlatch.cli.output.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "audit", description = "Reads an audit trail.")
final class AuditCommand {
  private final Surroundings surroundings;

  AuditCommand(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  @Command(name = "verify", description = "Checks the hash chain of each file in a trail.")
  int verify(@Parameters(paramLabel = "DIR", description = "The trail's folder.") Path directory)
      throws IOException {
    if (!Files.isDirectory(directory)) {
      surroundings.tell(
          directory + " is not a folder. Give the folder that holds the *.jsonl files.");
      return Main.WRONG_CALL;
    }
    TrailVerifier.Report report = TrailVerifier.verify(directory);
    for (TrailVerifier.FileReport file : report.files()) {
      file.finding()
          .map(finding -> file.file() + ":" + finding.line() + ": " + finding.message())
          .map(Terminal::line)
          .ifPresent(surroundings.out()::println);
    }
    surroundings.out().println(summary(report));
    return report.intact() && report.records() > 0 ? Main.FINE : Main.FAILED;
  }

  static String summary(TrailVerifier.Report report) {
    if (!report.intact()) {
      return "The trail is broken.";
    }
    if (report.records() == 0) {
      return "There is no record in this folder.";
    }
    return "The hash chain is intact (records: %d, files: %d)."
        .formatted(report.records(), report.files().size());
  }
}
