package io.rowlatch.audit;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Set;

/** One file and its chain. Only {@link #sync} may run beside another call. */
final class TrailFile {
  static final String SUFFIX = ".jsonl";
  static final Duration SYNC_INTERVAL = Duration.ofSeconds(1);

  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

  private final File file;

  /** Not a channel, which an interrupt of any caller would close for all. */
  private final FileOutputStream out;

  private final MessageDigest digest = Link.newDigest();
  private Link last;
  private volatile long size;
  private volatile long synced;
  private volatile long syncedAt = System.nanoTime() - SYNC_INTERVAL.toNanos();

  private TrailFile(File file, FileOutputStream out, Link last, long size) {
    this.file = file;
    this.out = out;
    this.last = last;
    this.size = size;
  }

  static TrailFile create(Path directory, Set<PosixFilePermission> mode, String chain)
      throws IOException {
    boolean posix = directory.getFileSystem().supportedFileAttributeViews().contains("posix");
    if (!Files.isDirectory(directory)) {
      Files.createDirectories(directory, attributes(posix, directoryMode(mode)));
    }
    Path path = directory.resolve(STAMP.format(Instant.now()) + "-" + chain + SUFFIX);
    Files.createFile(path, attributes(posix, mode));
    FileOutputStream out = new FileOutputStream(path.toFile(), true);
    try {
      // The umask may have taken away what the policy asks for.
      if (posix && !Files.getPosixFilePermissions(path).containsAll(mode)) {
        Files.setPosixFilePermissions(path, mode);
      }
    } catch (IOException e) {
      out.close();
      throw e;
    }
    return new TrailFile(path.toFile(), out, Link.start(chain), 0);
  }

  /** Goes on from where this closed file stopped. */
  TrailFile reopen() throws IOException {
    checkLength(size);
    TrailFile reopened = new TrailFile(file, new FileOutputStream(file, true), last, size);
    reopened.synced = synced;
    reopened.syncedAt = syncedAt;
    return reopened;
  }

  private static FileAttribute<?>[] attributes(boolean posix, Set<PosixFilePermission> mode) {
    return posix
        ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(mode)}
        : new FileAttribute<?>[0];
  }

  /** Whoever may read the files may enter the directory. */
  private static Set<PosixFilePermission> directoryMode(Set<PosixFilePermission> mode) {
    return PosixFilePermissions.fromString(
        PosixFilePermissions.toString(mode).replaceAll("r(.)-", "r$1x"));
  }

  /** After a failure the file may end in part of a line, so it must get no more. */
  void append(byte[] body) throws IOException {
    Link link = last.next(body, digest);
    byte[] line = link.line(body);
    out.write(line);
    long expected = size + line.length;
    // A write to a deleted file succeeds, so look at what the name leads to now.
    checkLength(expected);
    size = expected;
    last = link;
  }

  private void checkLength(long expected) throws IOException {
    if (file.length() != expected) {
      throw new IOException(file + " was removed, moved or changed by another program");
    }
  }

  boolean isEmpty() {
    return size == 0;
  }

  byte[] resumeRecord(IOException failure) throws IOException {
    return RecordBody.resume(file.getName(), last, String.valueOf(failure.getMessage()));
  }

  void sync() throws IOException {
    long written = size;
    if (written != synced) {
      out.getFD().sync();
      synced = written;
      syncedAt = System.nanoTime();
    }
  }

  /** A file that never got a byte is removed, so that a full disk does not collect them. */
  void close() throws IOException {
    try (out) {
      // A client that connects for each query would otherwise wait for the disk each time.
      if (System.nanoTime() - syncedAt >= SYNC_INTERVAL.toNanos()) {
        sync();
      }
    }
    if (isEmpty() && file.length() == 0) {
      Files.deleteIfExists(file.toPath());
    }
  }
}
