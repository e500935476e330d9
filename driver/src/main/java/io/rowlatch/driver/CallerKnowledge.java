package io.rowlatch.driver;

import io.rowlatch.hints.TopicRows;
import io.rowlatch.hints.VisibleSchema;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.identity.Identity;
import io.rowlatch.rewriter.Knowledge;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one caller may learn of the database. Every statement makes one, so it does nothing until
 * asked.
 */
record CallerKnowledge(Session session, Definitions definitions, Identity identity)
    implements Knowledge {

  /** The roles whose schema a caller is shown. */
  static Set<String> rolesOf(Identity identity, Policy policy) {
    String metadataRole = policy.metadataRole();
    return !identity.isSignedIn() && metadataRole != null ? Set.of(metadataRole) : identity.roles();
  }

  VisibleSchema schema() {
    return definitions.hints().visibleTo(rolesOf(identity, definitions.policy().policy()));
  }

  /** Null if there is no anchor, or the caller may not know it. */
  @Nullable LocalDate today() {
    return schema().knowsAnchor() ? Today.of(session, definitions) : null;
  }

  @Override
  public List<Relation> relations() {
    return schema().relations(today());
  }

  @Override
  public List<List<@Nullable String>> rowsOf(Topic topic) {
    return new TopicRows(schema(), this::today).of(topic, identity, definitions.policy().policy());
  }
}
