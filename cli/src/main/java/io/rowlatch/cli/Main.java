package io.rowlatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.sql.SQLException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The entry point, and the one place where failures become messages and exit codes. */
@Command(
    name = "rowlatch",
    description = "Makes a database safe and understandable for LLM agents.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    usageHelpWidth = 100,
    versionProvider = Main.Version.class,
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {"0:fine, or only warnings", "1:a refusal, or an error found", "2:a wrong call"})
public final class Main {
  static final int FINE = 0;
  static final int FAILED = 1;
  static final int WRONG_CALL = 2;

  private Main() {}

  public static void main(String[] args) {
    var surroundings =
        new Surroundings(
            System.in,
            // System.out would swallow the error of a full disk.
            new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            // The launcher tells; Java cannot ask about standard output alone.
            Boolean.getBoolean("stdout.terminal"),
            System.getenv());
    LogPrinter.install(surroundings);
    System.exit(run(surroundings, args));
  }

  static int run(Surroundings surroundings, String... args) {
    int exitCode =
        new CommandLine(new Main())
            .addSubcommand(new DemoCommand(surroundings))
            .addSubcommand(
                // SQL may start with a -- comment.
                new CommandLine(new QueryCommand(surroundings))
                    .setUnmatchedOptionsArePositionalParams(true))
            .addSubcommand(new CheckCommand(surroundings))
            .addSubcommand(new PackCommand(surroundings))
            .addSubcommand(new AuditCommand(surroundings))
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setOut(surroundings.out())
            .setErr(surroundings.err())
            .setParameterExceptionHandler((mistake, unused) -> wrongCall(mistake, surroundings))
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> failed(failure, surroundings))
            .execute(args);
    if (surroundings.out().checkError()) {
      surroundings.tell("The output could not be written in full.");
      return FAILED;
    }
    return exitCode;
  }

  private static int wrongCall(ParameterException mistake, Surroundings surroundings) {
    String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
    surroundings.tell(mistake.getMessage() + "\nSee: " + command + " --help");
    return WRONG_CALL;
  }

  private static int failed(Exception failure, Surroundings surroundings) throws Exception {
    if (failure instanceof SQLException) {
      surroundings.tell(String.valueOf(failure.getMessage()));
    } else if (failure instanceof IOException) {
      // The message alone is often a bare path.
      surroundings.tell(failure.getClass().getSimpleName() + ": " + failure.getMessage());
    } else {
      throw failure;
    }
    return FAILED;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"rowlatch " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
