package io.rowlatch.rewriter;

import io.rowlatch.testkit.Rows;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a statement tells its caller.
 *
 * @param rows null if it failed
 * @param error null if it did not
 */
public record Outcome(Rows rows, String error, List<String> warnings) {
  public static Outcome of(Connection connection, String sql) {
    try (Statement statement = connection.createStatement()) {
      Rows rows = Rows.of(statement.executeQuery(sql));
      List<String> warnings = new ArrayList<>();
      for (SQLWarning warning = statement.getWarnings();
          warning != null;
          warning = warning.getNextWarning()) {
        warnings.add(warning.getMessage());
      }
      return new Outcome(rows, null, warnings);
    } catch (SQLException e) {
      return new Outcome(null, e.getMessage(), List.of());
    }
  }
}
