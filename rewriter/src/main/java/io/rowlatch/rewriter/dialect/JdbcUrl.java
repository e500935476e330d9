package io.rowlatch.rewriter.dialect;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A JDBC URL split into its address and its parameters.
 *
 * @param opener what stands between the address and the first parameter
 * @param separator what stands between two parameters
 */
public record JdbcUrl(String address, List<Parameter> parameters, char opener, char separator) {
  private static final Pattern USER_INFO = Pattern.compile("(?<=//)[^/]*@");

  /** One {@code name=value}, kept as it was typed. */
  public record Parameter(String text) {
    public String name() {
      int equals = text.indexOf('=');
      return decode(equals < 0 ? text : text.substring(0, equals)).strip();
    }

    public String value() {
      int equals = text.indexOf('=');
      return equals < 0 ? "" : decode(text.substring(equals + 1));
    }

    @Override
    public String toString() {
      return name();
    }
  }

  /** Reads the style {@code address?name=value&name=value}. */
  public static JdbcUrl withQuery(String url) {
    int query = url.indexOf('?');
    if (query < 0) {
      return new JdbcUrl(url, List.of(), '?', '&');
    }
    List<Parameter> parameters =
        Arrays.stream(url.substring(query + 1).split("&"))
            .filter(text -> !text.isBlank())
            .map(Parameter::new)
            .toList();
    return new JdbcUrl(url.substring(0, query), parameters, '?', '&');
  }

  /** Undoes percent-encoding. */
  public static String decode(String text) {
    try {
      return URLDecoder.decode(text, StandardCharsets.UTF_8);
    } catch (IllegalArgumentException malformed) {
      throw new Refusal(
          RefusalCode.CONNECTION,
          "The URL has a % that two hexadecimal digits do not follow.",
          "Write a percent sign as %25.");
    }
  }

  public JdbcUrl without(Predicate<Parameter> unwanted) {
    return new JdbcUrl(
        address, parameters.stream().filter(unwanted.negate()).toList(), opener, separator);
  }

  /** The address, less any {@code user:password@}. */
  public String withoutUserInfo() {
    return USER_INFO.matcher(address).replaceFirst("");
  }

  /** The whole URL, credentials included. */
  public String text() {
    StringJoiner text = new StringJoiner(String.valueOf(separator), address + opener, "");
    parameters.forEach(parameter -> text.add(parameter.text()));
    return text.setEmptyValue(address).toString();
  }

  @Override
  public String toString() {
    return "JdbcUrl" + parameters;
  }
}
