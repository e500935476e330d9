package io.rowlatch.audit;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks the chains of a trail. It streams, holding one line at a time. */
public final class TrailVerifier {
  private static final byte[] RECORD_START =
      ("{\"v\":" + RecordBody.VERSION + ",").getBytes(StandardCharsets.US_ASCII);

  /** What is wrong with a line. */
  public enum Kind {
    EDITED,
    REMOVED,
    REORDERED,
    /** The last line stops short, as after a crash or while it is being written. Not tampering. */
    TORN
  }

  /**
   * The first thing wrong in a file.
   *
   * @param line where it shows, counted from 1
   * @param message a sentence that names the record and quotes nothing from the file
   */
  public record Finding(Kind kind, long line, String message) {}

  /**
   * One file's outcome.
   *
   * @param records how many were sound before any finding
   */
  public record FileReport(Path file, long records, Optional<Finding> finding) {
    public boolean intact() {
      return finding.map(found -> found.kind() == Kind.TORN).orElse(true);
    }
  }

  /** Every {@code *.jsonl} file's outcome, in order of name. */
  public record Report(List<FileReport> files) {
    /** Whether no file shows tampering. True too if there is no file. */
    public boolean intact() {
      return files.stream().allMatch(FileReport::intact);
    }

    public long records() {
      return files.stream().mapToLong(FileReport::records).sum();
    }
  }

  private final LineReader lines;
  private final MessageDigest digest = Link.newDigest();
  private long sound;

  private TrailVerifier(InputStream in) {
    lines = new LineReader(in);
  }

  /**
   * Checks each trail file in a directory.
   *
   * @throws IOException if the directory or one of its files cannot be read
   */
  public static Report verify(Path directory) throws IOException {
    List<Path> files;
    try (Stream<Path> entries = Files.list(directory)) {
      files = entries.filter(file -> file.toString().endsWith(TrailFile.SUFFIX)).sorted().toList();
    }
    List<FileReport> reports = new ArrayList<>();
    for (Path file : files) {
      try (InputStream in = Files.newInputStream(file)) {
        TrailVerifier verifier = new TrailVerifier(in);
        Optional<Finding> finding = verifier.firstFinding();
        reports.add(new FileReport(file, verifier.sound, finding));
      }
    }
    return new Report(List.copyOf(reports));
  }

  private Optional<Finding> firstFinding() throws IOException {
    Link last = null;
    while (lines.next()) {
      Link link = link().orElse(null);
      if (link == null) {
        return Optional.of(notARecord());
      }
      if (!link.matches(lines.bytes(), lines.length(), digest)) {
        return Optional.of(
            here(
                Kind.EDITED, "Record " + (sound + 1) + " was edited: it does not match its hash."));
      }
      if (!link.follows(last == null ? Link.start(link.chain()) : last)) {
        return Optional.of(
            last != null && !link.chain().equals(last.chain())
                ? here(Kind.EDITED, "A record of another file stands after record " + sound + ".")
                : outOfPlace(link));
      }
      last = link;
      sound++;
    }
    return Optional.empty();
  }

  private Optional<Link> link() {
    return lines.tooLong() || !startsLikeRecord()
        ? Optional.empty()
        : Link.read(lines.bytes(), lines.length());
  }

  private boolean startsLikeRecord() {
    int compared = Math.min(lines.length(), RECORD_START.length);
    return Arrays.equals(lines.bytes(), 0, compared, RECORD_START, 0, compared);
  }

  private Finding notARecord() {
    // A crash leaves at most part of a record, never a whole one with more behind it.
    boolean partial = !Link.occursIn(lines.bytes(), lines.length());
    // After a power cut, some file systems show the unwritten end of a file as zero bytes.
    if (partial
        && !lines.ended()
        && !lines.tooLong()
        && (startsLikeRecord() || lines.bytes()[0] == 0)) {
      return here(
          Kind.TORN,
          "Record "
              + (sound + 1)
              + " stops short: its writer crashed, ran out of space or is still writing.");
    }
    return here(
        Kind.EDITED,
        "In place of record "
            + (sound + 1)
            + " stands a line that is not a version "
            + RecordBody.VERSION
            + " record.");
  }

  private Finding outOfPlace(Link link) throws IOException {
    long expected = sound + 1;
    long line = lines.number();
    if (link.seq() == expected) {
      return new Finding(
          Kind.EDITED,
          Math.max(1, line - 1),
          "Record "
              + Math.max(1, sound)
              + " or the next was edited and given a new hash: they do not join.");
    }
    if (link.seq() < expected) {
      return here(
          Kind.REORDERED, "Record " + link.seq() + " is repeated after record " + sound + ".");
    }
    while (lines.next()) {
      if (link().filter(later -> later.seq() == expected).isPresent()) {
        return new Finding(
            Kind.REORDERED,
            line,
            "Record " + expected + " was moved to line " + lines.number() + ".");
      }
    }
    return new Finding(
        Kind.REMOVED,
        line,
        "Record " + expected + " was removed; record " + link.seq() + " stands in its place.");
  }

  private Finding here(Kind kind, String message) {
    return new Finding(kind, lines.number(), message);
  }
}
