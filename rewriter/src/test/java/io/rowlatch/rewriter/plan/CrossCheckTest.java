package io.rowlatch.rewriter.plan;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.policy.Refusal;
import io.rowlatch.rewriter.Offline;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.tree.Claims;
import io.rowlatch.rewriter.tree.Claims.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Plays a parser that has slipped. In each statement {@code ◊} marks one token: the statement
 * passes when binding took that token for what it is, and is refused when it took it for anything
 * listed after that, or for nothing.
 */
final class CrossCheckTest {
  private static final Map<String, Role> USUAL_ROLES =
      Map.of(
          "select",
          Role.QUERY,
          "table",
          Role.QUERY,
          "t",
          Role.RELATION,
          "c",
          Role.COLUMN,
          "a",
          Role.ALIAS);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          POSTGRES | SELECT c FROM ◊wage                             | RELATION | ALIAS COLUMN INERT KEYWORD TYPE
          POSTGRES | SELECT c FROM t a, ◊wage                        | RELATION | ALIAS COLUMN INERT KEYWORD
          POSTGRES | SELECT c FROM t JOIN ((◊wage))                  | RELATION | ALIAS COLUMN INERT KEYWORD
          POSTGRES | SELECT c FROM t JOIN t ON (c, c) = c, ◊wage     | RELATION | ALIAS COLUMN
          POSTGRES | SELECT c FROM t JOIN t ON c IS DISTINCT FROM c, ◊wage | RELATION | ALIAS COLUMN
          POSTGRES | SELECT c IS DISTINCT FROM c FROM ◊wage          | RELATION | ALIAS COLUMN
          POSTGRES | SELECT c FROM ONLY (◊wage)                      | RELATION | ALIAS COLUMN
          POSTGRES | SELECT c FROM (SELECT c) a, ◊wage               | RELATION | ALIAS COLUMN
          POSTGRES | SELECT c FROM t WITH ORDINALITY, ◊wage          | RELATION | ALIAS COLUMN
          POSTGRES | SELECT c WITHIN GROUP (ORDER BY c) FROM ◊wage   | RELATION | ALIAS COLUMN
          POSTGRES | SELECT c COLLATE FROM ◊wage                     | RELATION | ALIAS INERT
          POSTGRES | SELECT ARRAY(TABLE ◊wage)                       | RELATION | ALIAS COLUMN TYPE
          POSTGRES | SELECT ARRAY(◊TABLE t)                          | QUERY    | ALIAS COLUMN KEYWORD TYPE
          POSTGRES | SELECT c[(◊SELECT c FROM t)]                    | QUERY    | ALIAS COLUMN KEYWORD INERT
          POSTGRES | SELECT c FROM t ORDER BY ◊pg_sleep(1)           | FUNCTION | COLUMN INERT RELATION
          POSTGRES | SELECT ◊"pg_sleep" (1)                          | FUNCTION | COLUMN INERT
          MYSQL    | SELECT c FROM t STRAIGHT_JOIN ◊wage             | RELATION | ALIAS COLUMN
          MYSQL    | SELECT c FROM t USE INDEX FOR ORDER BY (c), ◊wage | RELATION | ALIAS COLUMN
          MYSQL    | SELECT c FROM FIRST OVER () FROM ◊wage          | RELATION | ALIAS COLUMN
          SQLITE   | SELECT c IN ◊wage                               | RELATION | ALIAS COLUMN
          SQLITE   | SELECT c FROM ◊'wage'                           | RELATION | ALIAS KEYWORD
          """)
  void refusesWhatBindingMissed(Offline engine, String sql, Role right, String wrong) {
    assertThatCode(() -> check(engine, sql, right)).doesNotThrowAnyException();
    List<Role> slips = new ArrayList<>(Stream.of(wrong.split(" ", -1)).map(Role::valueOf).toList());
    slips.add(null);
    for (Role slip : slips) {
      assertThatThrownBy(() -> check(engine, sql, slip), "taken for %s", slip)
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("more than one way");
    }
  }

  private static void check(Offline engine, String marked, Role role) {
    Tokens tokens = engine.syntax().lex(new Lexer.Input(marked.replace("◊", ""), null, false));
    Claims claims = new Claims(tokens.size());
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      claims.claim(
          i,
          token.start() == marked.indexOf('◊')
              ? role
              : USUAL_ROLES.getOrDefault(token.symbol(), Role.KEYWORD));
    }
    CrossCheck.run(tokens, claims, engine.syntax());
  }
}
