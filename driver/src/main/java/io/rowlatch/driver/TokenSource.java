package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.identity.Identity;
import io.rowlatch.policy.identity.SignedInUser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where a caller's identity comes from.
 *
 * @param name how the audit trail says so
 * @param identity who that is under a policy; it throws a {@link Refusal} for a bad token
 */
record TokenSource(String name, Function<LoadedPolicy, Identity> identity) {
  static final TokenSource NONE = ofToken("none", () -> null);
  static final TokenSource ENDED =
      new TokenSource(
          "closed-scope",
          policy -> {
            throw new Refusal(
                RefusalCode.IDENTITY,
                "The scope that this statement runs in was closed from outside its block.",
                "Tell the application's owner to close each scope on its own thread, inner ones"
                    + " first, and after its tasks have finished.");
          });

  private static final String BYTE_ORDER_MARK = "\uFEFF";

  static TokenSource fixed(String token) {
    return ofToken("connection", () -> token);
  }

  /** Read at each execution, since a file's time and size can miss a quick change. */
  static TokenSource file(Path file) {
    return ofToken("token-file", () -> read(file));
  }

  static TokenSource scoped(String token) {
    return ofToken("scope", () -> token);
  }

  static TokenSource application(SignedInUser user) {
    return new TokenSource("application", loaded -> user.identityUnder(loaded.policy()));
  }

  /** The thread's scope wins over the connection's own token. */
  TokenSource orScope() {
    return Objects.requireNonNullElse(ScopeFrame.current(), this);
  }

  Identity identityUnder(LoadedPolicy policy) {
    return identity.apply(policy);
  }

  private static TokenSource ofToken(String name, Supplier<@Nullable String> token) {
    return new TokenSource(name, loaded -> loaded.authenticator().authenticate(token.get()));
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
