package io.rowlatch.driver;

import java.sql.DriverPropertyInfo;
import org.jspecify.annotations.Nullable;

/** The {@code rowlatch.*} connection settings. */
enum Setting {
  POLICY("policy", "ROWLATCH_POLICY", "A path, classpath:name, or builtin:read-only"),
  AUDIT_DIR("auditDir", "ROWLATCH_AUDIT_DIR", "The directory of the audit trail"),
  TOKEN("token", "ROWLATCH_TOKEN", "The JWT of whoever uses this connection"),
  TOKEN_FILE("tokenFile", null, "A file that holds that JWT; a change applies at once"),
  CATALOG_TTL("catalogTtl", null, "How long the catalog is trusted, such as 60s");

  static final String PREFIX = "rowlatch.";

  private final String key;
  private final @Nullable String variable;
  private final String description;

  Setting(String name, @Nullable String variable, String description) {
    this.key = PREFIX + name;
    this.variable = variable;
    this.description = description;
  }

  String key() {
    return key;
  }

  /** An empty variable counts as unset, as it does in shells. */
  @Nullable String fromEnvironment() {
    String value = variable == null ? null : System.getenv(variable);
    return value == null || value.isEmpty() ? null : value;
  }

  DriverPropertyInfo describe() {
    DriverPropertyInfo info = new DriverPropertyInfo(key, null);
    info.description = description;
    info.required = this == POLICY;
    return info;
  }
}
