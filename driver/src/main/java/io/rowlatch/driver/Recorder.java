package io.rowlatch.driver;

import io.rowlatch.audit.AuditEvent;
import io.rowlatch.audit.AuditTrail;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.identity.Identity;
import io.rowlatch.rewriter.QueryFacts;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** One connection's hand on the audit trail, which all connections to a directory share. */
final class Recorder {
  private static final Path DEFAULT_DIRECTORY = Path.of("rowlatch-audit");
  private static final Shared<Place, Trail> TRAILS = new Shared<>();

  private record Place(Path directory, Set<PosixFilePermission> mode) {}

  /**
   * @param announced the policies whose text this trail holds
   */
  private record Trail(AuditTrail records, Set<LoadedPolicy> announced) {}

  private final Place place;
  private final Trail trail;
  private final String database;
  private final String policyHash;

  private Recorder(Place place, String database, String policyHash) {
    this.place = place;
    this.database = database;
    this.policyHash = policyHash;
    trail = TRAILS.acquire(place, () -> openTrail(place));
  }

  static Recorder open(Optional<Path> chosen, LoadedPolicy loaded, String database) {
    Policy policy = loaded.policy();
    Path directory =
        chosen.orElse(Objects.requireNonNullElse(policy.auditDirectory(), DEFAULT_DIRECTORY));
    Place place = new Place(directory.toAbsolutePath().normalize(), policy.auditFileMode());
    Recorder recorder = new Recorder(place, database, policy.hash());
    try {
      recorder.announce(loaded);
      return recorder;
    } catch (IOException failure) {
      recorder.close();
      throw unwritable(place, failure);
    }
  }

  String newId() {
    return trail.records().newStatementId();
  }

  /** Returns only if the statement is on record. */
  void allowed(Admission admission, @Nullable Identity identity, String source)
      throws SQLException {
    QueryFacts facts = admission.rewritten().facts();
    List<String> tables = new ArrayList<>(facts.tables().size());
    facts.tables().forEach(table -> tables.add(table.toString()));
    List<AuditEvent.ColumnUse> columns = new ArrayList<>(facts.columns().size());
    for (QueryFacts.ColumnUse use : facts.columns()) {
      columns.add(new AuditEvent.ColumnUse(use.table().toString(), use.column(), use.masked()));
    }
    statement(
        admission.id(),
        admission.sql(),
        caller(identity, source),
        new AuditEvent.Allow(admission.rewritten().loggedSql(), tables, columns, facts.rules()));
  }

  /** A statement that is carried out in the client. */
  void setUp(String sql, Identity identity, String source) throws SQLException {
    String id = newId();
    statement(
        id,
        sql,
        caller(identity, source),
        new AuditEvent.Allow("", List.of(), List.of(), List.of()));
    result(id, 0, false, 0, null);
  }

  void denied(@Nullable String sql, @Nullable Identity identity, String source, Refusal refusal)
      throws SQLException {
    statement(
        newId(),
        Objects.requireNonNullElse(sql, ""),
        caller(identity, source),
        new AuditEvent.Deny(refusal.code().id(), String.valueOf(refusal.getMessage())));
  }

  /** The rows are already out, so a failure here can only be logged. */
  void result(String id, long rows, boolean truncated, long nanos, @Nullable String error) {
    try {
      trail
          .records()
          .append(new AuditEvent.Result(id, rows, truncated, Duration.ofNanos(nanos), error));
    } catch (IOException failure) {
      Log.warn(
          "The audit trail lacks the result of statement " + id + ": " + rows + " rows", failure);
    }
  }

  void close() {
    TRAILS.release(
        place,
        () -> {
          try {
            trail.records().close();
          } catch (IOException failure) {
            Log.warn("The audit trail in " + place.directory() + " did not close cleanly", failure);
          }
        });
  }

  private void statement(
      String id, String sql, AuditEvent.Caller caller, AuditEvent.Decision decision)
      throws SQLException {
    try {
      trail
          .records()
          .append(new AuditEvent.Statement(id, caller, database, policyHash, sql, decision));
    } catch (IOException | RuntimeException failure) {
      Log.warn("The audit trail in " + place.directory() + " cannot be written: " + failure);
      throw Errors.of(
          new Refusal(
              RefusalCode.AUDIT_UNAVAILABLE,
              "The statement could not be recorded, so it did not run.",
              "Tell the user that the audit trail needs attention; rewording will not help."));
    }
  }

  private void announce(LoadedPolicy loaded) throws IOException {
    synchronized (trail) {
      if (!trail.announced().contains(loaded)) {
        trail
            .records()
            .append(new AuditEvent.PolicyLoad(loaded.name(), policyHash, loaded.policy().text()));
        trail.announced().add(loaded);
      }
    }
  }

  private static AuditEvent.Caller caller(@Nullable Identity identity, String source) {
    return identity == null
        ? new AuditEvent.Caller(null, null, List.of(), source)
        : new AuditEvent.Caller(identity.subject(), identity.issuer(), identity.roles(), source);
  }

  private static Trail openTrail(Place place) {
    try {
      return new Trail(
          AuditTrail.open(place.directory(), place.mode()),
          Collections.newSetFromMap(new WeakHashMap<>()));
    } catch (IOException failure) {
      throw unwritable(place, failure);
    }
  }

  private static Refusal unwritable(Place place, IOException failure) {
    return new Refusal(
        RefusalCode.AUDIT_UNAVAILABLE,
        "The audit trail in " + place.directory() + " cannot be written (" + failure + ").",
        "Point rowlatch.auditDir or ROWLATCH_AUDIT_DIR at a directory that can be.");
  }
}
