package io.rowlatch.cli;

import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that reaches a database. No secret is an argument. */
final class DatabaseOptions {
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

  @Option(names = "--user", paramLabel = "NAME", description = "The database account.")
  private @Nullable String user;

  @Option(
      names = {"-W", "--ask-password"},
      description = "Ask for the account's password. Default: $" + PASSWORD + ".")
  private boolean askPassword;

  /** The URL that goes through the guard. */
  String url() {
    if (!url.startsWith(PLAIN)) {
      throw wrongCall("--url takes a JDBC URL, such as jdbc:postgresql://localhost/shop.");
    }
    return url.startsWith(GUARDED) ? url : GUARDED + url.substring(PLAIN.length());
  }

  Properties properties(Surroundings surroundings) {
    if (policy == null
        && surroundings.variable("ROWLATCH_POLICY").isEmpty()
        && !url.contains("rowlatch.policy=")) {
      throw wrongCall("Give --policy FILE, or --policy builtin:read-only for a first try.");
    }
    var properties = new Properties();
    set(properties, "rowlatch.policy", policy);
    set(properties, "user", user);
    set(properties, "password", askPassword ? ask() : surroundings.variable(PASSWORD).orElse(null));
    return properties;
  }

  private String ask() {
    String remedy =
        "--ask-password needs a terminal for input and output. Set " + PASSWORD + " instead.";
    return Optional.ofNullable(System.console())
        .map(console -> console.readPassword("Database password: "))
        .map(String::new)
        .orElseThrow(() -> wrongCall(remedy));
  }

  static void set(Properties properties, String key, @Nullable String value) {
    if (value != null) {
      properties.setProperty(key, value);
    }
  }

  private ParameterException wrongCall(String message) {
    return new ParameterException(Objects.requireNonNull(command).commandLine(), message);
  }
}
