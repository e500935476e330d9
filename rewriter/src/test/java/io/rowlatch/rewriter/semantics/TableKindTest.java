package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.Guard;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** Partitions, children, and tables and columns that are not of the plain kind. */
final class TableKindTest extends OnEachEngine {
  @Override
  String script() {
    return """
        [pg] CREATE SCHEMA @other
        [pg] CREATE TABLE log (id INTEGER, tenant INTEGER, body TEXT) PARTITION BY RANGE (id)
        [pg] CREATE TABLE @other.log_low PARTITION OF log FOR VALUES FROM (0) TO (10) PARTITION BY LIST (tenant)
        [pg] CREATE TABLE log_leaf PARTITION OF @other.log_low DEFAULT
        [pg] CREATE TABLE log_high PARTITION OF log DEFAULT
        [my,ma] CREATE TABLE log (id INTEGER, tenant INTEGER, body TEXT) PARTITION BY RANGE (id)
         (PARTITION low VALUES LESS THAN (10), PARTITION high VALUES LESS THAN MAXVALUE)
        [lite] CREATE TABLE log (id INTEGER, tenant INTEGER, body TEXT, PRIMARY KEY (id)) WITHOUT ROWID
        INSERT INTO log VALUES (1, 1, 'a'), (2, 2, 'b'), (11, 1, 'c'), (12, 2, 'd')
        [pg] CREATE TABLE animal (id INTEGER PRIMARY KEY, tenant INTEGER, name TEXT)
        [pg] CREATE TABLE dog (chip TEXT) INHERITS (animal)
        [pg] INSERT INTO animal VALUES (1, 1, 'eel'), (2, 2, 'elk')
        [pg] INSERT INTO dog VALUES (3, 1, 'rex', 'x'), (4, 2, 'fido', 'y')
        [pg] CREATE TABLE calc (id INTEGER, tenant INTEGER, twice INTEGER GENERATED ALWAYS AS (id * 2) STORED)
        [my,ma,lite] CREATE TABLE calc (id INTEGER, tenant INTEGER, twice INTEGER GENERATED ALWAYS AS (id * 2) VIRTUAL)
        INSERT INTO calc (id, tenant) VALUES (1, 1), (2, 2)
        [my,ma] CREATE TABLE shy (id INTEGER, tenant INTEGER INVISIBLE, pin VARCHAR(9) INVISIBLE, b INTEGER)
        [my,ma] INSERT INTO shy (id, tenant, pin, b) VALUES (1, 1, '12345678', 5), (2, 2, 'x', 6)
        [ma] CREATE TABLE dated (id INTEGER, tenant INTEGER) WITH SYSTEM VERSIONING
        [ma] INSERT INTO dated VALUES (1, 1), (2, 2)
        [lite] CREATE TABLE plain (name TEXT, tenant INTEGER)
        [lite] INSERT INTO plain VALUES ('x', 2), ('y', 1)
        """;
  }

  @Test
  void aRestrictedTablesPartitionsAreNoWayAround() throws SQLException {
    Guard guard = granting("'*': {}\nlog: {filter: tenant = 1}\n[pg] animal: {hide: [name]}");
    assertRows(
        guard,
        """
        SELECT id FROM log ORDER BY id => 1, 11
        [my,ma] SELECT id FROM log PARTITION (high) => 11
        [my,ma] SELECT l.id FROM log PARTITION (low, high) AS l WHERE abs(id) < 9 => 1
        [pg] SELECT * FROM animal ORDER BY id => 1|1, 2|2, 3|1, 4|2
        [pg] SELECT id FROM ONLY animal ORDER BY id => 1, 2
        [pg] SELECT count(*) FROM ONLY log => 0
        [pg] SELECT count(*) FROM animal * a => 4
        """);
    assertRefused(
        guard,
        RefusalCode.UNKNOWN_RELATION,
        "[pg] TABLE log_high\n[pg] TABLE log_leaf\n[pg] TABLE @other.log_low\n[pg] TABLE dog");
  }

  @Test
  void aPartitionsNameDoesNotBetrayAHiddenKey() throws SQLException {
    assertEach(
        """
        [my,ma] SELECT body FROM log PARTITION (high)
        [pg] SELECT tableoid, body FROM log
        [pg] SELECT l.ctid FROM log l
        [lite] SELECT rowid FROM log
        """,
        sql -> assertThat(failure(granting("log: {hide: [id]}"), sql)).startsWith("[rowlatch:"));
  }

  @Test
  void alwaysReachesPartitionsAndChildren() throws SQLException {
    if (on("pg")) {
      assertRows(
          under(
              """
              always: {log: {filter: tenant = 1}, animal: {filter: tenant = 1, mask: {name: redact}}}
              roles: {seller: {tables: {log_leaf: {}, dog: {}}}}
              """),
          """
          SELECT id FROM log_leaf => 1
          SELECT * FROM dog => 3|1|******|x
          """);
    }
  }

  @Test
  void generatedAndInvisibleColumnsTakeRulesLikeOthers() throws SQLException {
    Guard guard =
        granting(
            """
            calc: {filter: twice = 2, hide: [id]}
            [my,ma] shy: {filter: tenant = 1, mask: {pin: last4}}
            [ma] dated: {filter: tenant = 1}
            """);
    assertRows(
        guard,
        """
        SELECT * FROM calc WHERE twice > 0 => 1|2
        [my,ma] SELECT * FROM shy => 1|5
        [my,ma] SELECT *, pin FROM shy WHERE tenant > 0 => 1|5|****5678
        [my,ma] SELECT s.*, c.twice FROM shy s JOIN calc c ON c.tenant = s.tenant => 1|5|2
        [my,ma] SELECT count(*) FROM shy NATURAL JOIN (SELECT 9 AS tenant) t => 1
        [ma] SELECT * FROM dated => 1|1
        """);
  }

  @Test
  void rowNumbersDoNotCountHiddenRows() throws SQLException {
    if (on("lite")) {
      assertRefused(
          granting("plain: {filter: tenant = 1}\nlog: {filter: tenant = 1}"),
          RefusalCode.UNKNOWN_COLUMN,
          "SELECT rowid FROM plain\nSELECT p.oid FROM plain p");
    }
  }
}
