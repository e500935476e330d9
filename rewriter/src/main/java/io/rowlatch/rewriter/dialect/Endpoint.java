package io.rowlatch.rewriter.dialect;

import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The two arguments of a real driver's {@code connect}. */
public record Endpoint(JdbcUrl url, Map<String, Object> properties) {
  private static final Pattern SECRET = Pattern.compile("(?i)password|pwd|secret|token");

  /** A new copy each time, since drivers write to the one that they are given. */
  public Properties toProperties() {
    Properties copy = new Properties();
    copy.putAll(properties);
    return copy;
  }

  /** Parameters and properties can choose the server, as a cloud socket factory's do. */
  Set<String> settingsWithoutSecrets() {
    return Stream.concat(
            url.parameters().stream()
                .filter(parameter -> !SECRET.matcher(parameter.name()).find())
                .map(JdbcUrl.Parameter::text),
            properties.entrySet().stream()
                .filter(property -> !SECRET.matcher(property.getKey()).find())
                .map(Object::toString))
        .collect(Collectors.toUnmodifiableSet());
  }

  @Override
  public String toString() {
    return "Endpoint" + properties.keySet();
  }
}
