package io.rowlatch.driver;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One row of the real driver's metadata, copied so that it can be checked and amended. */
final class Row {
  private final Heading heading;
  private final @Nullable Object[] values;

  Row(Heading heading, @Nullable Object[] values) {
    this.heading = heading;
    this.values = values;
  }

  /** Reads and closes the result. */
  static List<Row> allOf(ResultSet result) throws SQLException {
    try (result) {
      List<Row> rows = new ArrayList<>();
      Heading heading = null;
      while (result.next()) {
        if (heading == null) {
          heading = Heading.of(result.getMetaData());
        }
        Row row = new Row(heading, new Object[heading.size()]);
        for (int index = 0; index < heading.size(); index++) {
          Object value = result.getObject(index + 1);
          boolean plain = value == null || value instanceof Number || value instanceof Boolean;
          row.values[index] = plain ? value : result.getString(index + 1);
        }
        rows.add(row);
      }
      return rows;
    }
  }

  Heading heading() {
    return heading;
  }

  @Nullable Object get(int index) {
    return values[index];
  }

  @Nullable String text(String label) throws SQLException {
    return Objects.toString(values[heading.indexOf(label)], null);
  }

  void set(String label, @Nullable Object value) throws SQLException {
    values[heading.indexOf(label)] = value;
  }
}
