package io.rowlatch.policy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A policy, glossary or key file, as it was when it was read. */
public final class Source {
  public static final int MAX_BYTES = 8 << 20;

  private static final String CLASSPATH = "classpath:";
  private static final String READ_ONLY = "builtin:read-only";
  private static final String READ_ONLY_TEXT =
      """
      # builtin:read-only. In this policy alone, the pattern grants views too.
      version: 1
      identity: {anonymous_role: reader}
      roles:
        reader:
          tables:
            "*": {}
      """;

  private final String name;
  private final String text;
  private final @Nullable Path path;
  private final @Nullable Snapshot snapshot;

  private Source(String name, String text, @Nullable Path path, @Nullable Snapshot snapshot) {
    this.snapshot = snapshot;
    this.name = name;
    this.text = text;
    this.path = path;
  }

  /**
   * Reads a path, a {@code classpath:} resource or {@code builtin:read-only}.
   *
   * @throws Refusal if it is missing, unreadable, too large or not UTF-8
   */
  public static Source of(String name) {
    return read(name, Source::unreadable, null);
  }

  static Source read(String name, Function<String, Refusal> failure, @Nullable Snapshot snapshot) {
    Function<String, Refusal> because =
        reason -> failure.apply("Cannot read " + name + ": " + reason + ".");
    if (name.equals(READ_ONLY)) {
      return ofText(name, READ_ONLY_TEXT);
    }
    if (name.startsWith("builtin:")) {
      throw because.apply("the only built-in policy is " + READ_ONLY);
    }
    try {
      Path path = name.startsWith(CLASSPATH) ? null : Path.of(name).toAbsolutePath();
      try (InputStream in = path == null ? openResource(name) : Files.newInputStream(path)) {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
          throw because.apply("it is larger than " + (MAX_BYTES >> 20) + " MB");
        }
        String text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        return new Source(name, text, path, snapshot);
      }
    } catch (NoSuchFileException e) {
      throw because.apply("there is no file at " + e.getFile());
    } catch (AccessDeniedException e) {
      throw because.apply("permission is denied");
    } catch (CharacterCodingException e) {
      throw because.apply("it is not saved as UTF-8");
    } catch (IOException | InvalidPathException e) {
      throw because.apply(String.valueOf(e.getMessage()));
    }
  }

  /** Text that is already in memory. Paths in it start at the working directory. */
  public static Source ofText(String name, String text) {
    return new Source(name, text, null, null);
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  /** The absolute path, links not followed; null unless this is a file. */
  public @Nullable Path path() {
    return path;
  }

  /** Reads a file that this one names: beside it, unless absolute or {@code classpath:}. */
  public Source sibling(String relative) {
    return sibling(relative, Source::unreadable);
  }

  /** As {@link #sibling(String)}, with the caller's own error for a file that cannot be read. */
  public Source sibling(String relative, Function<String, Refusal> failure) {
    try {
      String sibling = siblingName(relative);
      return snapshot == null ? read(sibling, failure, null) : snapshot.read(sibling, failure);
    } catch (InvalidPathException e) {
      throw failure.apply("This is not a valid path.");
    }
  }

  private String siblingName(String relative) {
    if (relative.startsWith(CLASSPATH)) {
      return relative;
    }
    if (name.startsWith(CLASSPATH) && !Path.of(relative).isAbsolute()) {
      Path resource = Path.of(resourceName(name)).resolveSibling(relative).normalize();
      return CLASSPATH + resource.toString().replace('\\', '/');
    }
    return resolve(relative).toString();
  }

  /** A path that this file names. Unless this is a file, it starts at the working directory. */
  public Path resolve(String relative) {
    return path == null ? Path.of(relative).toAbsolutePath() : path.resolveSibling(relative);
  }

  boolean isBuiltIn() {
    return name.equals(READ_ONLY) && text.equals(READ_ONLY_TEXT);
  }

  private static InputStream openResource(String name) throws IOException {
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    InputStream in = context == null ? null : context.getResourceAsStream(resourceName(name));
    if (in == null) {
      in = Source.class.getResourceAsStream("/" + resourceName(name));
    }
    if (in == null) {
      throw new IOException("it is not on the classpath");
    }
    return in;
  }

  private static String resourceName(String name) {
    return name.substring(CLASSPATH.length() + (name.startsWith(CLASSPATH + "/") ? 1 : 0));
  }

  static Refusal unreadable(String problem) {
    return new Refusal(
        RefusalCode.POLICY,
        problem,
        "Ask the database's owner to mend the file or the setting that names it.");
  }
}
