package io.rowlatch.rewriter.parse;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.policy.Refusal;
import io.rowlatch.rewriter.Offline;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mistakes that models make are refused in words that name the cause. */
final class AdviceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      textBlock =
          """
          POSTGRES | SELECT TOP 5 name FROM client | end the query with LIMIT n
          MYSQL    | SELECT DISTINCT TOP 5 * FROM client | end the query with LIMIT n
          SQLITE   | SELECT TOP (5) name FROM client | end the query with LIMIT n
          POSTGRES | SELECT id FROM client QUALIFY rank() OVER (ORDER BY id) = 1 | window function in a subquery
          MYSQL    | SELECT id FROM client WHERE id > 0 QUALIFY place = 1 | window function in a subquery
          MYSQL    | SELECT id::text FROM client | CAST(value AS type)
          SQLITE   | SELECT id::text FROM client | CAST(value AS type)
          MYSQL    | SELECT [name] FROM client | with backticks
          POSTGRES | SELECT `name` FROM client | with double quotes
          MYSQL    | SELECT id FROM client WHERE name ILIKE 'a%' | lower(a) LIKE lower(b)
          SQLITE   | SELECT id - INTERVAL '1 day' FROM client | date(value, '-7 days')
          SQLITE   | SELECT EXTRACT(YEAR FROM id) FROM client | strftime
          POSTGRES | SELECT now() - INTERVAL 7 DAY | INTERVAL '7 days'
          POSTGRES | SELECT id FROM client MINUS SELECT id FROM note | EXCEPT
          POSTGRES | SELECT * FROM client CROSS APPLY (SELECT 1) t | no APPLY
          POSTGRES | SELECT * EXCEPT (name) FROM client | list the columns
          POSTGRES | SELECT name, count(*) FROM client GROUP BY ALL | columns to group by
          POSTGRES | SELECT id AS a name FROM client | missing comma
          MYSQL    | SELECT id count(*) FROM client | missing comma
          SQLITE   | SELECT c.id c.name FROM client c | missing comma
          POSTGRES | SELECT id FORM client | misspelt keyword
          POSTGRES | SELECT id, FROM client | Remove the comma
          MYSQL    | SELECT id FROM client WHERE id IN (1, 2,) | Remove the comma
          SQLITE   | WITH a AS (SELECT 1), SELECT * FROM a | Remove the comma
          POSTGRES | SELECT id FROM client WHERE id IN () | at least one value
          POSTGRES | SELECT count(id FROM client | Close each parenthesis
          POSTGRES | SELECT count(id)) FROM client | closing parenthesis
          POSTGRES | SELECT id FROM client WHERE id = SELECT 1 | subquery in parentheses
          POSTGRES | SELECT id FROM client WHERE id = = 1 | at character 34: "= 1"
          MYSQL    | SELECT id FROM client WHERE name ~ 'a' | at character 34
          POSTGRES | SELECT id FROM order | quote it
          POSTGRES | SELECT id FROM client GROUP BY id WHERE id = 1 | order of the clauses
          POSTGRES | Here is the query: SELECT 1 | no text around it
          POSTGRES | SELECT id FROM client WHERE id = {id} | template
          POSTGRES | SELECT id FROM client WHERE name = ‘Ada’ | U+2018 LEFT SINGLE QUOTATION MARK
          MYSQL    | SELECT id FROM client WHERE name = “Ada Bo” | U+201C LEFT DOUBLE QUOTATION MARK
          SQLITE   | SELECT id FROM\u00A0client | U+00A0 NO-BREAK SPACE
          MYSQL    | SELECT id，name FROM client | U+FF0C FULLWIDTH COMMA
          POSTGRES | SELECT id FROM client WHERE id ≥ 2 | U+2265
          POSTGRES | ```sql⏎SELECT 1⏎``` | Markdown code fence
          MYSQL    | ```⏎SELECT 1⏎``` | Markdown code fence
          SQLITE   | SELECT 1⏎``` | Markdown code fence
          """)
  void namesTheCause(Offline engine, String sql, String advice) {
    assertThatThrownBy(
            () -> engine.newRewriter().rewrite(Offline.request(sql.replace('⏎', '\n'), null)))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(advice);
  }
}
