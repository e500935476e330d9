package io.rowlatch.tools.pack;

import static io.rowlatch.tools.pack.Packs.table;
import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.tools.pack.KnowledgePack.Join;
import io.rowlatch.tools.pack.KnowledgePack.Table;
import io.rowlatch.tools.pack.KnowledgePack.Term;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackSearchTest {
  private static final KnowledgePack SHOP =
      Packs.of(
          List.of(
              table("address", null, List.of(), "id", "city_id", "postalCode"),
              table("city", null, List.of(), "id", "name"),
              table("customer", null, List.of("客户"), "id", "name", "address_id"),
              table("customer_note", null, List.of(), "id", "customer_id"),
              table(
                  "billing.payment",
                  "Money taken at the till",
                  List.of(),
                  "id",
                  "customer_id",
                  "amount:销售金额"),
              table("levy", null, List.of("税"), "id", "name"),
              table("订单明细", null, List.of(), "id", "数量")),
          List.of(join("billing.payment", "customer"), join("customer", "address")),
          List.of(
              new Term(
                  "big spender", List.of("VIP", "高消费客户"), "Pays a lot.", "customer", null, null),
              new Term("big city", List.of(), "Has many people.", "city", null, null)));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          payments by customer            | billing.payment customer | ''
          What are the names of the cities? | city                   | ''
          customer names and addresses    | address customer         | ''
          customer notes                  | customer customer_note   | ''
          postal code                     | address                  | ''
          money                           | billing.payment          | ''
          How many Big Spenders?          | customer                 | big spender
          ｖｉｐ                           | customer                 | big spender
          spender                         | customer                 | big spender
          上个月高消费客户的销售金额          | billing.payment customer | big spender
          每个订单的数量                     | 订单明细                   | ''
          去年交了多少税                     | levy                     | ''
          weather                         | ''                       | ''
          the                             | ''                       | ''
          """)
  void findsJustWhatIsAskedAbout(String words, String tables, String terms) {
    KnowledgePack found = SHOP.narrowTo(words);
    assertThat(found.tables().stream().map(Table::name).sorted().collect(Collectors.joining(" ")))
        .isEqualTo(tables);
    assertThat(found.terms().stream().map(Term::term).collect(Collectors.joining(" ")))
        .isEqualTo(terms);
  }

  @Test
  void keepsTheJoinsBetweenWhatItFinds() {
    assertThat(SHOP.narrowTo("customer payments").joins())
        .containsExactly(join("billing.payment", "customer"));
  }

  @Test
  void saysHowManyMoreTablesMatch() {
    List<Table> logs =
        IntStream.range(0, 20).mapToObj(n -> table("log_" + n, null, List.of(), "id")).toList();
    KnowledgePack found = Packs.of(logs, List.of(), List.of()).narrowTo("log");
    assertThat(found.tables()).hasSize(PackSearch.MAX_TABLES);
    assertThat(found.moreTables()).isEqualTo(20 - PackSearch.MAX_TABLES);
  }

  private static Join join(String from, String to) {
    return new Join(from, to, "1 = 1", "many-to-one", "declared", "certain", null);
  }
}
