package io.rowlatch.tools;

import io.rowlatch.driver.CallerView;
import io.rowlatch.hints.VisibleTable;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.ColumnType.Family;
import io.rowlatch.rewriter.dialect.SqlWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Small looks at the data. Each is one statement through the guard as the connection's caller, so
 * it is filtered, masked, capped and recorded like any other. On top of that, what looks like a
 * phone number, email, card or identity number or password is masked, and long values are cut.
 *
 * <p>Names may come from a model: they are looked up, and reach SQL only in quotes.
 */
public final class Probes {
  /** Longer values end in an ellipsis. */
  public static final int MAX_VALUE_CHARS = 200;

  /** More is read than is shown, so that a cut does not hide what a value's end looks like. */
  private static final int READ_CHARS = 3 * MAX_VALUE_CHARS;

  private static final MathContext MEAN_DIGITS = new MathContext(15);
  private static final Set<Family> NUMBERS = Set.of(Family.INTEGER, Family.DECIMAL, Family.FLOAT);

  /** A value, and the number of rows that hold it. */
  public record Count(Cell value, long rows) {}

  /**
   * A column's commonest values, most frequent first.
   *
   * @param total how many different values there are, with NULL as one
   * @param masked whether any that is listed is a stand-in
   */
  public record Values(
      String table, String column, List<Count> counts, long total, boolean masked) {
    /** Whether the column holds values that are not listed. */
    public boolean hasMore() {
      return total > counts.size();
    }
  }

  /**
   * Some of a table's rows, in no particular order.
   *
   * @param masked the columns in which any value is a stand-in
   */
  public record Sample(
      String table, List<String> columns, List<List<Cell>> rows, List<String> masked) {}

  /**
   * A column's statistics. The last three are null if the type has none, or no row has a value.
   *
   * @param distinct not counting NULL
   * @param masked whether they are, or are worked out from, stand-ins
   */
  public record Statistics(
      String table,
      String column,
      long rows,
      long nulls,
      long distinct,
      boolean masked,
      @Nullable Cell min,
      @Nullable Cell max,
      @Nullable BigDecimal mean) {}

  private final Connection connection;

  /** Takes a Rowlatch connection, or a pool's wrapper around one, and leaves it open. */
  public Probes(Connection connection) {
    this.connection = connection;
  }

  /** Lists no more than {@code limit} values, nor more than the caller's row cap. */
  public Values values(String table, String column, int limit) throws SQLException {
    checkLimit(limit);
    Target target = find(table, column);
    Column probed = target.column();
    SqlWriter writer = target.view().writer();
    String name = writer.name(probed.name());
    List<List<Cell>> rows =
        run(
            "SELECT %s, count(*), count(*) OVER () FROM %s GROUP BY %s ORDER BY 2 DESC, 1 LIMIT %s"
                .formatted(
                    writer.startOf(name, probed.type(), READ_CHARS),
                    target.tableSql(),
                    writer.groupable(name, probed.type()),
                    target.capped(limit)));
    Display display = new Display(target.table(), probed);
    List<Count> counts =
        rows.stream().map(row -> new Count(display.of(row.get(0)), whole(row.get(1)))).toList();
    long total = rows.isEmpty() ? 0 : whole(rows.get(0).get(2));
    return new Values(target.tableName(), probed.name(), counts, total, display.masked);
  }

  /** Gives no more than {@code limit} rows, nor more than the caller's row cap. */
  public Sample sample(String table, int limit) throws SQLException {
    checkLimit(limit);
    Target target = find(table, null);
    SqlWriter writer = target.view().writer();
    List<Column> columns = target.table().columns().stream().filter(Column::inStar).toList();
    String items =
        columns.stream()
            .map(column -> writer.startOf(writer.name(column.name()), column.type(), READ_CHARS))
            .collect(Collectors.joining(", "));
    List<Display> displays =
        columns.stream().map(column -> new Display(target.table(), column)).toList();
    List<List<Cell>> rows = new ArrayList<>();
    for (List<Cell> row :
        run(
            "SELECT %s FROM %s LIMIT %s"
                .formatted(
                    columns.isEmpty() ? "*" : items, target.tableSql(), target.capped(limit)))) {
      rows.add(
          IntStream.range(0, row.size()).mapToObj(i -> displays.get(i).of(row.get(i))).toList());
    }
    return new Sample(
        target.tableName(),
        columns.stream().map(Column::name).toList(),
        List.copyOf(rows),
        displays.stream().filter(display -> display.masked).map(display -> display.name).toList());
  }

  /** Reads every row that the caller may see. */
  public Statistics statistics(String table, String column) throws SQLException {
    Target target = find(table, column);
    Column probed = target.column();
    ColumnType type = probed.type();
    SqlWriter writer = target.view().writer();
    String name = writer.name(probed.name());
    Function<String, String> extreme =
        function ->
            writer.isOrdered(type)
                ? writer.startOf(function + "(" + name + ")", type, READ_CHARS)
                : "NULL";
    List<Cell> row =
        run("SELECT count(*), count(%s), count(DISTINCT %s), %s, %s, %s FROM %s"
                .formatted(
                    name,
                    writer.groupable(name, type),
                    extreme.apply("min"),
                    extreme.apply("max"),
                    NUMBERS.contains(type.family()) ? "avg(" + name + ")" : "NULL",
                    target.tableSql()))
            .get(0);
    Display display = new Display(target.table(), probed);
    Cell min = display.of(row.get(3));
    Cell max = display.of(row.get(4));
    // The mean of one phone number is that number.
    boolean hasMean = row.get(5).kind() == Cell.Kind.NUMBER && !display.masked;
    return new Statistics(
        target.tableName(),
        probed.name(),
        whole(row.get(0)),
        whole(row.get(0)) - whole(row.get(1)),
        whole(row.get(2)),
        display.masked,
        min.kind() == Cell.Kind.NULL ? null : min,
        max.kind() == Cell.Kind.NULL ? null : max,
        hasMean ? plain(new BigDecimal(row.get(5).text(), MEAN_DIGITS)) : null);
  }

  /**
   * A name that is not found goes to the guard, which records the attempt and words the refusal. If
   * the guard knows it after all, the catalog has just been read again.
   */
  private Target find(String table, @Nullable String column) throws SQLException {
    CallerView view = CallerView.of(connection);
    Optional<Target> target = Target.find(view, table, column);
    if (target.isPresent()) {
      return target.get();
    }
    run(Target.queryNaming(view, table, column));
    RefusalCode code = column == null ? RefusalCode.UNKNOWN_RELATION : RefusalCode.UNKNOWN_COLUMN;
    Refusal refusal =
        new Refusal(
            code, "Only the listed tables and columns can be probed.", "Run a SELECT instead.");
    return Target.find(CallerView.of(connection), table, column)
        .orElseThrow(() -> new SQLException(refusal.getMessage(), code.sqlState()));
  }

  private List<List<Cell>> run(String sql) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(sql)) {
      List<List<Cell>> rows = new ArrayList<>();
      while (result.next()) {
        rows.add(Cell.readRow(result));
      }
      // A limit on bytes can leave no row at all, which must not pass for an empty table.
      SQLWarning cutOff = CutOff.warningOf(statement).orElse(null);
      if (cutOff != null && rows.isEmpty()) {
        throw new SQLException(cutOff.getMessage(), cutOff.getSQLState());
      }
      return rows;
    }
  }

  private static void checkLimit(int limit) {
    if (limit < 1) {
      throw new IllegalArgumentException("The limit is " + limit + "; it must be 1 or more.");
    }
  }

  private static long whole(Cell cell) {
    return Long.parseLong(cell.text());
  }

  private static BigDecimal plain(BigDecimal number) {
    BigDecimal stripped = number.stripTrailingZeros();
    return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
  }

  /** Shows one column's values, and remembers whether any was a stand-in. */
  private static final class Display {
    private final String name;
    private final SensitiveValues sensitive;
    private boolean masked;

    Display(VisibleTable table, Column column) {
      name = column.name();
      sensitive = new SensitiveValues(name, column.type().family());
      masked = table.isMasked(name);
    }

    Cell of(Cell value) {
      Cell safe = sensitive.mask(value);
      masked |= !safe.equals(value);
      String text = safe.text();
      int length = text.codePointCount(0, text.length());
      // Masks shorten a text, and must not bring into view what the database cut in two.
      boolean wasCut = value.text().length() >= READ_CHARS && !text.equals(SensitiveValues.HIDDEN);
      int kept = Math.min(MAX_VALUE_CHARS, wasCut ? length / 2 : length);
      return kept == length || safe.kind() != Cell.Kind.TEXT
          ? safe
          : Cell.text(text.substring(0, text.offsetByCodePoints(0, kept)) + "…");
    }
  }
}
