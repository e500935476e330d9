package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.Guard;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class SchemaChangeTest extends OnEachEngine {
  private static final String MASKED = "person: {filter: tenant = 1, mask: {email: email}}";

  @Override
  String script() {
    return "CREATE TABLE other (id INTEGER, phone VARCHAR(20))";
  }

  @BeforeEach
  void createPerson() throws SQLException {
    run(
        """
        CREATE TABLE person (id INTEGER, tenant INTEGER, email VARCHAR(20))
        INSERT INTO person VALUES (1, 1, 'ann@x'), (2, 2, 'bob@x')
        """);
  }

  @AfterEach
  void dropPerson() throws SQLException {
    run("DROP TABLE person");
  }

  private void assertBlocked(Guard fresh, String why) {
    assertRefused(fresh, RefusalCode.UNKNOWN_RELATION, "SELECT id FROM person");
    assertThat(fresh.rewriter().mismatches()).singleElement().asString().contains(why);
  }

  @Test
  void aRenamedMaskedColumnNeverShows() throws SQLException {
    Guard stale = granting(MASKED);
    run("ALTER TABLE person RENAME COLUMN email TO emails");
    assertEach(
        "SELECT * FROM person\nSELECT emails FROM person\nSELECT email FROM person",
        sql -> assertThat(failure(stale, sql)).doesNotContain("ann", "_rl_"));
    assertBlocked(granting(MASKED), "emails");
  }

  @Test
  void aDroppedFilterColumnClosesTheTable() throws SQLException {
    Guard stale = granting(MASKED);
    run("ALTER TABLE person DROP COLUMN tenant");
    assertThat(failure(stale, "SELECT id FROM person")).doesNotContain("tenant");
    assertBlocked(granting(MASKED), "tenant");
  }

  @Test
  void aNewColumnIsUnseenUntilItsRuleIsKnown() throws SQLException {
    String rules = "'*': {mask: {'*phone*': phone}}";
    Guard stale = granting(rules);
    run("ALTER TABLE person ADD COLUMN phone2 VARCHAR(20) DEFAULT '13812341234'");
    assertRows(
        stale,
        """
        SELECT * FROM person WHERE id = 1 => 1|1|ann@x
        SELECT count(*) FROM person NATURAL JOIN (SELECT 'x' AS phone2) t => 2
        SELECT (SELECT phone2 FROM person WHERE id = 1) FROM (SELECT 'outer' AS phone2) t => outer
        [pg] SELECT p FROM person p WHERE id = 1 => (1,1,ann@x)
        [lite] SELECT "phone2" FROM person WHERE id = 1 => phone2
        """);
    assertRefused(stale, RefusalCode.UNKNOWN_COLUMN, "SELECT phone2 FROM person");
    assertRows(granting(rules), "SELECT * FROM person WHERE id = 1 => 1|1|ann@x|138****1234");
  }

  @Test
  void aTableReplacedByAViewLosesItsGrant() throws SQLException {
    run("ALTER TABLE person RENAME TO moved\nCREATE VIEW person AS SELECT * FROM moved");
    try {
      assertRefused(granting("'p*': {}"), RefusalCode.UNKNOWN_RELATION, "SELECT id FROM person");
      assertBlocked(granting("person: {}\nmoved: {filter: tenant = 1}"), "unfiltered");
      assertRows(granting(MASKED), "SELECT * FROM person => 1|1|a***@x");
    } finally {
      run("DROP VIEW person\nALTER TABLE moved RENAME TO person");
    }
  }
}
