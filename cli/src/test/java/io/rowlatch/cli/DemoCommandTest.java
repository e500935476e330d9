package io.rowlatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.testkit.Rows;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Judges the demo's screen by the raw rows of the shop that it kept. */
class DemoCommandTest {
  private static Path shop;
  private static Run demo;

  @BeforeAll
  static void runDemo(@TempDir Path folder) {
    shop = folder.resolve("shop");
    demo = Run.of("demo", "--keep", shop.toString());
    assertThat(demo.exitCode()).as(demo.err()).isZero();
  }

  @Test
  void fitsOneScreen() {
    assertThat(demo.out().lines())
        .hasSizeLessThanOrEqualTo(50)
        .allMatch(line -> line.length() <= 100);
  }

  @Test
  void eachManagerGetsTheirOwnStoresCounts() throws SQLException {
    Map<String, String> genreOfFilm = new HashMap<>();
    raw("SELECT id, genre FROM film")
        .rows()
        .forEach(row -> genreOfFilm.put(row.get(0), row.get(1)));
    Map<String, int[]> counts = new TreeMap<>();
    genreOfFilm.values().forEach(genre -> counts.put(genre, new int[2]));
    for (List<String> rental : raw("SELECT film_id, store_id FROM rental").rows()) {
      counts.get(genreOfFilm.get(rental.get(0)))[Integer.parseInt(rental.get(1)) - 1]++;
    }

    assertThat(counts.get("Western")[1]).as("the row that only a LEFT JOIN keeps").isZero();
    counts.forEach(
        (genre, count) ->
            assertThat(step(1))
                .containsPattern("%s +%d +%s +%d\\R".formatted(genre, count[0], genre, count[1])));
  }

  @Test
  void theSqlShownGivesAdasAnswerWithNoGuard() throws SQLException {
    Rows answer = raw(step(2).split("\\R", 2)[1]);

    assertThat(answer.rows())
        .hasSize(4)
        .allSatisfy(
            row -> assertThat(step(1)).containsPattern("(?m)^ +" + String.join(" +", row) + " "));
  }

  @Test
  void theEmailIsMaskedAndTheCardHidden() throws SQLException {
    List<String> first =
        raw("SELECT name, email, card_number FROM customer WHERE id = 1").rows().get(0);

    assertThat(step(3))
        .contains(first.get(0), first.get(1).charAt(0) + "***@example.org")
        .doesNotContain(first.get(1), first.get(2));
  }

  @Test
  void theWriteIsRefusedAndTheCapHolds() throws SQLException {
    assertThat(step(4)).contains("[rowlatch:not-read-only]");
    assertThat(raw("SELECT id FROM rental WHERE price_cents = 0").rows()).isEmpty();
    assertThat(step(5)).contains("100 rows arrive", "[rowlatch:row-cap]");
  }

  @Test
  void theHintHasTheTermAndTheLastDay() throws SQLException {
    String lastDay = Collections.max(raw("SELECT rented_on FROM rental").lines());

    assertThat(step(6).replaceAll("\\s+", " ")).contains("still out", lastDay);
  }

  @Test
  void theTrailHasEveryStatement() {
    assertThat(Pattern.compile("(ada|ben) +(allow|deny)").matcher(step(7)).results())
        .map(match -> match.group(1) + " " + match.group(2))
        .containsExactly("ada allow", "ben allow", "ada allow", "ada deny", "ada allow");
  }

  @Test
  void anExistingFolderIsLeftAlone() {
    assertThat(Run.of("demo", "--keep", shop.toString()).exitCode()).isEqualTo(1);
    assertThat(shop.resolve("shop.db")).exists();
  }

  private static String step(int number) {
    return demo.out().split("(?m)^\\d\\. ", -1)[number];
  }

  private static Rows raw(String sql) throws SQLException {
    try (Connection connection =
        DriverManager.getConnection("jdbc:sqlite:" + shop.resolve("shop.db"))) {
      return Rows.of(connection, sql);
    }
  }
}
