package io.rowlatch.driver;

import io.rowlatch.policy.Limits;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.identity.Identity;
import io.rowlatch.rewriter.Request;
import io.rowlatch.rewriter.Rewritten;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one way to the database: who is asking, may they, and is it on record? */
final class Gate {
  private final Session session;

  /**
   * A caller's statement.
   *
   * @param parameters as {@link Request} takes them
   * @param maxRows the caller's own limit, or 0
   * @param timeoutSeconds the caller's own limit, or 0
   */
  record Call(
      String sql, @Nullable List<@Nullable Object> parameters, long maxRows, int timeoutSeconds) {}

  Gate(Session session) {
    this.session = session;
  }

  Admission admit(Call call) throws SQLException {
    TokenSource source = session.tokenSource().orScope();
    Identity identity = null;
    Admission admission;
    try {
      // One policy says who is asking and what they may do, even while it is being replaced.
      Definitions definitions = session.definitions();
      identity = source.identityUnder(definitions.policy());
      try {
        admission = decide(call, identity, definitions);
      } catch (Refusal refusal) {
        definitions = fresherThan(definitions, refusal);
        identity = source.identityUnder(definitions.policy());
        admission = decide(call, identity, definitions);
      }
      session.keepServerTimeout(definitions.policy());
    } catch (RuntimeException | StackOverflowError failure) {
      throw deny(call.sql(), identity, source, failure);
    } catch (SQLException databaseFailure) {
      Refusal reason =
          new Refusal(
              RefusalCode.CONNECTION,
              "The database failed before the statement could be sent.",
              "Try again.");
      session.recorder().denied(call.sql(), identityIfAny(source), source.name(), reason);
      // The real driver's error tells a pool whether the connection is lost.
      throw databaseFailure;
    }
    session.recorder().allowed(admission, identity, source.name());
    return admission;
  }

  /** For a statement about the session, which reads nothing and is never sent. */
  void admitSetUp(String sql) throws SQLException {
    TokenSource source = session.tokenSource().orScope();
    Identity identity;
    try {
      identity = source.identityUnder(session.definitions().policy());
    } catch (RuntimeException badToken) {
      throw deny(sql, null, source, badToken);
    }
    session.recorder().setUp(sql, identity, source.name());
  }

  /** Preparing needs no identity, and refuses only text that cannot be read at all. */
  int countParameters(String sql) throws SQLException {
    try {
      return session.definitions().rewriter().countParameters(sql);
    } catch (RuntimeException failure) {
      throw refuse(sql, failure);
    }
  }

  /** Records a refusal that holds whoever is asking, and returns it for the caller to throw. */
  SQLException refuse(String sql, RuntimeException reason) throws SQLException {
    TokenSource source = session.tokenSource().orScope();
    return deny(sql, identityIfAny(source), source, reason);
  }

  private @Nullable Identity identityIfAny(TokenSource source) {
    try {
      return session.authenticate(source);
    } catch (RuntimeException badToken) {
      return null;
    }
  }

  private SQLException deny(
      String sql, @Nullable Identity identity, TokenSource source, Throwable reason)
      throws SQLException {
    Refusal refusal = Errors.asRefusal(reason, RefusalCode.UNSUPPORTED_SQL);
    session.recorder().denied(sql, identity, source.name(), refusal);
    return Errors.logged(refusal);
  }

  /** A name that is missing, or denied, may belong to a table made since the catalog was read. */
  private Definitions fresherThan(Definitions definitions, Refusal refusal) throws SQLException {
    RefusalCode code = refusal.code();
    if (code != RefusalCode.UNKNOWN_RELATION
        && code != RefusalCode.UNKNOWN_COLUMN
        && code != RefusalCode.POLICY) {
      throw refusal;
    }
    Definitions fresh = session.definitionsAfterMiss();
    if (fresh.equals(definitions)) {
      throw refusal;
    }
    return fresh;
  }

  private Admission decide(Call call, Identity identity, Definitions definitions) {
    Limits limits = definitions.policy().policy().limitsFor(identity.roles());
    RowCap cap = RowCap.of(limits, call.maxRows());
    Rewritten rewritten =
        definitions
            .rewriter()
            .rewrite(
                new Request(
                    session.names().withAnswers(call.sql(), call.parameters()),
                    identity.roles(),
                    identity,
                    session.names().path().schemas(),
                    call.parameters(),
                    cap.rowsToAskFor(),
                    new CallerKnowledge(session, definitions, identity)));
    Duration timeout =
        call.timeoutSeconds() > 0 && call.timeoutSeconds() <= limits.timeout().toSeconds()
            ? Duration.ofSeconds(call.timeoutSeconds())
            : limits.timeout();
    // A pool's test query must not use up a quota, nor fail at one.
    Quota quota =
        rewritten.facts().tables().isEmpty()
            ? Quota.NONE
            : Quota.of(definitions.policy(), identity, limits);
    quota.takeStatement();
    return new Admission(
        session.recorder().newId(),
        call.sql(),
        rewritten,
        cap,
        new ByteCap(limits.maxBytes()),
        quota,
        timeout,
        definitions);
  }
}
