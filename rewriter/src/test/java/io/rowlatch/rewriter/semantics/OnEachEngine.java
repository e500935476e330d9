package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.Guard;
import io.rowlatch.rewriter.Outcome;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Runs a class's tests on every engine, in one database each.
 *
 * <p>In a script or a list of cases, a line that starts with a space goes on from the last one, and
 * one that starts like {@code [pg,my,ma,lite]} is for those engines alone. {@code @schema} is the
 * default schema, and {@code @other} is a second one, where the engine has schemas.
 */
@ParameterizedClass
@EnumSource(Engine.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OnEachEngine {
  private static final Pattern ENGINES = Pattern.compile("\\[([a-z,]+)] ");
  private static final String HEAD =
      """
      version: 1
      masks: {hash_key_env: HASH_KEY}
      identity:
        anonymous_role: seller
        attributes: {tenant: {type: integer}, amount: {type: decimal}, flag: {type: boolean},
          key: {type: uuid}, day: {type: date}, word: {type: string},
          words: {type: string, list: true}, tenants: {type: integer, list: true},
          keys: {type: uuid, list: true}, days: {type: date, list: true}}
      """;

  @Parameter Engine engine;
  TestDatabase database;
  Connection connection;

  /** What the database holds at first. */
  abstract String script();

  @BeforeParameterizedClassInvocation
  void open(Engine next) throws SQLException {
    engine = next;
    database = engine.createDatabase();
    connection = database.connect();
    run(script());
  }

  @AfterParameterizedClassInvocation(injectArguments = false)
  void close() throws SQLException {
    if (database != null) {
      run("[my,ma] DROP DATABASE IF EXISTS @other");
      connection.close();
      database.close();
      database = null;
    }
  }

  boolean on(String engines) {
    String name =
        switch (engine) {
          case POSTGRES -> "pg";
          case MYSQL -> "my";
          case MARIADB -> "ma";
          case SQLITE -> "lite";
        };
    return List.of(engines.split(",", -1)).contains(name);
  }

  String named(String text) {
    return text.replace("@schema", database.schema()).replace("@other", database.schema() + "_2");
  }

  /** The lines that are meant for this engine. */
  List<String> each(String text) {
    List<String> lines = new ArrayList<>();
    for (String line : named(text).replace("\n ", " ").lines().toList()) {
      Matcher engines = ENGINES.matcher(line);
      if (!engines.lookingAt()) {
        lines.add(line);
      } else if (on(engines.group(1))) {
        lines.add(line.substring(engines.end()));
      }
    }
    return lines;
  }

  void run(String script) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      for (String sql : each(script)) {
        statement.execute(sql);
      }
    }
  }

  /** A guard whose one role has these table entries, the first of them on line 12. */
  Guard granting(String tables) throws SQLException {
    return under("roles:\n  seller:\n    tables:\n" + String.join("\n", each(tables)).indent(6));
  }

  /** A guard under these top-level keys of a policy. */
  Guard under(String keys) throws SQLException {
    return Guard.over(database, connection, Guard.policy(HEAD + named(keys)));
  }

  Rows plain(String sql) throws SQLException {
    return Rows.of(connection, named(sql));
  }

  /** Checks cases of the form {@code SQL => row, row}, with the rows in order. */
  void assertRows(Guard guard, String cases) {
    assertEach(
        cases,
        line -> {
          String[] sides = line.split(" =>", 2);
          assertThat(String.join(", ", guard.lines(sides[0]))).isEqualTo(sides[1].strip());
        });
  }

  /**
   * Checks that each query gives the labels, types and rows that it gives with no guard once each
   * {@code t} that is written {@code #t} has become {@code t_copy}.
   */
  void assertAsOnCopy(Guard guard, String queries) {
    assertEach(
        queries,
        sql ->
            assertThat(guard.rows(sql.replace("#", "")).sorted())
                .isEqualTo(plain(sql.replaceAll("#(\\w+)", "$1_copy")).sorted()));
  }

  void assertRefused(Guard guard, RefusalCode code, String queries) {
    assertEach(queries, sql -> assertThat(refusal(guard, sql).code()).isEqualTo(code));
  }

  static Refusal refusal(Guard guard, String sql) {
    Refusal refusal = catchThrowableOfType(Refusal.class, () -> guard.rewrite(sql));
    assertThat(refusal).as("the refusal of %s", sql).isNotNull();
    return refusal;
  }

  /** What a caller is told of a statement that the guard or the database must reject. */
  static String failure(Guard guard, String sql) {
    try {
      Outcome outcome = guard.outcome(sql);
      assertThat(outcome.rows()).as("the rows of %s", sql).isNull();
      return guard.syntax().scrub(outcome.error(), sql);
    } catch (Refusal refusal) {
      return refusal.getMessage();
    }
  }

  interface Check {
    void accept(String line) throws SQLException;
  }

  /** Reports every line that fails, not only the first. */
  void assertEach(String lines, Check check) {
    List<String> failures = new ArrayList<>();
    for (String line : each(lines)) {
      try {
        check.accept(line);
      } catch (SQLException | Refusal | AssertionError e) {
        failures.add("%s: %s%n%s".formatted(engine, line, e.getMessage()));
      }
    }
    if (!failures.isEmpty()) {
      throw new AssertionError(String.join("\n", failures));
    }
  }
}
