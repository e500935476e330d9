package io.rowlatch.benchmarks;

import io.rowlatch.rewriter.Rewritten;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Time against size, for statements that are not in the cache. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class LargeStatement extends GuardBenchmark {
  /** The size in tenths of a 10,000-item IN list, a 1,000-branch UNION and a 5,000-term OR. */
  @Param({"1", "10", "100"})
  public int tenths;

  private String inList;
  private String union;
  private String or;

  @Setup
  public void write() {
    inList = "id FROM sale WHERE id IN (" + series("", ", ", 1000 * tenths) + ")";
    union = series("id FROM sale WHERE qty = ", " UNION SELECT 1, ", 100 * tenths);
    or = "id FROM sale WHERE " + series("id = ", " OR ", 500 * tenths);
  }

  private static String series(String beforeNumber, String separator, int count) {
    return IntStream.range(0, count)
        .mapToObj(number -> beforeNumber + number)
        .collect(Collectors.joining(separator));
  }

  @Benchmark
  public Rewritten inList() {
    return shop.rewriteUnseen(inList);
  }

  @Benchmark
  public Rewritten union() {
    return shop.rewriteUnseen(union);
  }

  @Benchmark
  public Rewritten or() {
    return shop.rewriteUnseen(or);
  }
}
