package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameFilterTest {
  @ParameterizedTest
  @CsvSource({
    "%, item, true",
    "item, items, false",
    "it_m, item, true",
    "it\\_m, item, false",
    "it\\_m, it_m, true",
    "i%%m, item, true",
    "%te%, item, true",
    "t%, item, false",
    "%e, item, false",
    "ite%tem, item, false",
    "i.em, item, false",
    "_户%, 客户表, true",
    "%a%a%a%a%a%a%a%a%a%a%a%a%a%a%a%a%b, aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, false"
  })
  void likeMatchesAsSqlDoes(String pattern, String name, boolean matches) {
    assertThat(NameFilter.like(pattern, false).test(name)).isEqualTo(matches);
  }
}
