package io.rowlatch.cli;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that opens a guarded connection. */
final class ConnectionOptions {
  @Mixin private DatabaseOptions database = new DatabaseOptions();

  @Option(
      names = "--audit-dir",
      paramLabel = "DIR",
      description =
          "Where the audit trail goes. Default: $ROWLATCH_AUDIT_DIR, else the policy's, else"
              + " ./rowlatch-audit.")
  private @Nullable String auditDirectory;

  Connection connect(Surroundings surroundings, @Nullable String tokenFile) throws SQLException {
    String url = database.url();
    Properties properties = database.properties(surroundings);
    DatabaseOptions.set(properties, "rowlatch.tokenFile", tokenFile);
    DatabaseOptions.set(properties, "rowlatch.auditDir", auditDirectory);
    return DriverManager.getConnection(url, properties);
  }
}
