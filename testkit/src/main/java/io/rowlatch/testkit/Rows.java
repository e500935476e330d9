package io.rowlatch.testkit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A whole result as text, so that two results compare with {@code equals}.
 *
 * @param types the engine's name for each column's type
 * @param rows each cell as the driver prints it; null for NULL, and hex for bytes
 */
public record Rows(List<String> labels, List<String> types, List<List<@Nullable String>> rows) {
  /** A floating-point sum depends on the order of its terms, so only these digits are kept. */
  private static final MathContext FLOAT_DIGITS = new MathContext(12);

  public static Rows of(Connection connection, String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      return of(statement.executeQuery(sql));
    }
  }

  /** Reads the result to its end, and closes it. */
  public static Rows of(ResultSet result) throws SQLException {
    try (result) {
      ResultSetMetaData columns = result.getMetaData();
      List<String> labels = new ArrayList<>();
      List<String> types = new ArrayList<>();
      for (int column = 1; column <= columns.getColumnCount(); column++) {
        labels.add(columns.getColumnLabel(column));
        types.add(columns.getColumnTypeName(column));
      }
      List<List<@Nullable String>> rows = new ArrayList<>();
      while (result.next()) {
        List<@Nullable String> row = new ArrayList<>();
        for (int column = 1; column <= labels.size(); column++) {
          row.add(text(result, column));
        }
        rows.add(row);
      }
      return new Rows(labels, types, rows);
    }
  }

  /** The same result in a fixed order, for statements with no ORDER BY. */
  public Rows sorted() {
    Comparator<List<@Nullable String>> order =
        (left, right) -> Arrays.compare(left.toArray(String[]::new), right.toArray(String[]::new));
    return new Rows(labels, types, rows.stream().sorted(order).toList());
  }

  /** Each row as {@code 1|Ann|NULL}, for short assertions. */
  public List<String> lines() {
    return rows.stream()
        .map(
            row ->
                row.stream()
                    .map(cell -> cell == null ? "NULL" : cell)
                    .collect(Collectors.joining("|")))
        .toList();
  }

  /** The cells of the first column with this label. */
  public List<@Nullable String> column(String label) {
    int index = labels.indexOf(label);
    if (index < 0) {
      throw new IllegalArgumentException("No column " + label + " among " + labels);
    }
    return rows.stream().<@Nullable String>map(row -> row.get(index)).toList();
  }

  private static @Nullable String text(ResultSet result, int column) throws SQLException {
    Object value = result.getObject(column);
    if (value instanceof byte[] bytes) {
      return HexFormat.of().formatHex(bytes);
    }
    if (value instanceof Double number && Double.isFinite(number)) {
      return new BigDecimal(number, FLOAT_DIGITS).stripTrailingZeros().toPlainString();
    }
    return result.getString(column);
  }
}
