package io.rowlatch.audit;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that happened. The trail adds the time and the chain's fields. */
public sealed interface AuditEvent {
  /**
   * A statement, before it reaches the database.
   *
   * @param id from {@link AuditTrail#newStatementId}
   * @param database which database, with no password in it
   */
  record Statement(
      String id, Caller caller, String database, String policyHash, String sql, Decision decision)
      implements AuditEvent {}

  /**
   * How an allowed statement ended.
   *
   * @param id its statement's
   * @param rows how many reached the caller
   */
  record Result(String id, long rows, boolean truncated, Duration duration, @Nullable String error)
      implements AuditEvent {}

  /**
   * A policy that came into force.
   *
   * @param source the file's name
   * @param files the hash of each file that it names, such as the glossary
   */
  record PolicyLoad(String source, String hash, String text, Map<String, String> files)
      implements AuditEvent {}

  /**
   * An edit that did not come into force.
   *
   * @param keptHash that of the policy which stays
   */
  record PolicyRejection(String source, String keptHash, String error) implements AuditEvent {}

  /**
   * Who asked.
   *
   * @param source where the identity came from, such as {@code scope}; never the token itself
   */
  record Caller(
      @Nullable String subject, @Nullable String issuer, Collection<String> roles, String source) {}

  /** Whether a statement may run. */
  sealed interface Decision {}

  /** The statement goes to the database as {@code executedSql}. */
  record Allow(String executedSql, List<String> tables, List<ColumnUse> columns, List<String> rules)
      implements Decision {}

  /** The statement is refused, with the code and message that the caller gets. */
  record Deny(String code, String message) implements Decision {}

  /** A base column that a statement touches. */
  record ColumnUse(String table, String column, boolean masked) {}
}
