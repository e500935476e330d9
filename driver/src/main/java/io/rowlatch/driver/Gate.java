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
      identity = session.authenticate(source);
      admission = decideOnFreshNames(call, identity);
    } catch (RuntimeException | StackOverflowError failure) {
      throw deny(call.sql(), identity, source, failure);
    } catch (SQLException catalogUnreadable) {
      Refusal reason =
          new Refusal(RefusalCode.CONNECTION, "The catalog could not be read.", "Try again.");
      session.recorder().denied(call.sql(), identity, source.name(), reason);
      // The real driver's error tells a pool whether the connection is lost.
      throw catalogUnreadable;
    }
    session.recorder().allowed(admission, identity, source.name());
    return admission;
  }

  /** For a statement about the session, which reads nothing and is never sent. */
  void admitSetUp(String sql) throws SQLException {
    TokenSource source = session.tokenSource().orScope();
    Identity identity;
    try {
      identity = session.authenticate(source);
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
    try {
      return deny(sql, session.authenticate(source), source, reason);
    } catch (RuntimeException badToken) {
      return deny(sql, null, source, reason);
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
  private Admission decideOnFreshNames(Call call, Identity identity) throws SQLException {
    Definitions definitions = session.definitions();
    try {
      return decide(call, identity, definitions);
    } catch (Refusal refusal) {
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
      return decide(call, identity, fresh);
    }
  }

  private Admission decide(Call call, Identity identity, Definitions definitions) {
    Limits limits = session.policy().limitsFor(identity.roles());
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
    return new Admission(
        session.recorder().newId(), call.sql(), rewritten, cap, timeout, definitions);
  }
}
