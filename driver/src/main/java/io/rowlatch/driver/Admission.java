package io.rowlatch.driver;

import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.Rewritten;
import java.time.Duration;
import java.util.List;

/**
 * A statement that may run, and is on record.
 *
 * @param id the audit trail's
 * @param sql as the caller wrote it
 * @param definitions what it was checked against
 */
record Admission(
    String id,
    String sql,
    Rewritten rewritten,
    RowCap cap,
    ByteCap byteCap,
    Quota quota,
    Duration timeout,
    Definitions definitions) {

  /**
   * What the caller is told for a table or schema that a result names as a column's origin. Through
   * a view, a database may name a hidden one.
   */
  String callersName(String reported) {
    String name = definitions.rewriter().callersTableName(reported);
    List<RelationName> tables = rewritten.facts().tables();
    boolean read =
        tables.stream().anyMatch(table -> table.name().equals(name) || table.schema().equals(name));
    return read || tables.stream().noneMatch(this::isView) ? name : "";
  }

  private boolean isView(RelationName name) {
    Relation relation = definitions.catalog().relations().get(name);
    return relation != null && relation.kind() == Relation.Kind.VIEW;
  }
}
