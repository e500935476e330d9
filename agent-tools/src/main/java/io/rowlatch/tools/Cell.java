package io.rowlatch.tools;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One value of a result, as exact text. */
public record Cell(Kind kind, String text) {
  public enum Kind {
    NULL,
    NUMBER,
    BOOLEAN,
    TEXT
  }

  static final Cell NULL = new Cell(Kind.NULL, "");

  /** Floating-point numbers whose point lies further out than this keep their exponent. */
  private static final int MAX_PLAIN_SCALE = 20;

  private static final Set<Integer> TEMPORAL_TYPES =
      Set.of(
          Types.DATE,
          Types.TIME,
          Types.TIMESTAMP,
          Types.TIME_WITH_TIMEZONE,
          Types.TIMESTAMP_WITH_TIMEZONE);

  public static Cell text(@Nullable String text) {
    return text == null ? NULL : new Cell(Kind.TEXT, text);
  }

  /** Reads the row that the result is on. */
  public static List<Cell> readRow(ResultSet result) throws SQLException {
    ResultSetMetaData columns = result.getMetaData();
    List<Cell> cells = new ArrayList<>();
    for (int column = 1; column <= columns.getColumnCount(); column++) {
      cells.add(
          read(result, column, columns.getColumnType(column), columns.getColumnTypeName(column)));
    }
    return cells;
  }

  private static Cell read(ResultSet result, int column, int type, String typeName)
      throws SQLException {
    // Drivers would make a date of a year, a double of money, and shift or refuse some times.
    if (typeName.equalsIgnoreCase("year")) {
      int year = result.getInt(column);
      return result.wasNull() ? NULL : new Cell(Kind.NUMBER, Integer.toString(year));
    }
    if (TEMPORAL_TYPES.contains(type) || typeName.equalsIgnoreCase("money")) {
      return text(result.getString(column));
    }
    Object value = result.getObject(column);
    if (value instanceof Number number) {
      return number(number);
    }
    if (value instanceof byte[] bytes) {
      return text("0x" + HexFormat.of().formatHex(bytes));
    }
    String text = value == null ? null : result.getString(column);
    if (value instanceof Boolean truth && text != null) {
      // Drivers call a one-digit integer column boolean, even where it holds 2.
      return text.matches("-?\\d+")
          ? new Cell(Kind.NUMBER, text)
          : new Cell(Kind.BOOLEAN, truth.toString());
    }
    return text(text);
  }

  private static Cell number(Number number) {
    boolean floating = number instanceof Double || number instanceof Float;
    if (floating && !Double.isFinite(number.doubleValue())) {
      return text(number.toString());
    }
    var exact = new BigDecimal(number.toString());
    boolean plain = !floating || Math.abs(exact.scale()) <= MAX_PLAIN_SCALE;
    return new Cell(Kind.NUMBER, plain ? exact.toPlainString() : exact.toString());
  }
}
