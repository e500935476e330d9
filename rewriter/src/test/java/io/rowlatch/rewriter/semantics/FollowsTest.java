package io.rowlatch.rewriter.semantics;

import io.rowlatch.rewriter.Guard;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

final class FollowsTest extends OnEachEngine {
  @Override
  String script() {
    return """
        CREATE TABLE shop (id INTEGER PRIMARY KEY, tenant INTEGER)
        CREATE TABLE shelf (shop_id INTEGER, n INTEGER, tenant INTEGER, PRIMARY KEY (shop_id, n))
        CREATE TABLE box (id INTEGER PRIMARY KEY, at_n INTEGER, at_shop INTEGER, owner INTEGER,
         tenant INTEGER, FOREIGN KEY (at_shop, at_n) REFERENCES shelf (shop_id, n))
        CREATE TABLE pin (id INTEGER, box_id INTEGER)
        INSERT INTO shop VALUES (1, 1), (2, 2), (3, 1)
        INSERT INTO shelf VALUES (1, 1, 1), (1, 2, 1), (2, 1, 1), (3, 1, 2)
        INSERT INTO box VALUES (1, 2, 1, 1, 1), (2, 1, 2, 1, 1), (3, NULL, 1, 1, 1), (4, 1, NULL, NULL, 1),
         (5, 1, 3, 2, 1), (6, 1, 1, 3, 2)
        INSERT INTO pin VALUES (1, 1), (2, 2), (3, 3), (4, NULL), (5, 5), (6, 6), (7, 99), (8, 1)
        """;
  }

  private static final String CHAIN =
      """
      roles:
        seller:
          tables:
            shop: {filter: tenant = :tenant, mask: {id: nullify}}
            shelf: {follows: {table: shop, via: shop_id}, hide: [shop_id]}
            box: {follows: {table: shelf, via: [at_n, at_shop]}}
            pin: {follows: {table: box, via: box_id}}
      """;

  @Test
  void aChainUsesTheRealKeysAndHidesNullAndDanglingOnes() throws SQLException {
    Guard guard = under(CHAIN);
    assertRows(
        guard,
        """
        SELECT id FROM box ORDER BY id => 1, 5, 6
        SELECT id FROM pin ORDER BY id => 1, 5, 6, 8
        SELECT b.id, count(p.id) FROM box b LEFT JOIN pin p ON p.box_id = b.id AND p.id <> 5
         GROUP BY b.id ORDER BY 1 => 1|2, 5|0, 6|1
        """);
    assertRows(guard.with("tenant", 2L), "SELECT id FROM pin => 2");
  }

  @Test
  void theParentIsSeenUnderAlways() throws SQLException {
    assertRows(
        under(CHAIN + "always: {'*': {filter: tenant = :tenant, except: [pin]}}"),
        "SELECT id FROM pin ORDER BY id => 1, 8");
  }

  @Test
  void anEntryUnderAlwaysMayFollow() throws SQLException {
    assertRows(
        under(
            """
            always: {box: {follows: {table: shop, via: owner}}}
            roles: {seller: {tables: {shop: {filter: id = 2 OR id = 3}, box: {filter: id = 1 OR id = 5}}}}
            """),
        "SELECT id FROM box => 5");
  }

  @Test
  void anUnfilteredParentStillHidesANullKey() throws SQLException {
    assertRows(
        granting("box: {}\npin: {follows: {table: box, via: box_id}}"),
        "SELECT id FROM pin ORDER BY id => 1, 2, 3, 5, 6, 8");
  }
}
