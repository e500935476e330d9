package io.rowlatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rowlatch.cli.output.ResultPrinter;
import io.rowlatch.driver.RowlatchStatement;
import io.rowlatch.rewriter.Rewriter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "query",
    description = "Runs one statement through the guard, and prints its result.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  rowlatch query --url jdbc:sqlite:shop.db --policy builtin:read-only 'SELECT * FROM film'",
      "  rowlatch query --url jdbc:postgresql://localhost/shop --user agent --policy policy.yaml \\",
      "      --token-file ada.jwt --format csv <report.sql >report.csv"
    })
final class QueryCommand implements Callable<Integer> {
  /** No SQL that the guard takes is longer than this in UTF-8, with a byte order mark. */
  private static final int MAX_INPUT_BYTES = 3 * (Rewriter.MAX_SQL_CHARS + 1);

  private static final Pattern OPTION = Pattern.compile("--?[a-zA-Z][\\w-]*(=.*)?");

  private final Surroundings surroundings;

  @Spec private @Nullable CommandSpec command;

  @Mixin private ConnectionOptions database = new ConnectionOptions();

  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description = "A file that holds the caller's JWT. Default: the JWT in $ROWLATCH_TOKEN.")
  private @Nullable String tokenFile;

  @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), csv or json.")
  private ResultPrinter.Format format = ResultPrinter.Format.TABLE;

  @Option(names = "--show-sql", description = "Print the SQL really sent, on standard error.")
  private boolean showSql;

  @Parameters(
      paramLabel = "SQL",
      arity = "0..*",
      description = "The statement, as one argument. Default, or -: standard input.")
  private List<String> arguments = new ArrayList<>();

  QueryCommand(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  @Override
  public Integer call() throws IOException, SQLException {
    String sql = sql();
    try (Connection connection = database.connect(surroundings, tokenFile);
        Statement statement = connection.createStatement()) {
      if (execute(statement, sql)) {
        format.printer(surroundings.out(), surroundings.terminal()).print(statement.getResultSet());
      }
      for (SQLWarning next = statement.getWarnings(); next != null; next = next.getNextWarning()) {
        surroundings.tell("Warning: " + next.getMessage());
      }
    }
    return Main.FINE;
  }

  /** What was sent is shown for a statement that fails too, where it helps most. */
  private boolean execute(Statement statement, String sql) throws SQLException {
    try {
      return statement.execute(sql);
    } finally {
      if (showSql) {
        statement.unwrap(RowlatchStatement.class).executedSql().ifPresent(surroundings::tell);
      }
    }
  }

  private String sql() throws IOException {
    for (String argument : arguments) {
      if (OPTION.matcher(argument).matches()) {
        throw wrongCall("Unknown option: " + argument.split("=", 2)[0]);
      }
    }
    if (arguments.size() > 1) {
      throw wrongCall("Put the SQL in quotes, so that it is one argument.");
    }
    String sql = arguments.isEmpty() || arguments.contains("-") ? readInput() : arguments.get(0);
    if (sql.isBlank()) {
      throw wrongCall("There is no SQL. Give it as an argument, or on standard input.");
    }
    return sql;
  }

  private String readInput() throws IOException {
    byte[] bytes = surroundings.in().readNBytes(MAX_INPUT_BYTES + 1);
    if (bytes.length > MAX_INPUT_BYTES) {
      throw wrongCall("The SQL is longer than " + Rewriter.MAX_SQL_CHARS + " characters.");
    }
    try {
      return UTF_8
          .newDecoder()
          .decode(ByteBuffer.wrap(bytes))
          .toString()
          .replaceFirst("^\uFEFF", "");
    } catch (CharacterCodingException e) {
      throw wrongCall("Standard input is not UTF-8. Save the file as UTF-8.");
    }
  }

  private ParameterException wrongCall(String message) {
    return new ParameterException(Objects.requireNonNull(command).commandLine(), message);
  }
}
