package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MissBudgetTest {
  @Test
  void aFloodGetsABurstAndThenOneReadingASecond() {
    MissBudget budget = new MissBudget(0);

    long granted =
        IntStream.range(0, 5000)
            .filter(millis -> budget.take(TimeUnit.MILLISECONDS.toNanos(millis)))
            .count();

    assertThat(granted).isEqualTo(10 + 4);
  }

  @Test
  void aQuietTimeSavesNoMoreThanOneBurst() {
    MissBudget budget = new MissBudget(0);

    long granted =
        IntStream.range(0, 100).filter(miss -> budget.take(TimeUnit.HOURS.toNanos(1))).count();

    assertThat(granted).isEqualTo(10);
  }
}
