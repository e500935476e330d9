package io.rowlatch.cli.output;

import io.rowlatch.tools.Cell;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Aligned columns for a person to read. It holds the rows until the end, to measure them. */
final class TablePrinter implements ResultPrinter {
  /** A longer value is printed whole, but the other rows are not padded to match it. */
  private static final int MAX_PADDED_WIDTH = 120;

  private static final String NULL = "NULL";
  private static final String GAP = "  ";

  private final PrintWriter out;
  private final List<List<Cell>> rows = new ArrayList<>();
  private List<Cell> header = List.of();

  TablePrinter(PrintWriter out) {
    this.out = out;
  }

  @Override
  public void labels(List<String> labels) {
    header = labels.stream().map(label -> Cell.text(Terminal.line(label))).toList();
  }

  @Override
  public void row(List<Cell> cells) {
    rows.add(cells.stream().map(cell -> new Cell(cell.kind(), shown(cell))).toList());
  }

  @Override
  public void end(boolean complete) {
    int[] widths = IntStream.range(0, header.size()).map(this::width).toArray();
    printLine(header, widths);
    printLine(Arrays.stream(widths).mapToObj(n -> Cell.text("-".repeat(n))).toList(), widths);
    rows.forEach(row -> printLine(row, widths));
    String count = rows.size() + (rows.size() == 1 ? " row" : " rows");
    out.println(complete ? "(" + count + ")" : "(cut off after " + count + ")");
  }

  private static String shown(Cell cell) {
    if (cell.kind() == Cell.Kind.NULL) {
      return NULL;
    }
    return cell.text().equals(NULL) ? "'NULL'" : Terminal.line(cell.text());
  }

  private int width(int column) {
    return Stream.concat(Stream.of(header), rows.stream())
        .mapToInt(row -> Terminal.width(row.get(column).text()))
        .reduce(1, (widest, width) -> Math.max(widest, Math.min(width, MAX_PADDED_WIDTH)));
  }

  private void printLine(List<Cell> cells, int[] widths) {
    var line = new StringJoiner(GAP);
    for (int column = 0; column < widths.length; column++) {
      Cell cell = cells.get(column);
      String padding = " ".repeat(Math.max(0, widths[column] - Terminal.width(cell.text())));
      if (cell.kind() == Cell.Kind.NUMBER) {
        line.add(padding + cell.text());
      } else {
        line.add(column == widths.length - 1 ? cell.text() : cell.text() + padding);
      }
    }
    out.println(line);
  }
}
