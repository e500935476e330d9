package io.rowlatch.policy.identity;

import io.rowlatch.policy.Policy;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the claims of a verified token, or of the application, into an identity. */
final class Claims {
  private static final Pattern INTEGER = Pattern.compile("-?[0-9]{1,19}");
  private static final Pattern DECIMAL = Pattern.compile("-?[0-9]{1,35}(\\.[0-9]{1,30})?");
  private static final Pattern UUID_TEXT =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
  private static final Pattern DATE = Pattern.compile("(?!0000)[0-9]{4}-[0-9]{2}-[0-9]{2}");

  /** A JSON number with more digits may have been rounded on its way into a double. */
  private static final int DOUBLE_DIGITS = 15;

  /** Keeps a huge exponent from being written out. */
  private static final int MAX_SCALE = 35;

  private Claims() {}

  /** What was given for an attribute, and how a refusal speaks of its absence and of it. */
  record Given(@Nullable Object value, String ifMissing, String name) {}

  static Identity toIdentity(Map<String, Object> claims, String issuer, Policy policy) {
    IdentitySettings settings = policy.identity();
    return toIdentity(
        claims.get("sub") instanceof String subject ? subject : null,
        issuer,
        asList(find(claims, settings.rolesClaim())),
        attribute -> {
          String claim = settings.claimOf(attribute);
          return new Given(
              find(claims, claim), "the token has no claim " + claim, "the token's claim " + claim);
        },
        policy);
  }

  static Identity toIdentity(
      @Nullable String subject,
      @Nullable String issuer,
      List<?> claimedRoles,
      Function<String, Given> attributes,
      Policy policy) {
    List<String> roles = new ArrayList<>();
    for (Object role : claimedRoles) {
      if (role instanceof String name && policy.roles().containsKey(name)) {
        roles.add(name);
      }
    }
    Map<String, List<Object>> values = new HashMap<>();
    Map<String, String> faults = new HashMap<>();
    for (Map.Entry<String, Attribute> declared : policy.attributes().entrySet()) {
      String name = declared.getKey();
      Attribute attribute = declared.getValue();
      Given given = attributes.apply(name);
      Object claim = given.value();
      if (claim == null) {
        faults.put(name, given.ifMissing());
        continue;
      }
      List<?> items = attribute.list() ? asList(claim) : List.of(claim);
      List<Object> typed =
          items.stream()
              .map(value -> convert(value, attribute.type()))
              .filter(Objects::nonNull)
              .toList();
      if (typed.size() == items.size()) {
        values.put(name, typed);
      } else {
        String type = attribute.type().name().toLowerCase(Locale.ROOT);
        String wanted = attribute.list() ? "a list of " + type + " values" : "one " + type;
        faults.put(name, given.name() + " is not " + wanted);
      }
    }
    return new Identity(subject, issuer, roles, values, faults);
  }

  /**
   * The claim of this exact name, else the one at this dotted path. A step may itself hold dots.
   */
  private static @Nullable Object find(Map<?, ?> claims, String name) {
    if (claims.containsKey(name)) {
      return claims.get(name);
    }
    for (int dot = name.lastIndexOf('.'); dot > 0; dot = name.lastIndexOf('.', dot - 1)) {
      if (claims.get(name.substring(0, dot)) instanceof Map<?, ?> nested) {
        return find(nested, name.substring(dot + 1));
      }
    }
    return null;
  }

  private static List<?> asList(@Nullable Object claim) {
    return claim instanceof List<?> list ? list : Stream.ofNullable(claim).toList();
  }

  private static @Nullable Object convert(@Nullable Object value, Attribute.Type type) {
    if (!(value instanceof String text)) {
      return switch (type) {
        case INTEGER -> value instanceof Long ? value : null;
        case DECIMAL -> value instanceof Number number ? decimal(number) : null;
        case BOOLEAN -> value instanceof Boolean ? value : null;
        case STRING, UUID, DATE -> null;
      };
    }
    try {
      return switch (type) {
        case STRING -> text.codePoints().allMatch(Claims::isStorable) ? text : null;
        case INTEGER -> INTEGER.matcher(text).matches() ? Long.valueOf(text) : null;
        case DECIMAL -> DECIMAL.matcher(text).matches() ? new BigDecimal(text) : null;
        case BOOLEAN ->
            (text.equals("true") || text.equals("false")) ? Boolean.valueOf(text) : null;
        case UUID -> UUID_TEXT.matcher(text).matches() ? UUID.fromString(text) : null;
        case DATE -> DATE.matcher(text).matches() ? LocalDate.parse(text) : null;
      };
    } catch (NumberFormatException | DateTimeParseException outOfRange) {
      return null;
    }
  }

  private static @Nullable Object decimal(Number number) {
    if (number instanceof Long whole) {
      return BigDecimal.valueOf(whole);
    }
    if (number instanceof BigDecimal exact) {
      boolean modest = Math.abs((long) exact.scale()) <= MAX_SCALE;
      return modest ? convert(exact.toPlainString(), Attribute.Type.DECIMAL) : null;
    }
    if (!Double.isFinite(number.doubleValue())) {
      return null;
    }
    BigDecimal value = BigDecimal.valueOf(number.doubleValue()).stripTrailingZeros();
    boolean exact = value.precision() - Math.min(0, value.scale()) <= DOUBLE_DIGITS;
    return exact ? convert(value.toPlainString(), Attribute.Type.DECIMAL) : null;
  }

  private static boolean isStorable(int codePoint) {
    return codePoint != 0 && Character.getType(codePoint) != Character.SURROGATE;
  }
}
