package io.rowlatch.policy.identity;

import io.rowlatch.policy.Location;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.yaml.Node;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** A policy's {@code identity.jwt} section. */
record JwtSettings(String issuer, String audience, Keys keys) {
  private static final int MIN_SECRET_BYTES = 32;
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.[0-9]{1,3}){3}|\\[::1]");

  /** Where the keys come from, which also fixes the algorithms. */
  sealed interface Keys {}

  record Secret(SecretKey key) implements Keys {}

  record JwksFile(Source file, Location location) implements Keys {}

  record JwksUrl(URL url) implements Keys {}

  static JwtSettings read(Node jwt) {
    jwt.allowKeys("issuer", "audience", "jwks_url", "jwks_file", "secret_env");
    String issuer = jwt.require("issuer").text();
    String audience = jwt.require("audience").text();
    if (Stream.of("jwks_url", "jwks_file", "secret_env")
            .flatMap(key -> jwt.get(key).stream())
            .count()
        != 1) {
      throw jwt.refusal("Give exactly one of jwks_url, jwks_file and secret_env.");
    }
    Keys keys =
        jwt.get("jwks_url")
            .map(JwtSettings::url)
            .or(() -> jwt.get("jwks_file").map(file -> new JwksFile(file.file(), file.location())))
            .orElseGet(() -> secret(jwt.require("secret_env")));
    return new JwtSettings(issuer, audience, keys);
  }

  private static Keys secret(Node variable) {
    byte[] bytes = variable.variable().getBytes(StandardCharsets.UTF_8);
    if (bytes.length < MIN_SECRET_BYTES) {
      throw variable.refusal(
          "The secret in this variable is too short. HS256 needs "
              + MIN_SECRET_BYTES
              + " bytes or more.");
    }
    return new Secret(new SecretKeySpec(bytes, "HmacSHA256"));
  }

  private static Keys url(Node node) {
    String expected = "an https URL (http is for localhost only)";
    try {
      URI uri = new URI(node.text());
      String host = uri.getHost();
      if (host != null
          && ("https".equalsIgnoreCase(uri.getScheme())
              || ("http".equalsIgnoreCase(uri.getScheme()) && LOOPBACK.matcher(host).matches()))) {
        return new JwksUrl(uri.toURL());
      }
      throw node.expected(expected);
    } catch (URISyntaxException | MalformedURLException e) {
      throw node.expected(expected);
    }
  }
}
