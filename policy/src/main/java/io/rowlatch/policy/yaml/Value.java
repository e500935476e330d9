package io.rowlatch.policy.yaml;

import java.util.List;
import java.util.Map;

/** A parsed value. An alias shares its anchor's, so the weight counts what it would expand to. */
sealed interface Value {
  int line();

  long weight();

  /** A key with nothing after it, {@code ~} or an unquoted {@code null}. */
  record Nothing(int line, String text) implements Value {
    @Override
    public long weight() {
      return 1;
    }
  }

  record Scalar(int line, String text) implements Value {
    @Override
    public long weight() {
      return 1L + text.length() / 64;
    }
  }

  record Sequence(int line, List<Value> items, long weight) implements Value {}

  record Mapping(int line, Map<String, Field> fields, long weight) implements Value {}

  record Field(int line, Value value) {}
}
