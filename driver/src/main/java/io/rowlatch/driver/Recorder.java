package io.rowlatch.driver;

import io.rowlatch.audit.AuditEvent;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.identity.Identity;
import io.rowlatch.rewriter.QueryFacts;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One connection's hand on the audit trail, which all connections to a directory share. */
final class Recorder {
  private static final Path DEFAULT_DIRECTORY = Path.of("rowlatch-audit");

  /** The policy that this connection last saw in force, and the trail that it leads to. */
  private record Following(LoadedPolicy policy, Trails.Trail trail) {}

  private final Optional<Path> chosenDirectory;
  private final String database;

  /** A reload may name another directory, while a statement is still writing to the old one. */
  private final Map<Trails.Place, Trails.Trail> held = new HashMap<>();

  private volatile @Nullable Following following;
  private boolean closed;

  /** It records nothing until it {@linkplain #follow follows} a policy. */
  Recorder(Optional<Path> chosenDirectory, String database) {
    this.chosenDirectory = chosenDirectory;
    this.database = database;
  }

  /**
   * Makes sure that the trail holds this policy's text.
   *
   * @throws Refusal if it cannot be written
   */
  void follow(LoadedPolicy loaded) {
    Following known = following;
    if (known == null || !known.policy().equals(loaded)) {
      Trails.Trail trail = trailFor(loaded);
      try {
        trail.announce(loaded, () -> recordOf(loaded));
      } catch (IOException failure) {
        throw trail.place().unwritable(failure);
      }
      following = new Following(loaded, trail);
    }
  }

  /** Throws a {@link Refusal} if this policy names a directory that cannot be written. */
  void prepareFor(LoadedPolicy loaded) {
    if (chosenDirectory.isEmpty()) {
      trailFor(loaded);
    }
  }

  LoadedPolicy policy() {
    return Objects.requireNonNull(following).policy();
  }

  /** Records an edit that did not come into force. */
  void rejected(Refusal fault, LoadedPolicy kept) {
    try {
      trail()
          .announce(
              fault,
              () ->
                  new AuditEvent.PolicyRejection(
                      kept.name(), kept.policy().hash(), fault.explanation()));
    } catch (IOException failure) {
      Log.warn("The audit trail lacks the record of a rejected edit", failure);
    }
  }

  String newId() {
    return trail().records().newStatementId();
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
        admission.definitions().policy(),
        admission.sql(),
        caller(identity, source),
        new AuditEvent.Allow(admission.rewritten().loggedSql(), tables, columns, facts.rules()));
  }

  /** A statement that is carried out in the client. */
  void setUp(String sql, Identity identity, String source) throws SQLException {
    String id = newId();
    statement(
        id,
        policy(),
        sql,
        caller(identity, source),
        new AuditEvent.Allow("", List.of(), List.of(), List.of()));
    result(id, 0, false, 0, null);
  }

  void denied(@Nullable String sql, @Nullable Identity identity, String source, Refusal refusal)
      throws SQLException {
    statement(
        newId(),
        policy(),
        Objects.requireNonNullElse(sql, ""),
        caller(identity, source),
        new AuditEvent.Deny(refusal.code().id(), String.valueOf(refusal.getMessage())));
  }

  /** The rows are already out, so a failure here can only be logged. */
  void result(String id, long rows, boolean truncated, long nanos, @Nullable String error) {
    try {
      trail()
          .records()
          .append(new AuditEvent.Result(id, rows, truncated, Duration.ofNanos(nanos), error));
    } catch (IOException failure) {
      Log.warn(
          "The audit trail lacks the result of statement " + id + ": " + rows + " rows", failure);
    }
  }

  synchronized void close() {
    closed = true;
    held.values().forEach(Trails::release);
    held.clear();
  }

  private Trails.Trail trail() {
    return Objects.requireNonNull(following).trail();
  }

  private synchronized Trails.Trail trailFor(LoadedPolicy loaded) {
    Policy policy = loaded.policy();
    Path directory =
        chosenDirectory.orElse(
            Objects.requireNonNullElse(policy.auditDirectory(), DEFAULT_DIRECTORY));
    Trails.Place place =
        new Trails.Place(directory.toAbsolutePath().normalize(), policy.auditFileMode());
    if (closed) {
      throw new IllegalStateException("The connection is closed");
    }
    return held.computeIfAbsent(place, Trails::acquire);
  }

  private void statement(
      String id,
      LoadedPolicy loaded,
      String sql,
      AuditEvent.Caller caller,
      AuditEvent.Decision decision)
      throws SQLException {
    try {
      trail()
          .records()
          .append(
              new AuditEvent.Statement(
                  id, caller, database, loaded.policy().hash(), sql, decision));
    } catch (IOException | RuntimeException failure) {
      Log.warn(
          "The audit trail in " + trail().place().directory() + " cannot be written: " + failure);
      throw Errors.of(
          new Refusal(
              RefusalCode.AUDIT_UNAVAILABLE,
              "The statement could not be recorded, so it did not run.",
              "Tell the user that the audit trail needs attention; rewording will not help."));
    }
  }

  private static AuditEvent recordOf(LoadedPolicy loaded) {
    Map<String, String> named = loaded.files().hashes();
    named.remove(loaded.name());
    Policy policy = loaded.policy();
    return new AuditEvent.PolicyLoad(loaded.name(), policy.hash(), policy.text(), named);
  }

  private static AuditEvent.Caller caller(@Nullable Identity identity, String source) {
    return identity == null
        ? new AuditEvent.Caller(null, null, List.of(), source)
        : new AuditEvent.Caller(identity.subject(), identity.issuer(), identity.roles(), source);
  }
}
