package io.rowlatch.policy.identity;

import io.rowlatch.policy.yaml.Node;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A policy's {@code identity} section. */
public final class IdentitySettings {
  static final String SUBJECT = "subject";

  private static final Pattern ATTRIBUTE_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");

  private final @Nullable JwtSettings jwt;
  private final @Nullable String anonymousRole;
  private final @Nullable String metadataRole;
  private final boolean trustsApplication;
  private final String rolesClaim;
  private final Map<String, Attribute> attributes = new LinkedHashMap<>();
  private final Map<String, String> claimByAttribute = new HashMap<>();

  public static IdentitySettings read(Node identity, Set<String> roles) {
    return new IdentitySettings(identity, roles);
  }

  private IdentitySettings(Node identity, Set<String> roles) {
    identity.allowKeys(
        "jwt", "trust_application", "anonymous_role", "roles_claim", "attributes", "metadata_role");
    trustsApplication = identity.get("trust_application").map(Node::bool).orElse(false);
    boolean signsIn = trustsApplication || identity.get("jwt").isPresent();
    if (signsIn == identity.get("anonymous_role").isPresent()) {
      throw identity.refusal(
          "Give jwt, trust_application: true, or both; or else anonymous_role alone.");
    }
    jwt = identity.get("jwt").map(JwtSettings::read).orElse(null);
    anonymousRole =
        identity.get("anonymous_role").map(role -> role.oneOf("role", roles)).orElse(null);
    metadataRole =
        identity.get("metadata_role").map(role -> role.oneOf("role", roles)).orElse(null);
    rolesClaim = identity.get("roles_claim").map(Node::text).orElse("roles");
    attributes.put(SUBJECT, new Attribute(Attribute.Type.STRING, false));
    identity.get("attributes").map(Node::entries).orElse(Map.of()).forEach(this::declare);
  }

  private void declare(String name, Node attribute) {
    if (name.equals(SUBJECT)) {
      throw attribute.refusal(":subject is built in. Give this attribute another name.");
    }
    if (!ATTRIBUTE_NAME.matcher(name).matches()) {
      throw attribute.refusal(
          "An attribute's name has only letters, digits and _. Put the claim's name under claim.");
    }
    attribute.allowKeys("type", "list", "claim");
    attributes.put(
        name,
        new Attribute(
            attribute.require("type").choice(Attribute.Type.class),
            attribute.get("list").map(Node::bool).orElse(false)));
    claimByAttribute.put(name, attribute.get("claim").map(Node::text).orElse(name));
  }

  public Map<String, Attribute> attributes() {
    return Collections.unmodifiableMap(attributes);
  }

  public @Nullable String metadataRole() {
    return metadataRole;
  }

  @Nullable JwtSettings jwt() {
    return jwt;
  }

  @Nullable String anonymousRole() {
    return anonymousRole;
  }

  boolean trustsApplication() {
    return trustsApplication;
  }

  String rolesClaim() {
    return rolesClaim;
  }

  String claimOf(String attribute) {
    return claimByAttribute.getOrDefault(attribute, "sub");
  }
}
