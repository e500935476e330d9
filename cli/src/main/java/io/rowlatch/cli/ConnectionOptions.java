package io.rowlatch.cli;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that opens a guarded connection. No secret is an argument. */
final class ConnectionOptions {
  private static final String PLAIN = "jdbc:";
  private static final String GUARDED = "jdbc:rowlatch:";
  private static final String PASSWORD = "ROWLATCH_DB_PASSWORD";

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(
      names = "--url",
      paramLabel = "URL",
      required = true,
      description = "The database's JDBC URL, plain or starting with jdbc:rowlatch:.")
  private String url = "";

  @Option(
      names = "--policy",
      paramLabel = "FILE",
      description = "The policy, or builtin:read-only. Default: $ROWLATCH_POLICY.")
  private @Nullable String policy;

  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description = "A file that holds the caller's JWT. Default: the JWT in $ROWLATCH_TOKEN.")
  private @Nullable String tokenFile;

  @Option(names = "--user", paramLabel = "NAME", description = "The database account.")
  private @Nullable String user;

  @Option(
      names = {"-W", "--ask-password"},
      description = "Ask for the account's password. Default: $" + PASSWORD + ".")
  private boolean askPassword;

  @Option(
      names = "--audit-dir",
      paramLabel = "DIR",
      description =
          "Where the audit trail goes. Default: $ROWLATCH_AUDIT_DIR, else the policy's, else"
              + " ./rowlatch-audit.")
  private @Nullable String auditDirectory;

  Connection connect(Surroundings surroundings) throws SQLException {
    if (!url.startsWith(PLAIN)) {
      throw wrongCall("--url takes a JDBC URL, such as jdbc:postgresql://localhost/shop.");
    }
    if (policy == null
        && surroundings.variable("ROWLATCH_POLICY").isEmpty()
        && !url.contains("rowlatch.policy=")) {
      throw wrongCall("Give --policy FILE, or --policy builtin:read-only for a first try.");
    }
    var properties = new Properties();
    set(properties, "rowlatch.policy", policy);
    set(properties, "rowlatch.tokenFile", tokenFile);
    set(properties, "rowlatch.auditDir", auditDirectory);
    set(properties, "user", user);
    set(properties, "password", askPassword ? ask() : surroundings.variable(PASSWORD).orElse(null));
    String guarded = url.startsWith(GUARDED) ? url : GUARDED + url.substring(PLAIN.length());
    return DriverManager.getConnection(guarded, properties);
  }

  private String ask() {
    String remedy =
        "--ask-password needs a terminal for input and output. Set " + PASSWORD + " instead.";
    return Optional.ofNullable(System.console())
        .map(console -> console.readPassword("Database password: "))
        .map(String::new)
        .orElseThrow(() -> wrongCall(remedy));
  }

  private static void set(Properties properties, String key, @Nullable String value) {
    if (value != null) {
      properties.setProperty(key, value);
    }
  }

  private ParameterException wrongCall(String message) {
    return new ParameterException(Objects.requireNonNull(command).commandLine(), message);
  }
}
