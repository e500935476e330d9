package io.rowlatch.benchmarks;

import io.rowlatch.rewriter.Rewritten;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** A join with grouping, of the length that agents write. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class OrdinaryStatement extends GuardBenchmark {
  private static final String AFTER_SELECT =
      """
      c.name, c.email, sum(s.amount) AS total
      FROM client c JOIN sale s ON s.client_id = c.id
      WHERE s.qty > 2 AND c.name LIKE 'A%'
      GROUP BY c.name, c.email HAVING sum(s.amount) > 100
      ORDER BY total DESC LIMIT 10""";

  @Benchmark
  public Rewritten seen() {
    return shop.rewrite("SELECT 1 AS n, " + AFTER_SELECT);
  }

  /** The plan is made afresh, though JSqlParser's trees of such conditions and joins are kept. */
  @Benchmark
  public Rewritten unseen() {
    return shop.rewriteUnseen(AFTER_SELECT);
  }
}
