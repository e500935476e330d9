package io.rowlatch.rewriter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.rowlatch.policy.Refusal;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the files in {@code cases/} on every engine. A group of cases is headed {@code --- KIND
 * ENGINES: title}, and each case is one line, in which {@code ⏎} is a line break.
 *
 * <ul>
 *   <li>{@code same}, {@code ordered}: labels, types, rows and warnings equal the permitted copy's
 *   <li>{@code values}: as {@code same}, but for the types
 *   <li>{@code fails}: the guard or the database rejects it, and quotes nothing hidden
 *   <li>a refusal's code: the guard refuses it so
 * </ul>
 */
final class CaseFilesTest {
  private static final List<String> FILES =
      List.of("joins", "subqueries", "clauses", "expressions", "lexing", "leaks", "refusals");

  @AfterAll
  static void closeMarkets() throws SQLException {
    Market.closeAll();
  }

  @TestFactory
  Stream<DynamicTest> postgres() throws SQLException {
    return cases(Engine.POSTGRES);
  }

  @TestFactory
  Stream<DynamicTest> mySql() throws SQLException {
    return cases(Engine.MYSQL);
  }

  @TestFactory
  Stream<DynamicTest> mariaDb() throws SQLException {
    return cases(Engine.MARIADB);
  }

  @TestFactory
  Stream<DynamicTest> sqlite() throws SQLException {
    return cases(Engine.SQLITE);
  }

  private static Stream<DynamicTest> cases(Engine engine) throws SQLException {
    Market market = Market.on(engine);
    return FILES.stream().flatMap(file -> cases(file, market));
  }

  private static Stream<DynamicTest> cases(String file, Market market) {
    List<DynamicTest> tests = new ArrayList<>();
    String[] header = {"", ""};
    for (String line : Market.resource("cases/" + file + ".sql").lines().toList()) {
      if (line.startsWith("--- ")) {
        header = line.substring(4, line.indexOf(':')).split(" ", -1);
      } else if (!line.isBlank() && applies(header[1], market.whole().engine())) {
        String kind = header[0];
        tests.add(dynamicTest(line, () -> judge(kind, line.replace('⏎', '\n'), market)));
      }
    }
    return tests.stream();
  }

  private static boolean applies(String engines, Engine engine) {
    return engines.equals("any")
        || List.of(engines.split(",", -1)).contains(engine.name().toLowerCase(Locale.ROOT));
  }

  private static void judge(String kind, String sql, Market market) {
    String asked = sql.replace("@schema", market.whole().schema());
    String about = market.whole() + ": " + sql;
    switch (kind) {
      case "same", "ordered", "values" -> {
        Outcome expected =
            Outcome.of(market.plain(), sql.replace("@schema", market.permitted().schema()));
        assertThat(expected.error()).as("the case itself, %s", about).isNull();
        String sent = rewrite(market.guard(), asked, about);
        Outcome actual = Outcome.of(market.guard().connection(), sent);
        assertThat(actual.error()).as("%s%n%s", about, sent).isNull();
        assertThat(comparable(actual, kind))
            .as("%s%n%s", about, sent)
            .isEqualTo(comparable(expected, kind));
      }
      case "fails" ->
          assertThat(errorOf(market.guard(), asked))
              .as(about)
              .isNotNull()
              .doesNotContain(Market.POISON, "tenant", "_rl_");
      default ->
          assertThatThrownBy(() -> market.guard().rewrite(asked), about)
              .as(about)
              .isInstanceOf(Refusal.class)
              .hasMessageStartingWith("[rowlatch:" + kind + "]");
    }
  }

  private static String rewrite(Guard guard, String sql, String about) {
    try {
      return guard.rewrite(sql).sql();
    } catch (Refusal refusal) {
      throw new AssertionError(about + "\n" + refusal.getMessage(), refusal);
    }
  }

  private static String errorOf(Guard guard, String sql) {
    try {
      String error = guard.outcome(sql).error();
      return error == null ? null : guard.syntax().scrub(error, sql);
    } catch (Refusal refusal) {
      return refusal.code().id();
    }
  }

  /** How often a warning comes depends on the plan, so only which ones come is compared. */
  private static List<Object> comparable(Outcome outcome, String kind) {
    Rows rows = kind.equals("ordered") ? outcome.rows() : outcome.rows().sorted();
    return List.of(
        rows.labels(),
        kind.equals("values") ? List.of() : rows.types(),
        rows.rows(),
        new TreeSet<>(outcome.warnings()));
  }
}
