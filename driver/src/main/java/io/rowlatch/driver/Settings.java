package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.Suggestions;
import io.rowlatch.rewriter.dialect.Endpoint;
import io.rowlatch.rewriter.dialect.JdbcUrl;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes Rowlatch's settings out of a URL and its Properties, and leaves the real driver's. */
final class Settings {
  private static final Duration DEFAULT_CATALOG_TTL = Duration.ofSeconds(60);
  private static final Pattern DURATION = Pattern.compile("(\\d{1,6})\\s*(ms|s|m|h|)");
  private static final Pattern MISPLACED = Pattern.compile("(?i)rowlatch\\.\\w+\\s*=");

  /** Where settings come from; the first that has one wins. */
  private final List<Function<Setting, @Nullable String>> sources;

  private final Endpoint remainder;

  Settings(JdbcUrl url, @Nullable Properties given) {
    Map<Setting, String> inUrl = new EnumMap<>(Setting.class);
    for (JdbcUrl.Parameter parameter : url.parameters()) {
      if (isOurs(parameter.name())) {
        inUrl.put(named(parameter.name()), parameter.value());
      }
    }
    Map<Setting, String> inProperties = new EnumMap<>(Setting.class);
    Map<String, Object> others = new HashMap<>();
    flatten(given)
        .forEach(
            (name, value) -> {
              if (isOurs(name)) {
                inProperties.put(named(name), value.toString());
              } else {
                others.put(name, value);
              }
            });
    sources =
        List.of(
            inUrl::get,
            inProperties::get,
            setting -> System.getProperty(setting.key()),
            Setting::fromEnvironment);
    remainder = new Endpoint(url.without(parameter -> isOurs(parameter.name())), others);
    if (MISPLACED.matcher(remainder.url().text()).find()) {
      throw refusal(
          "A rowlatch.* setting stands where the URL takes no parameter.",
          "Put %c before the first parameter and %c between the others."
              .formatted(url.opener(), url.separator()));
    }
  }

  /** For a DataSource, which has no URL and whose real driver is already set up. */
  static Settings of(Properties given) {
    Settings settings = new Settings(JdbcUrl.withQuery(""), given);
    if (!settings.remainder.properties().isEmpty()) {
      throw refusal(
          "RowlatchDataSource was given a setting whose name does not start with \"rowlatch.\".",
          "Give the real driver's properties to the DataSource that it wraps.");
    }
    return settings;
  }

  /** What is meant for the real driver. */
  Endpoint remainder() {
    return remainder;
  }

  String policy() {
    String policy = get(Setting.POLICY);
    if (policy == null || policy.isBlank()) {
      throw new Refusal(
          RefusalCode.POLICY,
          "No policy is set.",
          "Set rowlatch.policy or ROWLATCH_POLICY to a policy file, or to builtin:read-only.");
    }
    return policy;
  }

  Optional<Path> auditDirectory() {
    return Optional.ofNullable(get(Setting.AUDIT_DIR)).filter(not -> !not.isBlank()).map(Path::of);
  }

  /** The two ways of giving a token compete as one setting. */
  TokenSource token() {
    for (Function<Setting, @Nullable String> source : sources) {
      String token = source.apply(Setting.TOKEN);
      String file = source.apply(Setting.TOKEN_FILE);
      if (token != null && file != null) {
        throw refusal("Both rowlatch.token and rowlatch.tokenFile are set.", "Keep one of them.");
      }
      if (token != null) {
        return TokenSource.fixed(token);
      }
      if (file != null) {
        return TokenSource.file(Path.of(file));
      }
    }
    return TokenSource.NONE;
  }

  Duration catalogTtl() {
    String text = get(Setting.CATALOG_TTL);
    if (text == null) {
      return DEFAULT_CATALOG_TTL;
    }
    Matcher duration = DURATION.matcher(text.strip());
    if (!duration.matches()) {
      throw refusal("rowlatch.catalogTtl is not a duration.", "Write it as 500ms, 60s, 5m or 1h.");
    }
    ChronoUnit unit =
        switch (duration.group(2)) {
          case "ms" -> ChronoUnit.MILLIS;
          case "m" -> ChronoUnit.MINUTES;
          case "h" -> ChronoUnit.HOURS;
          default -> ChronoUnit.SECONDS;
        };
    return Duration.of(Long.parseLong(duration.group(1)), unit);
  }

  private @Nullable String get(Setting setting) {
    for (Function<Setting, @Nullable String> source : sources) {
      String value = source.apply(setting);
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  /** Properties may have defaults, and values that are not strings. */
  private static Map<String, Object> flatten(@Nullable Properties properties) {
    Map<String, Object> flat = new HashMap<>();
    if (properties != null) {
      properties
          .stringPropertyNames()
          .forEach(name -> flat.put(name, properties.getProperty(name)));
      properties.forEach((name, value) -> flat.put(name.toString(), value));
    }
    return flat;
  }

  private static boolean isOurs(String name) {
    return name.regionMatches(true, 0, Setting.PREFIX, 0, Setting.PREFIX.length());
  }

  /** The message leaves the name out: with a missing "=" it would hold the token. */
  private static Setting named(String name) {
    for (Setting setting : Setting.values()) {
      if (setting.key().equalsIgnoreCase(name)) {
        return setting;
      }
    }
    List<String> keys = Arrays.stream(Setting.values()).map(Setting::key).toList();
    throw refusal(
        "A rowlatch.* setting is unknown.",
        Suggestions.nearest(name, keys)
            .map(nearest -> "Did you mean " + nearest + "?")
            .orElse("The settings are " + String.join(", ", keys) + "."));
  }

  private static Refusal refusal(String problem, String remedy) {
    return new Refusal(RefusalCode.CONNECTION, problem, remedy);
  }
}
