package io.rowlatch.rewriter.property;

import java.util.List;
import java.util.Random;

/**
 * The generator's choices. Literals come from a source of their own, so that one query can be made
 * again with other literals.
 */
record Dice(Random structure, Random literals) {
  static Dice of(long structureSeed, long literalSeed) {
    return new Dice(new Random(structureSeed), new Random(literalSeed));
  }

  int below(int bound) {
    return structure.nextInt(bound);
  }

  boolean percent(int chance) {
    return below(100) < chance;
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  String pick(String... choices) {
    return choices[below(choices.length)];
  }

  String literal(String... choices) {
    return choices[literals.nextInt(choices.length)];
  }

  int number(int from, int to) {
    return from + literals.nextInt(to - from + 1);
  }
}
