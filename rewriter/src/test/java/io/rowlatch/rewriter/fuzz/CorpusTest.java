package io.rowlatch.rewriter.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.rewriter.Offline;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.lex.Lexer;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the fuzzer's seeds and findings. The script {@code rewriter/fuzz} looks for new ones. */
final class CorpusTest {
  static Stream<String> corpus() throws IOException, URISyntaxException {
    List<String> corpus = new ArrayList<>(texts("findings"));
    for (String cases : texts("../cases")) {
      cases
          .lines()
          .filter(line -> !line.startsWith("--- "))
          .map(line -> line.replace('⏎', '\n'))
          .forEach(corpus::add);
    }
    return corpus.stream();
  }

  private static List<String> texts(String folder) throws IOException, URISyntaxException {
    Path findings = Path.of(CorpusTest.class.getResource("findings").toURI());
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.list(findings.resolveSibling(folder))) {
      for (Path file : files.sorted().toList()) {
        texts.add(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
      }
    }
    return texts;
  }

  @ParameterizedTest
  @MethodSource("corpus")
  void meetsBothTargets(String sql) {
    LexersTarget.fuzzerTestOneInput(sql.getBytes(StandardCharsets.UTF_8));
    PipelineTarget.fuzzerTestOneInput(sql.getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void theJudgeSeesTablesInEachPlace() {
    Syntax syntax = Offline.SQLITE.syntax();
    String sql =
        "SELECT x, 1 IN a, ARRAY(TABLE b) FROM (main.C, 'd') JOIN (SELECT y, z FROM e) t ON f(u, v), g ORDER BY p, q";
    assertThat(RelationNames.in(syntax.lex(new Lexer.Input(sql, null, false)), syntax))
        .containsExactly("a", "b", "c", "d", "select", "e", "g");
  }
}
