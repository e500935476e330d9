package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.rewriter.Guard;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** Rules, attribute values and the caller's text all mean what they do in the session's mode. */
final class LexingModeTest extends OnEachEngine {
  private static final String AWKWARD = "\\' OR 1=1 -- \\";

  @Override
  String script() {
    return """
        CREATE TABLE t (id INTEGER, owner VARCHAR(30), email VARCHAR(20))
        INSERT INTO t VALUES (1, 'ann', 'ann@x.org'), (2, 'bob', 'bob@x.org'), (5, 'ann', NULL)
        CREATE TABLE t_copy (id INTEGER, email VARCHAR(20))
        INSERT INTO t_copy VALUES (1, 'a***@x.org'), (5, NULL)
        CREATE TABLE hidden (id INTEGER)
        """;
  }

  private void inMode(String setting, String queries) throws SQLException {
    try (PreparedStatement update =
        connection.prepareStatement("UPDATE t SET owner = ? WHERE id <> 2")) {
      update.setString(1, AWKWARD);
      update.execute();
    }
    Connection usual = connection;
    try (Connection own = database.connect()) {
      connection = own;
      run(setting);
      Guard guard =
          granting(
                  "t: {filter: owner = :word AND id NOT IN (:tenants), mask: {email: email}, hide: [owner]}")
              .with("word", AWKWARD)
              .with("tenants");
      assertAsOnCopy(guard, "SELECT id, email FROM #t\n" + queries);
      assertThat(guard.lines("SELECT id FROM t")).containsExactlyInAnyOrder("1", "5");
    } finally {
      connection = usual;
    }
  }

  @Test
  void eachModeIsFollowed() throws SQLException {
    inMode(
        "[my,ma] SET sql_mode = ''",
        """
        [my,ma] SELECT "a\\"", 'b\\' , (SELECT 1 FROM hidden) -- ' FROM #t
        [my,ma] SELECT id FROM #t WHERE id = 1 || id = 2
        [pg,lite] SELECT 'a\\', (SELECT max(id) FROM #t) AS m -- '
        """);
    if (on("pg")) {
      inMode(
          "SET standard_conforming_strings = off",
          "SELECT 'b\\' , (SELECT 1 FROM hidden) -- ', '\\\\' FROM #t");
    }
    if (!on("my,ma")) {
      return;
    }
    inMode(
        "SET sql_mode = 'ANSI_QUOTES'",
        """
        SELECT "id", "x"."email" FROM "#t" "x" WHERE "id" > 0 AND abs("id") > 0
        SELECT 1 AS "a""b", (SELECT max("id") FROM "#t") AS m
        """);
    inMode(
        "SET sql_mode = 'NO_BACKSLASH_ESCAPES'",
        "SELECT 'a\\' AS a, (SELECT max(id) FROM #t) AS m -- '");
    inMode(
        "SET sql_mode = 'PIPES_AS_CONCAT'",
        "SELECT id || email AS x FROM #t WHERE id = 0 || 5 AND abs(id) > 0");
    inMode(
        "SET sql_mode = 'HIGH_NOT_PRECEDENCE'",
        """
        SELECT id FROM #t WHERE NOT id = 0 AND abs(id) > 0
        SELECT id FROM #t WHERE NOT id BETWEEN 0 AND 1 AND abs(id) > 0
        SELECT id FROM #t WHERE NOT (id = 5) AND abs(id) > 0
        """);
    inMode(
        "SET sql_mode = 'ANSI,TRADITIONAL,PAD_CHAR_TO_FULL_LENGTH'",
        "SELECT count (*) AS n FROM #t");
  }
}
