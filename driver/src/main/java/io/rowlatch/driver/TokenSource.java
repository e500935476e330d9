package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where a token comes from.
 *
 * @param name how the audit trail says so
 */
record TokenSource(String name, Supplier<@Nullable String> token) {
  static final TokenSource NONE = new TokenSource("none", () -> null);

  private static final String BYTE_ORDER_MARK = "\uFEFF";

  static TokenSource fixed(String token) {
    return new TokenSource("connection", () -> token);
  }

  /** Read at each execution, since a file's time and size can miss a quick change. */
  static TokenSource file(Path file) {
    return new TokenSource("token-file", () -> read(file));
  }

  /** The thread's scope wins over the connection's own token. */
  TokenSource orScope() {
    String scoped = Rowlatch.scopedToken();
    return scoped == null ? this : new TokenSource("scope", () -> scoped);
  }

  private static String read(Path file) {
    try {
      return Files.readString(file).replace(BYTE_ORDER_MARK, "").strip();
    } catch (IOException unreadable) {
      throw new Refusal(
          RefusalCode.IDENTITY,
          "The file that rowlatch.tokenFile names cannot be read as UTF-8 text ("
              + unreadable.getClass().getSimpleName()
              + ").",
          "Ask the application's owner to check it.");
    }
  }
}
