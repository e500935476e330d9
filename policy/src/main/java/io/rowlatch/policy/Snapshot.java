package io.rowlatch.policy;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The files that one load read, as they were then. It compares contents, which also sees a swapped
 * link and an edit that keeps a file's time and size. Not thread-safe.
 */
public final class Snapshot {
  /** Empty for a file that could not be read. */
  private final Map<String, Optional<String>> texts = new LinkedHashMap<>();

  /** As {@link Source#of}. This file, and each that is read through it, joins the snapshot. */
  public Source read(String name) {
    return read(name, Source::unreadable);
  }

  Source read(String name, Function<String, Refusal> failure) {
    texts.put(name, Optional.empty());
    Source source = Source.read(name, failure, this);
    texts.put(name, Optional.of(source.text()));
    return source;
  }

  /** Reads every file again. */
  public boolean isCurrent() {
    return texts.entrySet().stream().allMatch(file -> file.getValue().equals(now(file.getKey())));
  }

  public boolean hasSameTexts(Snapshot other) {
    return texts.equals(other.texts);
  }

  /** A file that ended in YAML's end marker and now does not is taken to be half written. */
  public Optional<String> fileCutShortSince(Snapshot earlier) {
    return texts.keySet().stream()
        .filter(name -> earlier.endsInMarker(name) && !endsInMarker(name))
        .findFirst();
  }

  /** The SHA-256 of each readable file, in hex, by name. */
  public Map<String, String> hashes() {
    Map<String, String> hashes = new LinkedHashMap<>();
    texts.forEach(
        (name, text) ->
            text.ifPresent(read -> hashes.put(name, HexFormat.of().formatHex(Sha256.of(read)))));
    return hashes;
  }

  private boolean endsInMarker(String name) {
    return texts.getOrDefault(name, Optional.empty()).orElse("").stripTrailing().endsWith("\n...");
  }

  private static Optional<String> now(String name) {
    try {
      return Optional.of(Source.of(name).text());
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }
}
