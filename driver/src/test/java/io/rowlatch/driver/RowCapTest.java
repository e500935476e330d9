package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowCapTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT a FROM t LIMIT 101                      | true
          SELECT a FROM t LIMIT (SELECT 101)             | true
          SELECT a FROM t limit 7 OFFSET 5000            | true
          SELECT a FROM t LIMIT 102                      | false
          SELECT a FROM t LIMIT 1, 5000                  | false
          SELECT a, (SELECT b FROM u LIMIT 1)            | false
          SELECT a, (SELECT b FROM u LIMIT (SELECT 1))   | false
          SELECT a FROM t WHERE b <> ' LIMIT 1'          | false
          SELECT a FROM t FETCH FIRST 1 ROWS WITH TIES   | false
          """)
  void onlyAFinalLimitSparesTheDriversOwn(String sql, boolean limited) {
    assertThat(new RowCap(100, true, false).isPlainlyIn(sql)).isEqualTo(limited);
  }
}
