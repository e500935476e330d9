package io.rowlatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;

/** What one call of the command line did. */
record Run(int exitCode, String out, String err) {
  static Run of(String... args) {
    return withInput("".getBytes(UTF_8), args);
  }

  static Run withInput(byte[] input, String... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    var surroundings =
        new Surroundings(
            new ByteArrayInputStream(input),
            new PrintWriter(out),
            new PrintWriter(err),
            false,
            Map.of());
    int exitCode = Main.run(surroundings, args);
    return new Run(exitCode, out.toString(), err.toString());
  }
}
