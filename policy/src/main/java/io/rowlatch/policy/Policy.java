package io.rowlatch.policy;

import io.rowlatch.policy.identity.Attribute;
import io.rowlatch.policy.identity.IdentitySettings;
import io.rowlatch.policy.rule.Role;
import io.rowlatch.policy.rule.TableRule;
import io.rowlatch.policy.yaml.Node;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A policy file, checked as far as it can be without a database. Immutable. */
public final class Policy {
  private static final Pattern FILE_MODE = Pattern.compile("(?:0o?)?6([046])([04])");

  private final String text;
  private final String hash;
  private final boolean builtIn;
  private final @Nullable String defaultSchema;
  private final Limits limits;
  private final Duration longestTimeout;
  private final Map<String, Role> roles;
  private final List<TableRule> always;
  private final IdentitySettings identity;
  private final Set<String> allowedFunctions;
  private final byte @Nullable [] hashKey;
  private final @Nullable Source glossary;
  private final @Nullable Path auditDirectory;
  private final Set<PosixFilePermission> auditFileMode;
  private final SchemaMentions mentions;

  /**
   * Reads a policy and the files that it names.
   *
   * @param environment gives a variable's value, or null if it is not set
   * @throws Refusal naming the file, line and key of the first error
   */
  public static Policy load(Source source, UnaryOperator<@Nullable String> environment) {
    return new Policy(source, Node.parse(source, environment));
  }

  private Policy(Source source, Node root) {
    if (root.isEmpty()) {
      throw root.refusal("The file is empty. A policy needs version, identity and roles.");
    }
    root.allowKeys(
        "version",
        "default_schema",
        "identity",
        "limits",
        "functions",
        "masks",
        "glossary",
        "audit",
        "always",
        "roles");
    root.require("version").oneOf("version", List.of("1"));
    text = source.text();
    hash = HexFormat.of().formatHex(Sha256.of(text));
    builtIn = source.isBuiltIn();
    defaultSchema = root.get("default_schema").map(Node::text).orElse(null);
    limits =
        root.get("limits")
            .map(LimitOverrides::read)
            .orElse(LimitOverrides.NONE)
            .over(Limits.DEFAULT);
    always = root.get("always").map(TableRule::readRestrictions).orElse(List.of());
    roles = RoleReader.read(root.require("roles"), limits);
    longestTimeout = limitsFor(roles.keySet()).mostGenerous(limits).timeout();
    identity = IdentitySettings.read(root.require("identity"), roles.keySet());
    allowedFunctions =
        root.get("functions")
            .flatMap(functions -> functions.allowKeys("allow").get("allow"))
            .map(allow -> Collections.unmodifiableSet(new LinkedHashSet<>(allow.texts())))
            .orElse(Set.of());
    hashKey =
        root.get("masks")
            .flatMap(masks -> masks.allowKeys("hash_key_env").get("hash_key_env"))
            .map(variable -> Sha256.of(variable.variable()))
            .orElse(null);
    glossary = root.get("glossary").map(Node::file).orElse(null);
    Optional<Node> audit = root.get("audit").map(node -> node.allowKeys("directory", "file_mode"));
    auditDirectory = audit.flatMap(node -> node.get("directory")).map(Node::path).orElse(null);
    auditFileMode =
        Set.copyOf(
            PosixFilePermissions.fromString(
                audit
                    .flatMap(node -> node.get("file_mode"))
                    .map(Policy::fileMode)
                    .orElse("rw-------")));
    mentions =
        SchemaMentions.of(
            Stream.concat(
                always.stream(), roles.values().stream().flatMap(role -> role.rules().stream())),
            defaultSchema);
  }

  private static String fileMode(Node node) {
    Matcher mode = FILE_MODE.matcher(node.text());
    if (!mode.matches()) {
      throw node.expected(
          "an octal mode such as 0600 or 0640, which lets the owner read and write, and others at most read");
    }
    Map<String, String> digits = Map.of("0", "---", "4", "r--", "6", "rw-");
    return "rw-" + digits.get(mode.group(1)) + digits.get(mode.group(2));
  }

  /** The file as written, with no variable expanded, so that it holds no secret. */
  public String text() {
    return text;
  }

  /** SHA-256 of the file, in hex. */
  public String hash() {
    return hash;
  }

  public @Nullable String defaultSchema() {
    return defaultSchema;
  }

  public Map<String, Role> roles() {
    return roles;
  }

  public List<TableRule> always() {
    return always;
  }

  /** True only of {@code builtin:read-only}, which restricts nothing that a view could go round. */
  public boolean patternsGrantViews() {
    return builtIn;
  }

  public IdentitySettings identity() {
    return identity;
  }

  /** What filters and masks may name after a colon, {@code subject} included. */
  public Map<String, Attribute> attributes() {
    return identity.attributes();
  }

  public @Nullable String metadataRole() {
    return identity.metadataRole();
  }

  /** As written. */
  public Set<String> allowedFunctions() {
    return allowedFunctions;
  }

  /** The 32-byte key of the {@code hash} mask. */
  public byte[] hashKey() {
    return (hashKey == null ? RandomKey.BYTES : hashKey).clone();
  }

  /** The most generous limits of these roles; with no known role, the policy's own. */
  public Limits limitsFor(Set<String> roleNames) {
    Limits widest = null;
    for (String name : roleNames) {
      Role role = roles.get(name);
      if (role != null) {
        widest = widest == null ? role.limits() : widest.mostGenerous(role.limits());
      }
    }
    return widest == null ? limits : widest;
  }

  /** No caller's timeout is longer. */
  public Duration longestTimeout() {
    return longestTimeout;
  }

  public @Nullable Source glossary() {
    return glossary;
  }

  /** Absolute. */
  public @Nullable Path auditDirectory() {
    return auditDirectory;
  }

  public Set<PosixFilePermission> auditFileMode() {
    return auditFileMode;
  }

  /**
   * Whether a rule could need this schema's definitions. The connection's own schema is needed
   * whatever this says, unless the policy has a {@code default_schema}.
   */
  public boolean mentionsSchema(String schema) {
    return mentions.include(schema);
  }

  /** Outlives each policy, so that a reload does not change the hashes that an agent holds. */
  private static final class RandomKey {
    private static final byte[] BYTES = new byte[32];

    static {
      new SecureRandom().nextBytes(BYTES);
    }
  }
}
