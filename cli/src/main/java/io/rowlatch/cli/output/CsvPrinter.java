package io.rowlatch.cli.output;

import io.rowlatch.tools.Cell;
import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** RFC 4180 fields. Text is always quoted, so an empty field without quotes is NULL. */
final class CsvPrinter implements ResultPrinter {
  private static final Pattern FORMULA = Pattern.compile("[\\t\\r]|[\\s\\h]*+[=+\\-@＝＋－＠]");
  private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d++(\\.\\d++)?");

  private final PrintWriter out;
  private final boolean terminal;

  CsvPrinter(PrintWriter out, boolean terminal) {
    this.out = out;
    this.terminal = terminal;
  }

  @Override
  public void labels(List<String> labels) {
    row(labels.stream().map(Cell::text).toList());
  }

  @Override
  public void row(List<Cell> cells) {
    String line = cells.stream().map(CsvPrinter::field).collect(Collectors.joining(","));
    out.println(terminal ? Terminal.lines(line) : line);
  }

  /** CSV has no place for a remark; the exit code and standard error tell of a cut. */
  @Override
  public void end(boolean complete) {}

  private static String field(Cell cell) {
    String text = cell.text();
    if (cell.kind() != Cell.Kind.TEXT) {
      return text;
    }
    boolean formula = FORMULA.matcher(text).lookingAt() && !NEGATIVE_NUMBER.matcher(text).matches();
    return '"' + (formula ? "'" : "") + text.replace("\"", "\"\"") + '"';
  }
}
