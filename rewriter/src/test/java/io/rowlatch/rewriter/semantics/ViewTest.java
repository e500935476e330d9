package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.Guard;
import io.rowlatch.rewriter.Outcome;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ViewTest extends OnEachEngine {
  @Override
  String script() {
    return """
        CREATE TABLE item (id INTEGER PRIMARY KEY, tenant INTEGER, n BIGINT, email VARCHAR(20))
        INSERT INTO item VALUES (1, 1, -5, 'ann@x'), (2, 2, -9223372036854775808, 'poison@x'), (3, 1, 7, NULL)
        CREATE VIEW sized AS SELECT id, tenant, abs(n) AS size, email FROM item
        CREATE VIEW total AS SELECT tenant, count(*) AS items FROM item GROUP BY tenant
        CREATE TABLE pointer (item_id INTEGER, tenant INTEGER)
        INSERT INTO pointer VALUES (1, 1), (2, 2)
        [pg] CREATE MATERIALIZED VIEW frozen AS SELECT * FROM item
        [my,ma,lite] CREATE VIEW frozen AS SELECT * FROM item
        CREATE TABLE gone (id INTEGER)
        [my,ma,lite] CREATE VIEW broken AS SELECT id FROM gone
        DROP TABLE gone
        """;
  }

  @Test
  void aPatternGrantsNoView() throws SQLException {
    assertRefused(
        granting("'*': {}"),
        RefusalCode.UNKNOWN_RELATION,
        "SELECT * FROM sized\nSELECT * FROM frozen\nSELECT * FROM broken");
  }

  @Test
  void besideARestrictionAViewNeedsAFilterOrAWaiver() throws SQLException {
    Guard guard =
        granting(
            """
            item: {filter: tenant = :tenant}
            sized: {}
            total: {unfiltered: true}
            frozen: {filter: tenant = :tenant, mask: {email: email}, hide: [n]}
            """);
    assertThat(guard.rewriter().mismatches()).singleElement().asString().contains("sized");
    assertRefused(guard, RefusalCode.UNKNOWN_RELATION, "SELECT id FROM sized");
    assertRows(
        guard,
        """
        SELECT * FROM total ORDER BY 1 => 1|2, 2|1
        SELECT * FROM frozen ORDER BY 1 => 1|1|a***@x, 3|1|NULL
        SELECT t.items, f.id FROM total t LEFT JOIN frozen f ON f.id = t.tenant ORDER BY 1 => 1|NULL, 2|1
        """);
  }

  @Test
  void anUnfilteredViewStillTakesMasks() throws SQLException {
    assertRows(
        granting("frozen: {unfiltered: true, mask: {email: email}, only: [id, email]}"),
        "SELECT * FROM frozen WHERE email LIKE 'p%' => 2|p***@x");
  }

  @Test
  void aViewsOwnExpressionNeverFailsOnAHiddenRow() throws SQLException {
    assertThat(Outcome.of(connection, "SELECT size FROM sized").error()).isNotNull();
    for (String rule :
        List.of(
            "filter: tenant = :tenant",
            "filter: tenant + 0 IN (SELECT tenant FROM pointer WHERE item_id = 1)",
            "follows: {table: item, via: id}")) {
      assertRows(
          granting("item: {filter: tenant = 1}\npointer: {}\nsized: {" + rule + "}"),
          """
          SELECT id, size FROM sized ORDER BY size => 1|5, 3|7
          SELECT id FROM sized WHERE id = 2 AND size > 0 =>
          SELECT id FROM sized WHERE size IS NULL =>
          SELECT max(size) FROM sized => 7
          SELECT s.id FROM pointer p JOIN sized s ON s.id = p.item_id AND s.size = 5 => 1
          """);
    }
  }

  @Test
  void aHiddenRowDoesNotLeadIntoAnUnfilteredView() throws SQLException {
    assertRows(
        granting("pointer: {filter: tenant + 0 = 1}\nsized: {unfiltered: true}"),
        "SELECT (SELECT size FROM sized WHERE id = item_id) FROM pointer => 5");
  }
}
