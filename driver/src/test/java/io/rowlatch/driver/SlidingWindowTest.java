package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SlidingWindowTest {
  private static final long SECOND = 1_000_000_000;

  private final SlidingWindow window = new SlidingWindow(Duration.ofMinutes(1));

  @Test
  void theWaitThatItNamesIsEnoughAndNoLessIs() {
    assertThat(window.take(3, 5, 0)).isZero();
    assertThat(window.take(2, 5, 30 * SECOND)).isZero();

    assertThat(window.take(3, 5, 40 * SECOND)).isEqualTo(21 * SECOND);
    assertThat(window.take(4, 5, 40 * SECOND)).isEqualTo(51 * SECOND);
    assertThat(window.take(6, 5, 40 * SECOND)).isEqualTo(SlidingWindow.NEVER);
    assertThat(window.take(3, 5, 61 * SECOND - 1)).isOne();
    assertThat(window.take(3, 5, 61 * SECOND)).isZero();
  }

  @Test
  void noMinuteHoldsMoreThanTheLimit() {
    List<Long> granted = new ArrayList<>();
    for (long now = -200 * SECOND; now < 400 * SECOND; now += SECOND / 7) {
      if (window.take(1, 10, now) == 0) {
        granted.add(now);
      }
    }

    assertThat(granted).hasSize(100);
    for (int index = 10; index < granted.size(); index++) {
      assertThat(granted.get(index) - granted.get(index - 10)).isGreaterThanOrEqualTo(60 * SECOND);
    }
  }
}
