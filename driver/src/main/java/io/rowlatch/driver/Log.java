package io.rowlatch.driver;

import java.sql.SQLFeatureNotSupportedException;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Logs to the host's SLF4J, or to the JDK's logger where there is none. */
final class Log {
  private static final String NAME = "io.rowlatch";
  private static final int MAX_CHARS = 2000;
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");
  private static final BiConsumer<String, @Nullable Throwable> SINK = sink();

  private Log() {}

  static void warn(String message) {
    warn(message, null);
  }

  /** Messages quote callers' text, which must not forge a line or steer a terminal. */
  static void warn(String message, @Nullable Throwable cause) {
    String brief = message.length() > MAX_CHARS ? message.substring(0, MAX_CHARS) + "..." : message;
    SINK.accept(CONTROL.matcher(brief).replaceAll(" "), cause);
  }

  static SQLFeatureNotSupportedException noParentLogger() {
    return new SQLFeatureNotSupportedException("Rowlatch logs through SLF4J.");
  }

  private static BiConsumer<String, @Nullable Throwable> sink() {
    try {
      return Slf4j.sink();
    } catch (NoClassDefFoundError noSlf4j) {
      System.Logger logger = System.getLogger(NAME);
      return (message, cause) -> logger.log(System.Logger.Level.WARNING, message, cause);
    }
  }

  /** A class of its own, so that the outer one loads without SLF4J. */
  private static final class Slf4j {
    static BiConsumer<String, @Nullable Throwable> sink() {
      return LoggerFactory.getLogger(NAME)::warn;
    }
  }
}
