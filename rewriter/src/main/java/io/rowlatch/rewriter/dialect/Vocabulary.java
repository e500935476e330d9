package io.rowlatch.rewriter.dialect;

import io.rowlatch.rewriter.lex.Ascii;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An engine's words, read from the data files beside its dialect. A file is a series of sections,
 * each headed {@code [name ...]}; {@code grammar.txt} in this package explains them.
 */
public final class Vocabulary {
  /** What an allowed function does with rows. */
  public enum FunctionKind {
    SCALAR,
    AGGREGATE,
    WINDOW,
    TABLE
  }

  private final Map<String, List<String>> sections = new HashMap<>();
  private final Map<String, Set<String>> words = new ConcurrentHashMap<>();
  private final Map<String, List<Phrase>> phrases = new ConcurrentHashMap<>();
  private final Map<String, FunctionKind> functions = new HashMap<>();

  private Vocabulary() {}

  /** Reads the grammar that all engines share, then the named files beside {@code owner}. */
  public static Vocabulary load(Class<?> owner, String... files) {
    Vocabulary vocabulary = new Vocabulary();
    vocabulary.read(Vocabulary.class, "grammar.txt");
    for (String file : files) {
      vocabulary.read(owner, file);
    }
    for (FunctionKind kind : FunctionKind.values()) {
      vocabulary
          .words(Ascii.lower(kind.name()))
          .forEach(name -> vocabulary.functions.put(name, kind));
    }
    return vocabulary;
  }

  private void read(Class<?> owner, String file) {
    try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(file), file)) {
      List<String> current = List.of();
      for (String raw : new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList()) {
        String line = raw.strip();
        if (line.startsWith("[") && line.endsWith("]")) {
          current = split(line.substring(1, line.length() - 1));
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          current.forEach(name -> sections.computeIfAbsent(name, k -> new ArrayList<>()).add(line));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> split(String line) {
    return Stream.of(line.split(" ", -1)).filter(word -> !word.isEmpty()).toList();
  }

  /** The lines of a section, as they are written; none if there is no such section. */
  public List<String> lines(String section) {
    return sections.getOrDefault(section, List.of());
  }

  /** The words of a section; none if there is no such section. */
  public Set<String> words(String section) {
    Set<String> known = words.get(section);
    if (known != null) {
      return known;
    }
    List<String> lines = lines(section);
    if (lines.isEmpty()) {
      return Set.of();
    }
    return words.computeIfAbsent(
        section,
        name -> lines.stream().flatMap(line -> split(line).stream()).collect(Collectors.toSet()));
  }

  /** The phrases of a section, longest first; none if there is no such section. */
  public List<Phrase> phrases(String section) {
    List<Phrase> known = phrases.get(section);
    if (known != null) {
      return known;
    }
    List<String> lines = lines(section);
    if (lines.isEmpty()) {
      return List.of();
    }
    return phrases.computeIfAbsent(
        section,
        name ->
            lines.stream()
                .flatMap(line -> Stream.of(line.split(" \\| ", -1)))
                .map(Phrase::parse)
                .sorted(Phrase.MOST_SPECIFIC_FIRST)
                .toList());
  }

  /** The kind of an allowed built-in, by its lower-case name; null for any other name. */
  public @Nullable FunctionKind function(String name) {
    return functions.get(name);
  }
}
