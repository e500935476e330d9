package io.rowlatch.policy;

import java.util.Map;

/** Loads policies from text. */
public final class Policies {
  public static final String SECRET =
      "a-secret-of-more-than-thirty-two-bytes-0123456789-0123456789-0123";
  public static final Map<String, String> ENVIRONMENT =
      Map.of(
          "JWT_SECRET",
          SECRET,
          "HASH_KEY",
          "pepper",
          "SHORT",
          "short",
          "SCHEMA",
          "crm",
          "ROWS",
          "7");

  private Policies() {}

  public static Policy load(String text) {
    return Policy.load(Source.ofText("p.yaml", text), ENVIRONMENT::get);
  }

  /** The text comes first, so that its lines keep their numbers. It defines role {@code r}. */
  public static Policy anonymous(String text) {
    return load(text + "\nversion: 1\nidentity: {anonymous_role: r}\n");
  }

  public static Policy full() {
    return Policy.load(Source.of("classpath:policies/full.yaml"), ENVIRONMENT::get);
  }
}
