package io.rowlatch.driver;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rowlatch.audit.AuditEvent;
import io.rowlatch.audit.AuditTrail;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;

/** This process's audit trails: one for each directory, open while a connection uses it. */
final class Trails {
  private static final int MAX_CLOSED = 64;
  private static final Shared<Place, Trail> OPEN = new Shared<>();

  /** Lets the next connection go on with the same file and chain. */
  private static final Cache<Place, Trail> CLOSED =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(MAX_CLOSED).build();

  record Place(Path directory, Set<PosixFilePermission> mode) {
    Refusal unwritable(IOException failure) {
      return new Refusal(
          RefusalCode.AUDIT_UNAVAILABLE,
          "The audit trail in " + directory + " cannot be written (" + failure + ").",
          "Point rowlatch.auditDir or ROWLATCH_AUDIT_DIR at a directory that can be.");
    }
  }

  /**
   * @param announced the policies and rejections that this trail holds a record of
   */
  record Trail(Place place, AuditTrail records, Set<Object> announced) {
    /** Writes the event unless some connection already has. */
    synchronized void announce(Object topic, Supplier<AuditEvent> event) throws IOException {
      if (!announced.contains(topic)) {
        records.append(event.get());
        announced.add(topic);
      }
    }
  }

  private Trails() {}

  static Trail acquire(Place place) {
    return OPEN.acquire(place, () -> open(place));
  }

  static void release(Trail trail) {
    OPEN.release(
        trail.place(),
        () -> {
          try {
            trail.records().close();
            CLOSED.put(trail.place(), trail);
          } catch (IOException failure) {
            Log.warn(
                "The audit trail in " + trail.place().directory() + " did not close cleanly",
                failure);
          }
        });
  }

  private static Trail open(Place place) {
    Trail closed = CLOSED.asMap().remove(place);
    try {
      AuditTrail records =
          closed == null
              ? AuditTrail.open(place.directory(), place.mode())
              : closed.records().reopen();
      return new Trail(
          place,
          records,
          closed != null && records.isContinuing()
              ? closed.announced()
              : Collections.newSetFromMap(new WeakHashMap<>()));
    } catch (IOException failure) {
      throw place.unwritable(failure);
    }
  }
}
