package io.rowlatch.cli.output;

import io.rowlatch.tools.Cell;
import io.rowlatch.tools.CutOff;
import java.io.IOException;
import java.io.PrintWriter;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Prints one result: its labels, each row, and then its end. */
public interface ResultPrinter {
  enum Format {
    TABLE,
    CSV,
    JSON;

    public ResultPrinter printer(PrintWriter out, boolean terminal) throws IOException {
      return switch (this) {
        case TABLE -> new TablePrinter(out);
        case CSV -> new CsvPrinter(out, terminal);
        case JSON -> new JsonPrinter(out);
      };
    }
  }

  void labels(List<String> labels) throws IOException;

  void row(List<Cell> cells) throws IOException;

  void end(boolean complete) throws IOException;

  /** Prints a whole result. If reading fails, the rows so far are ended as incomplete. */
  default void print(ResultSet result) throws IOException, SQLException {
    ResultSetMetaData columns = result.getMetaData();
    List<String> labels = new ArrayList<>();
    for (int column = 1; column <= columns.getColumnCount(); column++) {
      labels.add(columns.getColumnLabel(column));
    }
    labels(labels);
    boolean complete = false;
    try {
      while (result.next()) {
        row(Cell.readRow(result));
      }
      complete = CutOff.warningOf(result.getStatement()).isEmpty();
    } finally {
      end(complete);
    }
  }
}
