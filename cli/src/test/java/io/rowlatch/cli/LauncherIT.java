package io.rowlatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.examples.RentalShop;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code ./rowlatch} and the packaged jars as a user does. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
  @TempDir Path folder;

  @Test
  void runsThroughALinkFromElsewhereInAnAsciiLocale() throws Exception {
    RentalShop shop = RentalShop.create(folder);
    Map<String, String> environment =
        Map.of("LC_ALL", "C", "ROWLATCH_TOKEN", shop.managerToken("ben", 2));

    Run run =
        shell(
            environment,
            """
            ./link query --url jdbc:sqlite:shop.db --policy policy.yaml --format csv \\
              "SELECT DISTINCT store_id, 'é猫' AS word FROM rental"
            """);

    assertThat(run).isEqualTo(new Run(0, "\"store_id\",\"word\"\n2,\"é猫\"\n", ""));
  }

  @Test
  void refusalIsToldOnce() throws Exception {
    RentalShop.create(folder);

    Run run =
        shell(
            Map.of("ROWLATCH_POLICY", "builtin:read-only"),
            "echo 'DROP TABLE film' | ./link query --url jdbc:sqlite:shop.db");

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).startsWith("[rowlatch:not-read-only]").hasLineCount(1);
  }

  @Test
  void passwordComesFromTheEnvironment() throws Exception {
    try (TestDatabase database = Engine.MARIADB.createDatabase()) {
      String user = database.schema();
      database.execute(
          "CREATE USER %s IDENTIFIED BY 'open sesame'".formatted(user),
          "GRANT SELECT ON %s.* TO %s".formatted(user, user));
      String call =
          "./link query --url %s --user %s --policy builtin:read-only 'SELECT 1'"
              .formatted(database.url().replaceFirst("\\?.*", ""), user);
      try {
        assertThat(shell(Map.of("ROWLATCH_DB_PASSWORD", "open sesame"), call).exitCode()).isZero();
        assertThat(shell(Map.of("ROWLATCH_DB_PASSWORD", "wrong"), call).err())
            .contains("Access denied");
      } finally {
        database.execute("DROP USER " + user);
      }
    }
  }

  @Test
  void demoLeavesNothingBehindAndNothingOnStandardError() throws Exception {
    Run run = shell(Map.of(), "mkdir empty && cd empty && ../link demo");

    assertThat(run.err()).isEmpty();
    assertThat(run.exitCode()).isZero();
    assertThat(folder.resolve("empty")).isEmptyDirectory();
  }

  /** The script goes by file, so that this JVM's own locale cannot spoil it. */
  private Run shell(Map<String, String> environment, String script) throws Exception {
    Path link = folder.resolve("link");
    Files.deleteIfExists(link);
    Files.createSymbolicLink(link, Path.of("../rowlatch").toRealPath());
    Files.writeString(folder.resolve("script"), script);
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    var builder =
        new ProcessBuilder("sh", "script")
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    // The JVM announces its option variables on standard error.
    builder.environment().keySet().removeIf(name -> name.matches("ROWLATCH_.*|.*JAVA.*_OPTIONS"));
    builder.environment().putAll(environment);
    int exitCode = builder.start().waitFor();
    return new Run(exitCode, Files.readString(out), Files.readString(err));
  }
}
