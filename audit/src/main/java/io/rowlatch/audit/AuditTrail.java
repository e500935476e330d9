package io.rowlatch.audit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Appends records to a file of its own, in a directory that other processes may share. Thread-safe.
 *
 * <p>A file that fails in any way is never written again. The next record starts a new file and a
 * new chain, which opens with a {@code resume} record saying where the old one stopped.
 */
public final class AuditTrail implements AutoCloseable {
  /** Longer SQL or error text is kept as a prefix, with the length and hash of the whole. */
  public static final int MAX_TEXT_CHARS = 1 << 20;

  private static final SecureRandom RANDOM = new SecureRandom();

  private final Path directory;
  private final Set<PosixFilePermission> mode;
  private final String idPrefix = randomName() + "-";
  private final AtomicLong statements = new AtomicLong();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread syncer;
  private boolean continuing;

  /** Guards changes to the three fields below. Not a monitor, which would pin a virtual thread. */
  private final Lock lock = new ReentrantLock();

  private volatile @Nullable TrailFile file;
  private byte @Nullable [] resumeRecord;

  /** The file that was open at close, until another trail takes it over. */
  private @Nullable TrailFile closedFile;

  private AuditTrail(Path directory, Set<PosixFilePermission> mode) {
    this.directory = directory.toAbsolutePath();
    this.mode = Set.copyOf(mode);
    syncer = new Thread(null, this::syncUntilClosed, "rowlatch-audit-sync", 0, false);
    syncer.setDaemon(true);
  }

  /**
   * Starts a new file, making the directory if need be.
   *
   * @param mode the file's permissions, where the file system has them
   */
  public static AuditTrail open(Path directory, Set<PosixFilePermission> mode) throws IOException {
    return new AuditTrail(directory, mode).start(null);
  }

  /**
   * Returns a trail that goes on with this closed one's file and chain. If the file has since been
   * moved or changed, or another trail has taken it over, that trail starts a new one.
   */
  public AuditTrail reopen() throws IOException {
    AuditTrail next = new AuditTrail(directory, mode);
    lock.lock();
    try {
      next.resumeRecord = resumeRecord;
      next.start(closedFile);
      closedFile = null;
      return next;
    } finally {
      lock.unlock();
    }
  }

  private AuditTrail start(@Nullable TrailFile previous) throws IOException {
    if (previous != null && !previous.isEmpty()) {
      try {
        file = previous.reopen();
        continuing = true;
      } catch (IOException e) {
        resumeRecord = previous.resumeRecord(e);
      }
    }
    if (file == null) {
      file = TrailFile.create(directory, mode, randomName());
    }
    syncer.start();
    return this;
  }

  /** Whether this trail began by going on with an earlier one's file. */
  public boolean isContinuing() {
    return continuing;
  }

  /** An id that no other statement has, in this process or another. */
  public String newStatementId() {
    return idPrefix + statements.incrementAndGet();
  }

  /**
   * Returns once the operating system has the record, which then survives this process.
   *
   * @throws IOException if it could not be recorded; a later call tries afresh
   */
  public void append(AuditEvent event) throws IOException {
    byte[] body = RecordBody.of(event);
    lock.lock();
    try {
      if (closed.getCount() == 0) {
        throw new IOException("The audit trail in " + directory + " is closed");
      }
      TrailFile current = file;
      if (current != null) {
        try {
          appendTo(current, body);
          return;
        } catch (IOException e) {
          abandon(current, e);
        }
      }
      appendToNewFile(body);
    } finally {
      lock.unlock();
    }
  }

  private void appendToNewFile(byte[] body) throws IOException {
    TrailFile fresh = TrailFile.create(directory, mode, randomName());
    file = fresh;
    try {
      appendTo(fresh, body);
    } catch (IOException e) {
      abandon(fresh, e);
      throw e;
    }
  }

  private void appendTo(TrailFile target, byte[] body) throws IOException {
    if (resumeRecord != null) {
      target.append(resumeRecord);
      resumeRecord = null;
    }
    target.append(body);
  }

  private void abandon(TrailFile failed, IOException failure) throws IOException {
    file = null;
    if (!failed.isEmpty()) {
      resumeRecord = failed.resumeRecord(failure);
    }
    try {
      failed.close();
    } catch (IOException e) {
      failure.addSuppressed(e);
    }
  }

  private void syncUntilClosed() {
    try {
      while (!closed.await(TrailFile.SYNC_INTERVAL.toMillis(), TimeUnit.MILLISECONDS)) {
        sync();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits for the disk outside the lock, so that statements do not. */
  private void sync() throws IOException {
    TrailFile current = file;
    if (current == null) {
      return;
    }
    try {
      current.sync();
    } catch (IOException e) {
      lock.lock();
      try {
        if (current.equals(file)) {
          abandon(current, e);
        }
      } finally {
        lock.unlock();
      }
    }
  }

  /** Stops the timer, and syncs the file unless that was just done. Closing again does nothing. */
  @Override
  public void close() throws IOException {
    TrailFile last;
    lock.lock();
    try {
      closed.countDown();
      last = file;
      file = null;
      if (last != null) {
        closedFile = last;
      }
    } finally {
      lock.unlock();
    }
    try {
      syncer.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    if (last != null) {
      last.close();
    }
  }

  private static String randomName() {
    return HexFormat.of().toHexDigits(RANDOM.nextLong());
  }
}
