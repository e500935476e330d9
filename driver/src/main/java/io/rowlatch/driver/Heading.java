package io.rowlatch.driver;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.sql.rowset.RowSetMetaDataImpl;
import org.jspecify.annotations.Nullable;

/** The columns of a {@link MemoryResultSet}. */
final class Heading {
  private record Field(String label, int type, @Nullable String typeName) {}

  private final List<Field> fields;
  private final Map<String, Integer> indexes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** Spares most look-ups the comparisons that ignore case. */
  private final Map<String, Integer> asSpelt = new HashMap<>();

  private Heading(List<Field> fields) {
    this.fields = fields;
    for (int index = 0; index < fields.size(); index++) {
      indexes.putIfAbsent(fields.get(index).label(), index);
    }
    asSpelt.putAll(indexes);
  }

  /** Takes labels with spaces between them; a # marks a number. */
  static Heading of(String labels) {
    return new Heading(
        Arrays.stream(labels.strip().split("\\s+"))
            .map(
                label ->
                    label.startsWith("#")
                        ? new Field(label.substring(1), Types.INTEGER, "INTEGER")
                        : new Field(label, Types.VARCHAR, "VARCHAR"))
            .toList());
  }

  static Heading of(ResultSetMetaData real) throws SQLException {
    List<Field> fields = new ArrayList<>();
    for (int column = 1; column <= real.getColumnCount(); column++) {
      fields.add(
          new Field(
              real.getColumnLabel(column),
              real.getColumnType(column),
              real.getColumnTypeName(column)));
    }
    return new Heading(fields);
  }

  int size() {
    return fields.size();
  }

  int indexOf(String label) throws SQLException {
    Integer index = asSpelt.get(label);
    if (index == null) {
      index = indexes.get(label);
    }
    if (index == null) {
      throw Errors.invalidArgument("The result has no column " + label + ".");
    }
    return index;
  }

  ResultSetMetaData toMetaData() throws SQLException {
    RowSetMetaDataImpl metaData = new RowSetMetaDataImpl();
    if (!fields.isEmpty()) {
      metaData.setColumnCount(fields.size());
    }
    for (int column = 1; column <= fields.size(); column++) {
      Field field = fields.get(column - 1);
      metaData.setColumnName(column, field.label());
      metaData.setColumnLabel(column, field.label());
      metaData.setColumnType(column, field.type());
      metaData.setColumnTypeName(column, field.typeName());
      metaData.setNullable(column, ResultSetMetaData.columnNullable);
    }
    return new ForwardingResultSetMetaData(metaData);
  }
}
