package io.rowlatch.rewriter.dialect;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;

/** Puts back something that was changed on a borrowed connection. */
public interface Restore {
  void run() throws SQLException;

  static Restore bySql(Connection connection, String sql) {
    return () -> {
      try (Statement statement = connection.createStatement()) {
        statement.execute(sql);
      }
    };
  }
}
