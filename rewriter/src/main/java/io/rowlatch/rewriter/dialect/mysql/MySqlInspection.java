package io.rowlatch.rewriter.dialect.mysql;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.Restore;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.util.HexFormat;

/**
 * Checks a connection whose properties are unknown. Connector/J finds placeholders, and quotes and
 * encodes values, by what it saw at connect; an application may have changed the session since.
 */
final class MySqlInspection {
  private static final String SAMPLE = "\\'\"é漢";

  private MySqlInspection() {}

  static Restore run(Connection connection, MySqlSyntax syntax) throws SQLException {
    String readOnly = syntax.mariaDb() ? "tx_read_only" : "transaction_read_only";
    String timeLimit = syntax.mariaDb() ? "max_statement_time" : "max_execution_time";
    // Under the other rule for backslashes, this string would swallow the placeholder.
    String backslash = syntax.backslashEscapes() ? "'\\''" : "'\\'";
    String sql =
        "SELECT @@session.%s, @@session.%s, @@session.sql_select_limit > %d, %s, HEX(?) LIMIT 1"
            .formatted(readOnly, timeLimit, Integer.MAX_VALUE, backslash);
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      if (statement.getParameterMetaData().getParameterCount() != 1) {
        throw outOfStep();
      }
      statement.setString(1, SAMPLE);
      try (ResultSet row = statement.executeQuery()) {
        String sent = HexFormat.of().formatHex(SAMPLE.getBytes(StandardCharsets.UTF_8));
        if (!row.next() || !sent.equalsIgnoreCase(row.getString(5))) {
          throw outOfStep();
        }
        if (!row.getBoolean(3)) {
          throw new Refusal(
              RefusalCode.CONNECTION,
              "The DataSource's connections cut results short without saying so.",
              "Take maxRows and sql_select_limit out of its settings.");
        }
        return Restore.bySql(
            connection,
            "SET SESSION %s = %d, SESSION %s = %s"
                .formatted(
                    readOnly, row.getInt(1), timeLimit, row.getBigDecimal(2).toPlainString()));
      }
    } catch (SQLSyntaxErrorException misquoted) {
      throw outOfStep();
    }
  }

  private static Refusal outOfStep() {
    return new Refusal(
        RefusalCode.CONNECTION,
        "The DataSource's driver and its session disagree on how strings are written.",
        "Use characterEncoding=UTF-8, and set sql_mode in sessionVariables, not by a statement.");
  }
}
