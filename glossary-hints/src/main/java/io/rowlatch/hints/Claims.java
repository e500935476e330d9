package io.rowlatch.hints;

import io.rowlatch.policy.yaml.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps each word to one meaning. */
final class Claims {
  private record Claim(String owner, String where, @Nullable Node entry) {}

  private final String kind;
  private final Map<String, Claim> byWord = new HashMap<>();

  /**
   * @param kind what claims words, such as {@code term}
   */
  Claims(String kind) {
    this.kind = kind;
  }

  void reserve(String owner, List<String> synonyms) {
    for (String word : Words.all(owner, synonyms)) {
      byWord.put(Words.key(word), new Claim(owner, "which is built in", null));
    }
  }

  /** Claims an entry's name and synonyms, and returns the synonyms. */
  List<String> claim(Node entry, String nameKey) {
    Node name = entry.require(nameKey);
    List<Node> synonyms = GlossaryReader.items(entry, "synonyms");
    for (Node word : Stream.concat(Stream.of(name), synonyms.stream()).toList()) {
      Claim claim = new Claim(name.text(), "on line " + word.location().line(), entry);
      Claim earlier = byWord.putIfAbsent(Words.key(word.text()), claim);
      if (earlier != null && !entry.equals(earlier.entry())) {
        throw word.refusal(
            "The %s '%s', %s, already claims this word. A word can mean one %s only."
                .formatted(kind, earlier.owner(), earlier.where(), kind));
      }
    }
    return GlossaryReader.words(entry, "synonyms");
  }
}
