package io.rowlatch.cli;

import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** Shows the libraries' warnings, such as a rule that does not fit the catalog, a line each. */
final class LogPrinter extends Handler {
  /** The driver logs refusals for hosts that swallow exceptions; the commands print them anyway. */
  private static final String REFUSAL = "Refused: ";

  private final Surroundings surroundings;

  private LogPrinter(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  static void install(Surroundings surroundings) {
    LogManager.getLogManager().reset();
    Logger root = Logger.getLogger("");
    root.setLevel(Level.WARNING);
    root.addHandler(new LogPrinter(surroundings));
  }

  @Override
  public void publish(LogRecord entry) {
    String message = new SimpleFormatter().formatMessage(entry);
    if (message != null && !message.startsWith(REFUSAL)) {
      Throwable cause = entry.getThrown();
      surroundings.tell("Warning: " + message + (cause == null ? "" : ": " + cause));
    }
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
