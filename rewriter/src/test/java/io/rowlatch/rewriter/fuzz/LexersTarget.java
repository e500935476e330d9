package io.rowlatch.rewriter.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.Refusal;
import io.rowlatch.rewriter.Offline;
import io.rowlatch.rewriter.QueryFacts;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.splice.Edits;
import io.rowlatch.rewriter.splice.Template;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/** Any text is refused, or what is sent for it reads as the very same tokens. */
public final class LexersTarget {
  private LexersTarget() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String sql = new String(input, StandardCharsets.UTF_8);
    for (Offline engine : Offline.values()) {
      check(engine, sql, null);
      check(engine, sql, List.of());
    }
  }

  private static void check(Offline engine, String sql, List<Object> parameters) {
    Syntax syntax = engine.syntax();
    Tokens tokens;
    try {
      tokens = syntax.lex(new Lexer.Input(sql, parameters, false));
    } catch (Refusal refusal) {
      return;
    }
    QueryFacts none = new QueryFacts(List.of(), List.of(), List.of());
    String sent =
        new Template(new Edits().parts(tokens.size()))
            .fill(tokens, Offline.request(sql, parameters), syntax.writer(), none)
            .sql();
    assertThat(texts(syntax.lex(new Lexer.Input(sent, parameters, false))))
        .as("%s: %s", engine, sent)
        .isEqualTo(texts(tokens));
  }

  private static List<String> texts(Tokens tokens) {
    return IntStream.range(0, tokens.size()).mapToObj(i -> tokens.get(i).text()).toList();
  }
}
