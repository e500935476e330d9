package io.rowlatch.hints;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RelationshipsTest {
  private static Fixture tables(String clerkSees, String tables) {
    return Fixture.of(
        clerkSees,
        ("CREATE TABLE " + tables.replace(";", "; CREATE TABLE "))
            .replace("PK", "INT PRIMARY KEY"));
  }

  private static List<String> found(VisibleSchema schema) {
    return schema.relationships().stream()
        .map(
            join ->
                String.join(
                    " ",
                    join.condition().replace("\"", ""),
                    Words.of(join.source()),
                    Words.of(join.confidence()),
                    Words.of(join.cardinality())))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          shop (id PK); a (shop_id INT)                      | a.shop_id = shop.id | high
          shops (shop_id PK); a (shop_id BIGINT)             | a.shop_id = shops.shop_id | high
          OrderItems (Id PK); a (orderItemId INT)            | a.orderItemId = OrderItems.Id | high
          order_item (id PK); a (OrderItemID INT)            | a.OrderItemID = order_item.id | high
          customer (id PK); a (customerid INT)               | a.customerid = customer.id | high
          cities (id PK); a (CITY_ID INT)                    | a.CITY_ID = cities.id | high
          addresses (id PK); a (address_id INT)              | a.address_id = addresses.id | high
          people (id PK); a (person_id INT)                  | a.person_id = people.id | high
          land (id PK, code TEXT UNIQUE); a (land_code TEXT) | a.land_code = land.code | high
          bill (id PK, bill_no TEXT UNIQUE); a (billNo TEXT) | a.billNo = bill.bill_no | high
          客户表 (编号 PK); a (客户编号 INT)                  | a.客户编号 = 客户表.编号 | high
          客户 (id PK); a (客户ID INT)                        | a.客户ID = 客户.id | high
          sys_users (id PK); a (user_id INT)                 | a.user_id = sys_users.id | medium
          customers (customer_id PK); a (cust_id INT)        | a.cust_id = customers.customer_id | medium
          t_dept (dept_id PK); a (department_id INT)         | a.department_id = t_dept.dept_id | medium
          depts (id PK); a (department_id INT)               | a.department_id = depts.id | medium
          a_type (id PK); a (type_id INT)                    | a.type_id = a_type.id | medium
          shop (id PK); t_shop (id PK); a (shop_id INT)      | a.shop_id = shop.id | high
          """)
  void aNameLeadsToItsTable(String tables, String condition, String confidence) {
    assertThat(found(tables("{a: {}}", tables).seenBy("owner", "")))
        .containsExactly(condition + " inferred " + confidence + " many-to-one");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "shop (id PK); a (store_id INT)",
        "shop (id INT); a (shop_id INT)",
        "shop (id INT, year INT, PRIMARY KEY (id, year)); a (shop_id INT)",
        "shop (id PK); a (shop_id TEXT)",
        "shop (id PK); a (shop_id REAL)",
        "shop (id PK); a (shop_code INT, shop_no INT, shop_ids INT, shop INT, id INT, _id INT)",
        "shop (id PK, shop_id INT); a (shop_id INT)",
        "shop (id PK); shops (id PK); a (shop_id INT)",
        "crm_user (id PK); erp_user (id PK); a (user_id INT)",
        "bak_user (id PK); user_bak (id PK); a (user_id INT)",
        "payment (id PK); payment_type (id PK); a (type_id INT)",
        "customer (id PK); a (stripe_customer_id INT)",
        "val (id PK); pa (id PK); a (valid INT, paid INT)",
        "news (id PK); states (id PK); a (new_id INT, stat_id INT)",
        "workshop (id PK); a (shop_id INT)",
        "shop (id INT); t_shop (id PK); a (shop_id INT)",
        "a (id PK, a_id INT)"
      })
  void aNearMissStaysSilent(String tables) {
    assertThat(found(tables("{a: {}}", tables).seenBy("owner", ""))).isEmpty();
  }

  @Test
  void whatIsStatedComesBeforeAGuess() {
    Fixture fixture =
        tables(
            "{a: {}}",
            """
            shop (id PK); buyer (id PK); maker (id PK); agent (id PK); firm (id PK, tax INT);
            a (shop_id INT REFERENCES firm, buyer_id INT, maker_id INT, agent_id INT UNIQUE)""");
    String glossary =
        """
        tables: {a: {columns: {maker_id: {infer_joins: false}}}}
        joins:
          - {from: a, from_columns: buyer_id, to: firm, to_columns: tax}
          - {from: a, from_columns: shop_id, to: firm, note: The seller}
        """;

    assertThat(found(fixture.seenBy("owner", glossary)))
        .containsExactly(
            "a.shop_id = firm.id declared certain many-to-one",
            "a.buyer_id = firm.tax glossary certain many-to-many",
            "a.agent_id = agent.id inferred high one-to-one");
    assertThat(Fixture.table(fixture.seenBy("owner", glossary), "a").remarks(null))
        .contains("Joins agent (one-to-one, inferred from names, high confidence): [")
        .endsWith(
            "Joins firm (many-to-one, declared): [\"a\".\"shop_id\" = \"firm\".\"id\"]. The seller");
    assertThat(found(fixture.seenBy("owner", "infer_joins: false"))).hasSize(1);
    assertThat(found(fixture.seenBy("clerk", glossary))).isEmpty();
  }

  @Test
  void hiddenTablesChangeNothing() {
    String sees = "{a: {}, crm_user: {}, shop: {}}";
    String visible = "crm_user (id PK); shop (id PK); a (user_id INT, shop_id INT%s, firm_id INT)";
    VisibleSchema alone = tables(sees, visible.formatted("")).seenBy("clerk", "");

    VisibleSchema amongOthers =
        tables(sees, "firm (id PK); erp_user (id PK); " + visible.formatted(" REFERENCES firm"))
            .seenBy("clerk", "");

    assertThat(amongOthers.relationships()).hasSize(2).isEqualTo(alone.relationships());
    assertThat(amongOthers.relations(null)).isEqualTo(alone.relations(null));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {a: {}, shop: {}}                                             | 3
          {a: {mask: {"*": redact}}, shop: {}}                          | 0
          {a: {}, shop: {mask: {code: redact}}}                         | 0
          {a: {mask: {"*": redact}}, shop: {mask: {code: redact}}}      | 1
          """)
  void aMaskedColumnJoinsOnlyWhereTheGlossarySaysSoAndBothAreMasked(String sees, int count) {
    Fixture fixture =
        tables(
            sees,
            "shop (code TEXT PRIMARY KEY); a (shop_code TEXT, b TEXT REFERENCES shop, c TEXT)");

    assertThat(found(fixture.seenBy("clerk", "joins: [{from: a, from_columns: c, to: shop}]")))
        .hasSize(count);
  }
}
