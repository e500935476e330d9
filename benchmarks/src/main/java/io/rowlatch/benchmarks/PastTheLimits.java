package io.rowlatch.benchmarks;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.lex.Limits;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** How long a refusal takes, for each limit. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class PastTheLimits extends GuardBenchmark {
  @Param({
    "characters",
    "tokens",
    "depth",
    "depthAtTheEnd",
    "tables",
    "tablesInFrom",
    "columns",
    "columnsInAll"
  })
  public String limit;

  private String sql;

  @Setup
  public void write() {
    String tooDeep =
        "CASE WHEN 1 THEN ".repeat(Limits.DEPTH + 1) + "1" + " END".repeat(Limits.DEPTH + 1);
    String wide =
        "WITH w AS (SELECT id" + ", id".repeat(Limits.COLUMNS_IN_ONE_SELECT - 1) + " FROM sale) ";
    sql =
        switch (limit) {
          case "characters" -> "SELECT '" + "a".repeat(Limits.SQL_CHARS) + "'";
          case "tokens" -> "SELECT 1" + "+1".repeat(Limits.TOKENS);
          case "depth" -> "SELECT " + tooDeep;

          case "depthAtTheEnd" ->
              "SELECT 1" + " OR 1 = 1".repeat(Limits.TOKENS / 4 - 1000) + ", " + tooDeep;
          case "tables" ->
              "SELECT id FROM sale" + " UNION SELECT id FROM sale".repeat(Limits.TABLES);
          case "tablesInFrom" -> "SELECT 1 FROM sale" + ", sale".repeat(Limits.TABLES_IN_ONE_FROM);
          case "columns" ->
              "SELECT id" + ", id".repeat(Limits.COLUMNS_IN_ONE_SELECT) + " FROM sale";
          case "columnsInAll" -> wide + "SELECT * FROM w" + " UNION SELECT * FROM w".repeat(100);
          default -> throw new IllegalArgumentException(limit);
        };
  }

  @Benchmark
  public Refusal refuse() {
    try {
      shop.rewrite(sql);
    } catch (Refusal refusal) {
      if (refusal.code() == RefusalCode.TOO_LARGE) {
        return refusal;
      }
    }
    throw new IllegalStateException("not refused as too large: " + limit);
  }
}
