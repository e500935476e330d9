package io.rowlatch.cli;

import io.rowlatch.cli.output.Terminal;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Map;
import java.util.Optional;

/**
 * What a command has of its process.
 *
 * @param terminal whether {@code out} is a terminal
 */
record Surroundings(
    InputStream in,
    PrintWriter out,
    PrintWriter err,
    boolean terminal,
    Map<String, String> environment) {

  /** An empty variable counts as unset. */
  Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
  }

  /** Tells the user something on standard error, after all that was printed before it. */
  void tell(String message) {
    out.flush();
    err.println(Terminal.lines(message));
    err.flush();
  }
}
