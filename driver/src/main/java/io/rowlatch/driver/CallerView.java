package io.rowlatch.driver;

import io.rowlatch.hints.VisibleSchema;
import io.rowlatch.hints.VisibleTable;
import io.rowlatch.policy.Limits;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.Suggestions;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.dialect.SqlWriter;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a caller may know of a guarded connection's database, as of one reading of the catalog. It
 * is what metadata tells, in the form that tools are built on.
 */
public final class CallerView {
  private final Session session;
  private final Definitions definitions;
  private final Set<String> roles;
  private final VisibleSchema schema;

  private CallerView(Session session, Definitions definitions, Set<String> roles) {
    this.session = session;
    this.definitions = definitions;
    this.roles = roles;
    schema = definitions.hints().visibleTo(roles);
  }

  /**
   * For whoever is asking now.
   *
   * @param connection a Rowlatch connection, or a pool's wrapper around one
   */
  public static CallerView of(Connection connection) throws SQLException {
    MetaDataView view = new MetaDataView(sessionOf(connection));
    return new CallerView(view.session, view.definitions, view.roles);
  }

  /**
   * For one of the policy's roles, whoever is asking: so the role must not be an agent's to choose.
   * Statements on the connection still run as its own caller.
   */
  public static CallerView ofRole(Connection connection, String role) throws SQLException {
    Session session = sessionOf(connection);
    session.checkOpen();
    try {
      Definitions definitions = session.definitions();
      Set<String> known = definitions.policy().policy().roles().keySet();
      if (!known.contains(role)) {
        throw new Refusal(
            RefusalCode.IDENTITY,
            "The policy has no role '" + role + "'." + Suggestions.didYouMean(role, known),
            "Its roles are " + String.join(", ", known) + ".");
      }
      return new CallerView(session, definitions, Set.of(role));
    } catch (Refusal refusal) {
      throw Errors.of(refusal);
    }
  }

  private static Session sessionOf(Connection connection) throws SQLException {
    return connection.unwrap(GuardedConnection.class).session();
  }

  public Set<String> roles() {
    return roles;
  }

  public VisibleSchema schema() {
    return schema;
  }

  public Limits limits() {
    return definitions.policy().policy().limitsFor(roles);
  }

  /** The schemas in which a bare table name is looked for, in order. */
  public List<String> searchPath() {
    return session.names().path().schemas();
  }

  /** Writes names and other pieces of SQL for this database. */
  public SqlWriter writer() {
    return session.syntax().writer();
  }

  /** The time anchor's day; null if there is none that the caller may know. */
  public @Nullable LocalDate today() throws SQLException {
    return schema.knowsAnchor() ? Today.of(session, definitions) : null;
  }

  /** Whether the data gives that day, and not the clock. */
  public boolean isFrozen() {
    return definitions.hints().anchor().query() != null;
  }

  /** Asks for the engine's own estimates, of those tables whose rows the caller sees in full. */
  public Map<RelationName, Long> estimateRows() throws SQLException {
    Map<RelationName, Long> estimates = new HashMap<>();
    for (String name : schema.schemas()) {
      estimates.putAll(session.aside(real -> session.dialect().estimateRows(real, name)));
    }
    estimates.keySet().removeIf(table -> !seesEveryRow(schema.tables().get(table)));
    return estimates;
  }

  private static boolean seesEveryRow(@Nullable VisibleTable table) {
    return table != null && !table.isFiltered() && table.kind() == Relation.Kind.TABLE;
  }
}
