package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.TestDatabase;
import io.rowlatch.testkit.TestTokens;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;

/** The one jar, in a JVM that has nothing else but a vendor's driver. */
class SingleJarIT {
  private static final Path JAR = Path.of(System.getProperty("driver.jar"));

  private static final String CLIENT =
      """
      import java.sql.*;

      class Client {
        public static void main(String[] arguments) throws Exception {
          DriverManager.getDrivers();
          if (System.getProperty("late.jar") != null) {
            var jar = new java.io.File(System.getProperty("late.jar")).toURI().toURL();
            var loader = new java.net.URLClassLoader(new java.net.URL[] {jar});
            Thread.currentThread().setContextClassLoader(loader);
          }
          Connection connection = DriverManager.getConnection(arguments[0]);
          ResultSet result = connection.createStatement().executeQuery("SELECT name FROM customer");
          while (result.next()) {
            System.out.println("row " + result.getString(1));
          }
          ResultSet tables = connection.getMetaData().getTables(null, null, "%", null);
          while (tables.next()) {
            System.out.println("table " + tables.getString(tables.getMetaData().getColumnLabel(3)));
          }
          try {
            connection.createStatement().execute("DELETE FROM customer");
          } catch (SQLException refusal) {
            System.out.println("state " + refusal.getSQLState());
          }
        }
      }
      """;

  @TempDir Path folder;
  private String option = "-Duser.language=en";

  @Test
  void itRunsAFilteredQueryWithNoOtherLibrary() throws Exception {
    assertThat(run("org.sqlite.JDBC"))
        .contains(
            "row Ann",
            "table customer",
            "state 25006",
            "WARNING: Refused: [rowlatch:not-read-only]")
        .doesNotContain("Bob");
  }

  @Test
  void itLogsToTheHostsSlf4j() throws Exception {
    assertThat(
            run("org.sqlite.JDBC", LoggerFactory.class.getName(), "org.slf4j.simple.SimpleLogger"))
        .contains("row Ann", "WARN io.rowlatch - Refused: [rowlatch:not-read-only]");
  }

  @Test
  void itFindsAVendorsDriverThatOnlyTheContextLoaderHas() throws Exception {
    option = "-Dlate.jar=" + jarOf("org.sqlite.JDBC");

    assertThat(run()).contains("row Ann");
  }

  @Test
  void everyClassInItIsInRowlatchsPackages() throws IOException {
    try (JarFile jar = new JarFile(JAR.toFile())) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .isNotEmpty()
          .allMatch(name -> name.startsWith("io/rowlatch/"));
    }
  }

  /** The client never closes its connection, so this also shows that the JVM exits by itself. */
  private String run(String... libraryClasses) throws Exception {
    Path policy =
        Files.writeString(
            folder.resolve("policy.yaml"),
            """
            version: 1
            identity:
              jwt: %s
              attributes: {store_id: {type: integer}}
            roles:
              manager:
                tables:
                  customer: {filter: store_id = :store_id}
            """
                .formatted(TestTokens.jwtSettings(folder)));
    StringJoiner classpath = new StringJoiner(File.pathSeparator).add(JAR.toString());
    for (String name : libraryClasses) {
      classpath.add(jarOf(name));
    }
    Path output = folder.resolve("output.txt");
    try (TestDatabase database = Engine.SQLITE.createDatabase()) {
      database.execute(
          "CREATE TABLE customer (store_id INTEGER, name TEXT)",
          "INSERT INTO customer VALUES (1, 'Ann'), (2, 'Bob')");
      ProcessBuilder command =
          new ProcessBuilder(
              Path.of(System.getProperty("java.home"), "bin", "java").toString(),
              "-cp",
              classpath.toString(),
              option,
              "-Drowlatch.policy=" + policy,
              Files.writeString(folder.resolve("Client.java"), CLIENT).toString(),
              database.url().replace("jdbc:", "jdbc:rowlatch:"));
      command.environment().put("ROWLATCH_TOKEN", TestTokens.of("manager", Map.of("store_id", 1)));
      Process client =
          command
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .redirectOutput(output.toFile())
              .start();
      try {
        assertThat(client.waitFor(2, TimeUnit.MINUTES)).isTrue();
        assertThat(client.exitValue()).as(Files.readString(output)).isZero();
      } finally {
        client.destroyForcibly();
      }
    }
    assertThat(folder.resolve("rowlatch-audit")).isNotEmptyDirectory();
    return Files.readString(output);
  }

  private static String jarOf(String className) throws ClassNotFoundException, URISyntaxException {
    return Path.of(
            Class.forName(className).getProtectionDomain().getCodeSource().getLocation().toURI())
        .toString();
  }
}
