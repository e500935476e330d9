package io.rowlatch.rewriter.lex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.policy.Refusal;
import io.rowlatch.rewriter.Offline;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

final class LexerTest {
  @ParameterizedTest
  @EnumSource
  void halfASurrogatePairIsRefused(Offline engine) {
    // Sent as "?FROM wage", this would read the table.
    String sql = "SELECT (SELECT \uD800FROM wage) FROM (SELECT 1 AS \uD800FROM) t";
    assertThatThrownBy(() -> rewrite(engine, sql))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("Half of a Unicode surrogate pair stands at character 16");
  }

  @ParameterizedTest
  @EnumSource
  void aByteOrderMarkChangesNothing(Offline engine) {
    String sql = "SELECT id + 1 FROM client";
    assertThat(rewrite(engine, "\uFEFF" + sql)).isEqualTo(rewrite(engine, sql));
  }

  @ParameterizedTest
  @EnumSource
  void expandedBracesJoinNoTokens(Offline engine) {
    assertThat(rewrite(engine, "SELECT 1 -{fn -1} AS n FROM region")).contains("1 - -1 AS n FROM");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          owner = :subject          | 1
          ARRAY[:subject]           | 1
          ARRAY[[:a], [:b]]         | 2
          tags[:last]               | 0
          (tags)[:last][:last]      | 0
          tags[first:last]          | 0
          owner::text               | 0
          """)
  void aColonInAPolicyStartsAnAttributeOutsideSlicesAndCasts(String sql, long attributes) {
    Tokens tokens = Offline.POSTGRES.syntax().lex(new Lexer.Input(sql, null, true));
    assertThat(
            IntStream.range(0, tokens.size())
                .filter(i -> tokens.get(i).kind() == Token.Kind.ATTRIBUTE)
                .count())
        .isEqualTo(attributes);
  }

  private static String rewrite(Offline engine, String sql) {
    return engine.newRewriter().rewrite(Offline.request(sql, null)).sql();
  }
}
