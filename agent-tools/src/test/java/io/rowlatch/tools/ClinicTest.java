package io.rowlatch.tools;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.TestDatabase;
import io.rowlatch.testkit.TestTokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** A small clinic behind the driver, new for each test, on each engine. */
@ParameterizedClass
@EnumSource(Engine.class)
public abstract class ClinicTest {
  private static final String POLICY =
      """
      version: 1
      identity:
        jwt: %s
        attributes:
          ward: {type: integer}
      glossary: glossary.yaml
      audit: {directory: audit}
      roles:
        nurse:
          tables:
            patient:
              filter: ward_no = :ward AND id <> 424242
              mask: {surname: {sql: "substr(surname, 1, 1)"}}
              hide: [diagnosis]
            visit:
              follows: {table: patient, via: patient_id}
            drug*: {}
        visitor:
          limits: {max_rows: 2}
          tables: {drug: {}}
      """;

  private static final String GLOSSARY =
      """
      version: 1
      time_anchor: {sql: SELECT max(seen_on) FROM visit, time_zone: UTC}
      tables:
        patient:
          description: One row for each person in our care
          aliases: [病人]
          columns:
            diagnosis: {description: What ails them}
            ward_no: {values: {1: north wing, 2: south wing}}
        visit:
          columns:
            cents: {description: Price of the visit, unit: US cents, aliases: [fee]}
      terms:
        - term: frequent attender
          synonyms: [常客]
          definition: Has come more than once.
          table: patient
          sql: id IN (SELECT patient_id FROM visit GROUP BY patient_id HAVING count(*) > 1)
        - {term: wage bill, definition: All salaries., table: payroll, sql: sum(salary)}
      """;

  @Parameter protected Engine engine;
  @TempDir protected Path folder;
  protected TestDatabase database;
  private final List<Connection> opened = new ArrayList<>();

  @BeforeEach
  void openClinic() throws SQLException, IOException {
    database = engine.createDatabase();
    database.execute(
        "CREATE TABLE payroll (id INTEGER PRIMARY KEY, salary INTEGER)",
        """
        CREATE TABLE patient (id INTEGER PRIMARY KEY, ward_no INTEGER NOT NULL, surname VARCHAR(20),
          diagnosis VARCHAR(20), town VARCHAR(20), note VARCHAR(80), mobile BIGINT)""",
        "CREATE INDEX by_diagnosis ON patient (diagnosis)",
        "CREATE INDEX by_town ON patient (town)",
        """
        CREATE TABLE visit (id INTEGER PRIMARY KEY, patient_id INTEGER, doctor INTEGER,
          drug_id INTEGER, cents INTEGER, seen_on DATE, FOREIGN KEY (patient_id) REFERENCES patient (id),
          FOREIGN KEY (doctor) REFERENCES payroll (id))""",
        "CREATE TABLE drug (id INTEGER PRIMARY KEY, label VARCHAR(20))",
        """
        INSERT INTO patient VALUES (1, 1, 'Ash', 'gout', 'Leeds', 'ann@example.org', 13812345678),
          (2, 1, 'Birch', 'flu', 'Leeds', 'call 555-201-3344 first', NULL),
          (3, 1, 'Cole', 'flu', 'York', NULL, NULL), (4, 2, 'Dunn', 'pox', 'Bath', NULL, NULL)""",
        """
        INSERT INTO visit VALUES (1, 1, NULL, 1, 100, '2021-03-04'), (2, 1, NULL, 1, 251, '2021-03-05'),
          (3, 2, NULL, 2, NULL, '2021-03-05'), (4, 4, NULL, 2, 9000, '2021-05-06')""",
        "INSERT INTO drug VALUES (1, 'a'), (2, 'b'), (3, 'c')");
    Files.writeString(
        folder.resolve("policy.yaml"), POLICY.formatted(TestTokens.jwtSettings(folder)));
    Files.writeString(folder.resolve("glossary.yaml"), GLOSSARY);
  }

  @AfterEach
  void closeClinic() throws SQLException {
    for (Connection connection : opened) {
      connection.close();
    }
    if (database != null) {
      database.close();
    }
  }

  /** With no token, if the role is null. */
  protected Connection connect(String role) throws SQLException {
    Properties properties = new Properties();
    properties.setProperty("rowlatch.policy", folder.resolve("policy.yaml").toString());
    if (role != null) {
      properties.setProperty("rowlatch.token", TestTokens.of(role, Map.of("ward", 1)));
    }
    Connection connection =
        DriverManager.getConnection(
            database.url().replaceFirst("jdbc:", "jdbc:rowlatch:"), properties);
    opened.add(connection);
    return connection;
  }

  protected String quoted(String name) {
    String quote = engine == Engine.MYSQL || engine == Engine.MARIADB ? "`" : "\"";
    return quote + name.replace(quote, quote + quote) + quote;
  }
}
