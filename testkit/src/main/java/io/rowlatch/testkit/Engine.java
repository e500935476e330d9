package io.rowlatch.testkit;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;

/**
 * The engines that tests run on. A server starts on first use and stops when the JVM exits, unless
 * {@code ROWLATCH_TEST_<NAME>_URL} names one that already runs.
 */
public enum Engine {
  POSTGRES,
  MYSQL,
  MARIADB,
  SQLITE;

  /**
   * Creates an empty database. Where there is no MySQL, this skips the calling test, or fails it
   * when {@code CI=true}.
   */
  public TestDatabase createDatabase() throws SQLException {
    String name = "test_" + UUID.randomUUID().toString().replace("-", "").substring(0, 12);
    return switch (this) {
      case POSTGRES -> onServer(name, "public", "DROP DATABASE IF EXISTS %s WITH (FORCE)");
      case MYSQL, MARIADB -> onServer(name, name, "DROP DATABASE IF EXISTS %s");
      case SQLITE -> inFile(name);
    };
  }

  private TestDatabase onServer(String name, String schema, String drop) throws SQLException {
    String server = Servers.url(this);
    String url = server.replaceFirst("(//[^/?]*)[^?]*", "$1/" + name);
    TestDatabase.execute(server, List.of("CREATE DATABASE " + name));
    return new TestDatabase(
        this, url, schema, () -> TestDatabase.execute(server, List.of(drop.formatted(name))));
  }

  private TestDatabase inFile(String name) throws SQLException {
    Path file = TempFolder.create().resolve(name + ".db");
    var database =
        new TestDatabase(
            this, "jdbc:sqlite:" + file, "main", () -> TempFolder.delete(file.getParent()));
    // The file must exist before anyone opens it read-only.
    database.execute("VACUUM");
    return database;
  }
}
