package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.catalog.RelationName;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NameIndexTest {
  private static final String[] LETTERS = {"a", "B", "b", "_", "%", "\\", "é", "表", "😀"};

  @Test
  void findsAllThatAScanFinds() {
    Random random = new Random(1);
    List<RelationName> names =
        Stream.generate(() -> new RelationName("s", word(random))).limit(400).distinct().toList();
    NameIndex index = new NameIndex(names);
    int found = 0;
    for (int round = 0; round < 2000; round++) {
      String pattern = word(random);
      Predicate<String> like = NameFilter.like(pattern, round % 2 == 0);
      List<RelationName> expected = names.stream().filter(name -> like.test(name.name())).toList();
      assertThat(index.like(pattern).stream().filter(name -> like.test(name.name())))
          .as(pattern)
          .containsExactlyInAnyOrderElementsOf(expected);
      found += expected.size();
    }
    assertThat(found).isPositive();
  }

  @Test
  void anUnderscoreDoesNotMakeEveryNameACandidate() {
    NameIndex index =
        new NameIndex(
            IntStream.range(0, 99).mapToObj(n -> new RelationName("s", "t_" + n)).toList());
    assertThat(index.like("t_42")).containsExactly(new RelationName("s", "t_42"));
  }

  private static String word(Random random) {
    return random
        .ints(1 + random.nextInt(4), 0, LETTERS.length)
        .mapToObj(letter -> LETTERS[letter])
        .collect(Collectors.joining());
  }
}
