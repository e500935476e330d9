package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.rewriter.Guard;
import io.rowlatch.rewriter.VisibleRelation;
import java.sql.SQLException;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class SeveralRolesTest extends OnEachEngine {
  private static final String ROLES =
      """
      roles:
        seller: {tables: {card: {filter: id = 1 OR id = 2, hide: [pin]}}}
        mailer: {tables: {card: {filter: "id IN (2, 3)", mask: {email: email}, hide: [pin]}}}
        counter: {tables: {card: {filter: "id IN (3, 4)", only: [id]}}}
        teller: {tables: {card: {filter: id = 5, mask: {email: redact, pin: nullify}}}}
        viewer: {tables: {card: {mask: {email: redact}, hide: [pin]}}}
        owner: {tables: {card: {}}}
        payer: {tables: {card: {filter: id = 4}, fee: {follows: {table: card, via: card_id}}}}
        first: {tables: {odd: {filter: id = 1}}}
        blind: {tables: {odd: {only: [id]}}}
      """;

  @Override
  String script() {
    String odd =
        """
        [pg] CREATE TABLE %1$s (id INTEGER, a NUMERIC(20), b TIMESTAMP(6), c CHAR(4), d REAL, e INTEGER)
        [my,ma] CREATE TABLE %1$s (id INTEGER, a BIGINT UNSIGNED, b DATETIME(6), c VARCHAR(4), d FLOAT, e INTEGER)
        [lite] CREATE TABLE %1$s (id INTEGER, a, b BOOLEAN, c TEXT COLLATE NOCASE, d REAL, e INTEGER)
        INSERT INTO %1$s VALUES (1, 18446744073709551615, '2024-01-02 03:04:05.678901', 'ab', 1.1, 5)
        """;
    return """
        CREATE TABLE card (id INTEGER PRIMARY KEY, email VARCHAR(20), pin INTEGER)
        INSERT INTO card VALUES (1, 'ann@x', 11), (2, 'bob@x', 22), (3, 'cyd@x', 33), (4, 'dov@x', 44),
         (5, 'eve@x', 55), (6, 'fay@x', 66)
        CREATE TABLE fee (card_id INTEGER)
        INSERT INTO fee VALUES (1), (4)
        """
        + odd.formatted("odd")
        + odd.formatted("odd_copy")
        + """
        INSERT INTO odd VALUES (2, 1, '2020-01-01', 'x', 2, 6)
        INSERT INTO odd_copy (id) VALUES (2)
        """;
  }

  @Test
  void rowsAddUpAndACellIsClearOnlyIfOneRoleGrantsItsRowAndColumn() throws SQLException {
    Guard guard = under(ROLES);
    assertEach(
        """
        seller mailer: 1|ann@x, 2|bob@x, 3|c***@x
        seller counter: 1|ann@x, 2|bob@x, 3|NULL, 4|NULL
        mailer counter: 2|b***@x, 3|c***@x, 4|NULL
        mailer teller: 2|b***@x|NULL, 3|c***@x|NULL, 5|******|NULL
        counter mailer seller teller: 1|ann@x|NULL, 2|bob@x|NULL, 3|c***@x|NULL, 4|NULL|NULL, 5|******|NULL
        seller viewer: 1|ann@x, 2|bob@x, 3|******, 4|******, 5|******, 6|******
        payer seller: 1|ann@x|NULL, 2|bob@x|NULL, 4|dov@x|44
        counter stranger: 3, 4
        counter owner: 1|ann@x|11, 2|bob@x|22, 3|cyd@x|33, 4|dov@x|44, 5|eve@x|55, 6|fay@x|66
        """,
        line -> {
          String[] sides = line.split(": ", 2);
          assertRows(
              guard.as(sides[0].split(" ", -1)), "SELECT * FROM card ORDER BY id => " + sides[1]);
        });
  }

  @Test
  void conditionsSeeTheSameCells() throws SQLException {
    assertRows(
        under(ROLES).as("seller", "mailer", "payer"),
        """
        SELECT id FROM card WHERE email = 'cyd@x' OR pin = 11 =>
        SELECT id FROM card WHERE email = 'bob@x' OR pin = 44 ORDER BY id => 2, 4
        SELECT sum(pin), count(*) FROM card => 44|4
        """);
  }

  @Test
  void aColumnThatAllHideDoesNotExist() throws SQLException {
    Guard guard = under(ROLES).as("seller", "mailer", "counter");
    assertRefused(guard, RefusalCode.UNKNOWN_COLUMN, "SELECT pin FROM card");
    VisibleRelation card =
        guard.rewriter().visibleTo(Set.of("seller", "counter")).values().iterator().next();
    assertThat(card.columns()).extracting(Column::name).containsExactly("id", "email");
    assertThat(card.masked()).containsExactly("email");
  }

  @Test
  void followsLooksAtItsOwnRoleAlone() throws SQLException {
    assertRows(under(ROLES).as("payer", "owner"), "SELECT * FROM fee => 4");
  }

  @Test
  void aClearCellKeepsItsExactValueBesideHiddenOnes() throws SQLException {
    assertAsOnCopy(
        under(ROLES).as("first", "blind"),
        """
        SELECT a FROM #odd
        SELECT b FROM #odd
        SELECT c FROM #odd
        SELECT d FROM #odd
        SELECT e FROM #odd
        SELECT id FROM #odd WHERE c = 'AB' OR e = '6'
        SELECT id FROM #odd WHERE e = '5' AND a > 100
        """);
  }

  @Test
  void alwaysRestrictsEveryRoleAndGrantsNothing() throws SQLException {
    Guard guard = under(ROLES + "always: {'*': {filter: id <> 2, hide: ['*pin*'], except: [fee]}}");
    assertRows(guard.as("seller", "mailer"), "SELECT * FROM card ORDER BY id => 1|ann@x, 3|c***@x");
    assertRows(guard.as("owner"), "SELECT * FROM card WHERE id < 3 => 1|ann@x");
    assertRefused(guard.as("owner"), RefusalCode.UNKNOWN_RELATION, "SELECT * FROM odd");
    assertRefused(guard.as(), RefusalCode.IDENTITY, "SELECT * FROM card");
  }
}
