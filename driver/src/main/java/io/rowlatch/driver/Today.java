package io.rowlatch.driver;

import io.rowlatch.hints.Hints;
import io.rowlatch.hints.TimeAnchor;
import io.rowlatch.policy.Limits;
import io.rowlatch.policy.Location;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.SqlText;
import io.rowlatch.rewriter.Rewritten;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the time anchor's day. */
final class Today {
  private static final RowCap ONE_ROW = new RowCap(1, false, true);

  private Today() {}

  /** Null if the DBA's query gives no date; the clock never stands in for it. */
  static @Nullable LocalDate of(Session session, Definitions definitions) {
    Hints hints = definitions.hints();
    TimeAnchor anchor = hints.anchor();
    SqlText written = anchor.query();
    Rewritten query = hints.anchorQuery();
    if (written == null) {
      return anchor.today(session.clock());
    }
    if (query == null) {
      return null;
    }
    Admission admission =
        new Admission(
            session.recorder().newId(),
            written.sql(),
            query,
            ONE_ROW,
            new ByteCap(Limits.DEFAULT.maxBytes()),
            Quota.NONE,
            definitions.policy().policy().longestTimeout(),
            definitions);
    return session
        .catalog()
        .anchorDay(definitions, () -> ask(session, admission, anchor, written.location()));
  }

  private static Optional<LocalDate> ask(
      Session session, Admission admission, TimeAnchor anchor, Location location) {
    String problem = "it gives no date, timestamp or ISO text";
    try {
      session.recorder().allowed(admission, null, "time-anchor");
      Optional<LocalDate> day =
          session.aside(connection -> run(session, connection, admission)).flatMap(anchor::dayOf);
      if (day.isPresent()) {
        return day;
      }
    } catch (SQLException failure) {
      problem = String.valueOf(failure.getMessage());
    }
    Log.warn(new Problem(location, "The time anchor is left out: " + problem).toString());
    return Optional.empty();
  }

  private static Optional<String> run(Session session, Connection connection, Admission admission)
      throws SQLException {
    Execution execution = new Execution(session, connection, admission, null);
    Optional<String> value =
        execution.step(
            sql -> {
              try (Statement statement = execution.using(connection.createStatement())) {
                statement.setEscapeProcessing(false);
                statement.setMaxRows(1);
                try (ResultSet result = statement.executeQuery(sql)) {
                  return Optional.ofNullable(result.next() ? result.getString(1) : null);
                }
              }
            },
            admission.rewritten().sql());
    execution.finish(value.isPresent() ? 1 : 0, false);
    return value;
  }
}
