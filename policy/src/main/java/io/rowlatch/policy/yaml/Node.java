package io.rowlatch.policy.yaml;

import io.rowlatch.policy.Location;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.Suggestions;
import io.rowlatch.policy.catalog.Names;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value in a YAML file. Each accessor throws a {@link Refusal} that names the file, line and key
 * if the value is not of the kind asked for. Scalars keep their text: {@code no} and {@code 010}
 * are a boolean and a number only to an accessor that wants one.
 *
 * <p>Messages quote values as written, never as expanded, since a variable may hold a secret.
 */
public final class Node {
  private static final Pattern VARIABLE =
      Pattern.compile("\\$(\\$)?\\{(?:([A-Za-z_][A-Za-z0-9_]*)})?");
  private static final Pattern INTEGER = Pattern.compile("-?[0-9]{1,18}");
  private static final Pattern DURATION =
      Pattern.compile("([0-9]{1,9}(?:\\.[0-9]{1,3})?) ?(ms|s|m|min|h)");
  private static final Pattern SIZE = Pattern.compile("([0-9]{1,9}(?:\\.[0-9]{1,2})?) ?([kmg])i?b");
  private static final int MAX_QUOTED_CHARS = 80;
  private static final int MAX_LISTED_CHOICES = 20;

  private final Value value;
  private final Location location;
  private final Source source;
  private final UnaryOperator<@Nullable String> environment;

  private Node(
      Value value, Location location, Source source, UnaryOperator<@Nullable String> environment) {
    this.value = value;
    this.location = location;
    this.source = source;
    this.environment = environment;
  }

  /** Parses one document. A duplicate key is an error. */
  public static Node parse(Source source, UnaryOperator<@Nullable String> environment) {
    Value root = TreeReader.read(source);
    return new Node(root, new Location(source.name(), root.line(), ""), source, environment);
  }

  public Location location() {
    return location;
  }

  /** An error at this place, for the caller to throw. */
  public Refusal refusal(String message) {
    return new Problem(location, message).toRefusal();
  }

  /** An error that says what should stand here, and what does. */
  public Refusal expected(String what) {
    return refusal("Expected " + what + ", but found " + describe() + ".");
  }

  public boolean isMapping() {
    return value instanceof Value.Mapping;
  }

  public boolean isList() {
    return value instanceof Value.Sequence;
  }

  /** Whether the value is left out, null, {@code []} or <code>{}</code>. */
  public boolean isEmpty() {
    return value instanceof Value.Nothing
        || (value instanceof Value.Sequence list && list.items().isEmpty())
        || (value instanceof Value.Mapping mapping && mapping.fields().isEmpty());
  }

  /** Returns this, unless it {@link #isEmpty}. */
  public Node nonEmpty() {
    if (isEmpty()) {
      throw noValue();
    }
    return this;
  }

  /** Returns this, if it is a mapping with no other keys than these. */
  public Node allowKeys(String... allowed) {
    List<String> known = List.of(allowed);
    fields()
        .forEach(
            (key, field) -> {
              if (!known.contains(key)) {
                boolean cutAtComma =
                    field.value() instanceof Value.Nothing
                        && field.line() == value.line()
                        && fields().size() > 1;
                throw child(key, field)
                    .refusal(
                        "Unknown key."
                            + choices(key, known)
                            + (cutAtComma
                                ? " Inside { }, text that holds a comma needs quotes."
                                : ""));
              }
            });
    return this;
  }

  /** Present whenever the key is written, even with no value. */
  public Optional<Node> get(String key) {
    return Optional.ofNullable(fields().get(key)).map(field -> child(key, field));
  }

  public Node require(String key) {
    return get(key).orElseThrow(() -> refusal("The key '" + key + "' is missing."));
  }

  /** A mapping's entries in order, variables expanded in the keys. No value means none. */
  public Map<String, Node> entries() {
    Map<String, Node> entries = new LinkedHashMap<>();
    fields()
        .forEach(
            (key, field) -> {
              Node child = child(key, field);
              Node first = entries.put(child.expand(key), child);
              if (first != null) {
                throw child.refusal(
                    "Once expanded, this key repeats the one on line "
                        + first.location.line()
                        + ".");
              }
            });
    return entries;
  }

  /** A list's items. A single value is a list of one, and no value is an empty list. */
  public List<Node> items() {
    if (!(value instanceof Value.Sequence list)) {
      return value instanceof Value.Nothing ? List.of() : List.of(this);
    }
    List<Node> items = new ArrayList<>();
    for (Value item : list.items()) {
      items.add(at(item, item.line(), location.key() + "[" + items.size() + "]"));
    }
    return items;
  }

  /** Text that is not blank, with each {@code ${VARIABLE}} expanded. */
  public String text() {
    String text = expand(written()).strip();
    if (text.isEmpty()) {
      throw noValue();
    }
    return text;
  }

  public List<String> texts() {
    return items().stream().map(Node::text).toList();
  }

  /** Text that is not blank, with no variable expanded. */
  public SqlText sql() {
    if (written().isBlank()) {
      throw noValue();
    }
    return new SqlText(written().strip(), location);
  }

  public boolean bool() {
    return switch (text().toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw expected("true or false");
    };
  }

  public long integer(long least, long most) {
    String text = text();
    if (INTEGER.matcher(text).matches()) {
      long number = Long.parseLong(text);
      if (number >= least && number <= most) {
        return number;
      }
    }
    throw expected("a whole number from " + least + " to " + most + ", in digits only");
  }

  /** A number with a unit, from a millisecond up to a whole number of hours. */
  public Duration duration(Duration longest) {
    Matcher written = DURATION.matcher(text().toLowerCase(Locale.ROOT));
    if (written.matches()) {
      long unit =
          switch (written.group(2)) {
            case "ms" -> 1;
            case "s" -> 1000;
            case "h" -> 3_600_000;
            default -> 60_000;
          };
      long millis = new BigDecimal(written.group(1)).multiply(BigDecimal.valueOf(unit)).longValue();
      if (millis > 0 && millis <= longest.toMillis()) {
        return Duration.ofMillis(millis);
      }
    }
    throw expected(
        "a time with its unit, such as 500ms, 30s or 5m, from 1ms to " + longest.toHours() + "h");
  }

  /** A number with a unit, from a kilobyte up to a whole number of gigabytes. */
  public long bytes(long most) {
    Matcher written = SIZE.matcher(text().toLowerCase(Locale.ROOT));
    if (written.matches()) {
      long unit = 1024L << (10 * "kmg".indexOf(written.group(2)));
      long bytes = new BigDecimal(written.group(1)).multiply(BigDecimal.valueOf(unit)).longValue();
      if (bytes >= 1024 && bytes <= most) {
        return bytes;
      }
    }
    throw expected(
        "a size with its unit, such as 500KB or 64MB, from 1KB to " + (most >> 30) + "GB");
  }

  /** The constant of this name, in any case. */
  public <E extends Enum<E>> E choice(Class<E> type) {
    List<String> names =
        Stream.of(type.getEnumConstants())
            .map(constant -> constant.name().toLowerCase(Locale.ROOT))
            .toList();
    return type.getEnumConstants()[names.indexOf(oneOf("value", names))];
  }

  /**
   * The one of these names that the text spells, exactly or in another case.
   *
   * @param kind what the names are, for the message
   */
  public String oneOf(String kind, Collection<String> names) {
    String text = text();
    if (names.contains(text)) {
      return text;
    }
    List<String> found = Names.candidates(text, names, name -> name);
    if (found.size() != 1) {
      throw refusal("Unknown " + kind + " " + describe() + "." + choices(text, names));
    }
    return found.get(0);
  }

  /** The value of the environment variable that the text names. */
  public String variable() {
    String found = environment.apply(text());
    if (found == null || found.isEmpty()) {
      throw refusal(
          "The environment variable "
              + describe()
              + " is not set. This key takes a variable's name, not its value.");
    }
    return found;
  }

  /** The absolute path that the text names, relative to this file. */
  public Path path() {
    try {
      return source.resolve(text());
    } catch (InvalidPathException e) {
      throw expected("a path");
    }
  }

  /** Reads the file that the text names, relative to this one. */
  public Source file() {
    return source.sibling(text(), this::refusal);
  }

  private String expand(String text) {
    if (!text.contains("${")) {
      return text;
    }
    return VARIABLE
        .matcher(text)
        .replaceAll(
            reference -> {
              if (reference.group(1) != null) {
                return Matcher.quoteReplacement(reference.group().substring(1));
              }
              String name = reference.group(2);
              if (name == null) {
                throw refusal("Write a variable as ${NAME}, or $${ for the characters themselves.");
              }
              String found = environment.apply(name);
              if (found == null) {
                throw refusal("The environment variable " + name + " is not set.");
              }
              return Matcher.quoteReplacement(found);
            });
  }

  private String written() {
    if (value instanceof Value.Scalar scalar) {
      return scalar.text();
    }
    throw isEmpty() ? noValue() : expected("text");
  }

  private Map<String, Value.Field> fields() {
    if (value instanceof Value.Mapping mapping) {
      return mapping.fields();
    }
    if (value instanceof Value.Nothing) {
      return Map.of();
    }
    throw expected("keys with values (key: value)");
  }

  private Node child(String key, Value.Field field) {
    return at(
        field.value(), field.line(), location.key().isEmpty() ? key : location.key() + "." + key);
  }

  private Node at(Value child, int line, String key) {
    return new Node(child, new Location(location.file(), line, key), source, environment);
  }

  private Refusal noValue() {
    boolean spelt = value instanceof Value.Nothing nothing && !nothing.text().isEmpty();
    return refusal("This needs a value." + (spelt ? " Without quotes, null and ~ mean none." : ""));
  }

  private String describe() {
    if (value instanceof Value.Scalar scalar) {
      String text = scalar.text().replaceAll("\\p{Cc}", " ");
      return "'"
          + (text.length() > MAX_QUOTED_CHARS ? text.substring(0, MAX_QUOTED_CHARS) + "..." : text)
          + "'";
    }
    if (value instanceof Value.Nothing) {
      return "no value";
    }
    return isList() ? "a list" : "keys with values";
  }

  private static String choices(String typed, Collection<String> names) {
    String listed =
        names.size() > MAX_LISTED_CHOICES ? "" : " Valid here: " + String.join(", ", names) + ".";
    return Suggestions.didYouMean(typed, names) + listed;
  }
}
