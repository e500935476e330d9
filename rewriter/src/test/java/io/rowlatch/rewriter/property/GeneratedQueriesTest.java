package io.rowlatch.rewriter.property;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.rewriter.Market;
import io.rowlatch.rewriter.property.Judge.Finding;
import io.rowlatch.rewriter.property.Judge.Verdict;
import io.rowlatch.testkit.Engine;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;

/**
 * For generated queries on real engines: the guard's answer equals the permitted copy's and, on
 * PostgreSQL, row security's; other hidden rows change no row, error or warning; and a cached plan
 * gives the same SQL as a fresh one. docs/security.md has the command for a long run.
 */
final class GeneratedQueriesTest {
  private static final String SEED = "20270102";

  /** Changes every query, for a run that tries new ones. */
  private static final long SERIES = Long.getLong("rowlatch.series", 0);

  private static final Set<Verdict> NO_FAULT =
      EnumSet.of(Verdict.RIGHT, Verdict.RIGHT_AND_EMPTY, Verdict.INVALID);

  /** These are printed, and must stay rare. */
  private static final Set<Verdict> ENGINE_FAULTS =
      EnumSet.of(
          Verdict.ENGINE_CONTRADICTS_ITSELF,
          Verdict.ROW_SECURITY_FAILS,
          Verdict.TIMED_OUT,
          Verdict.FAILS_WITH_NOTHING_HIDDEN);

  private final Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
  private final List<String> faults = new ArrayList<>();
  private Judge judge;

  @Provide
  Arbitrary<Long> seeds() {
    return Arbitraries.randomValue(random -> random.nextLong() + SERIES);
  }

  @Property(seed = SEED)
  void onPostgres(@ForAll("seeds") long seed) throws SQLException {
    check(Engine.POSTGRES, seed);
  }

  @Property(seed = SEED)
  void onMySql(@ForAll("seeds") long seed) throws SQLException {
    check(Engine.MYSQL, seed);
  }

  @Property(seed = SEED)
  void onMariaDb(@ForAll("seeds") long seed) throws SQLException {
    check(Engine.MARIADB, seed);
  }

  @Property(seed = SEED)
  void onSqlite(@ForAll("seeds") long seed) throws SQLException {
    check(Engine.SQLITE, seed);
  }

  /** Faults are gathered, so that one long run shows them all. */
  private void check(Engine engine, long seed) throws SQLException {
    if (judge == null) {
      judge = new Judge(engine);
    }
    String sql = Queries.generate(Dice.of(seed, seed), engine);
    Finding finding = judge.judge(sql, Queries.generate(Dice.of(seed, ~seed), engine));
    counts.merge(finding.verdict(), 1, Integer::sum);
    String heading = finding.verdict() + " at seed " + seed + ": " + sql;
    if (ENGINE_FAULTS.contains(finding.verdict())) {
      System.out.println(heading);
    } else if (!NO_FAULT.contains(finding.verdict())) {
      faults.add(heading + "\n" + finding.detail());
    }
  }

  @AfterProperty
  void report() throws Exception {
    if (judge == null) {
      return;
    }
    System.out.println(judge + ": " + counts);
    judge.close();
    Market.closeAll();
    int all = counts.values().stream().mapToInt(Integer::intValue).sum();
    assertThat(faults).isEmpty();
    assertThat(counts.get(Verdict.RIGHT)).as("queries with rows to compare").isGreaterThan(all / 2);
    assertThat(counts.getOrDefault(Verdict.INVALID, 0)).isLessThanOrEqualTo(all / 50);
    assertThat(ENGINE_FAULTS.stream().mapToInt(verdict -> counts.getOrDefault(verdict, 0)).sum())
        .isLessThanOrEqualTo(2 + all / 1000);
  }
}
