package io.rowlatch.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestionsTest {
  @ParameterizedTest
  @CsvSource({
    "emial, email",
    "EMAIL, email",
    "custmer, customer",
    "customers_, customers",
    "客户名, 客户名称",
    "salary,"
  })
  void suggestsOnlyWhatIsNear(String typed, String expected) {
    assertThat(Suggestions.nearest(typed, List.of("id", "email", "customer", "customers", "客户名称")))
        .isEqualTo(Optional.ofNullable(expected));
  }
}
