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

  /** How the real driver spells a value, where Java would spell it otherwise: f for false. */
  private final @Nullable String[] spellings;

  Row(Heading heading, @Nullable Object[] values) {
    this.heading = heading;
    this.values = values;
    spellings = new String[values.length];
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
          if (value != null && !(value instanceof String)) {
            row.spellings[index] = result.getString(index + 1);
          }
          boolean plain =
              value == null
                  || value instanceof String
                  || value instanceof Number
                  || value instanceof Boolean;
          row.values[index] = plain ? value : row.spellings[index];
        }
        rows.add(row);
      }
      return rows;
    }
  }

  Row copy() {
    Row copy = new Row(heading, values.clone());
    System.arraycopy(spellings, 0, copy.spellings, 0, spellings.length);
    return copy;
  }

  Heading heading() {
    return heading;
  }

  @Nullable Object get(int index) {
    return values[index];
  }

  @Nullable String text(int index) {
    return spellings[index] != null ? spellings[index] : Objects.toString(values[index], null);
  }

  @Nullable String text(String label) throws SQLException {
    return text(heading.indexOf(label));
  }

  void set(String label, @Nullable Object value) throws SQLException {
    int index = heading.indexOf(label);
    values[index] = value;
    spellings[index] = null;
  }
}
