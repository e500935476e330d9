package io.rowlatch.policy.grant;

import io.rowlatch.policy.Policies;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.ForeignKey;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.catalog.Routines;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A catalog written in a line a table: {@code "crm.customer id email"}. An {@code id} is the key.
 */
final class Schema {
  private static final ColumnType TEXT = new ColumnType("text", ColumnType.Family.TEXT, null, true);

  private final List<Relation> relations = new ArrayList<>();

  static RelationName name(String name) {
    int dot = name.indexOf('.');
    return new RelationName(dot < 0 ? "s" : name.substring(0, dot), name.substring(dot + 1));
  }

  Schema tables(String... definitions) {
    Stream.of(definitions).forEach(this::table);
    return this;
  }

  Schema table(String definition, ForeignKey... keys) {
    return add(definition, Relation.Kind.TABLE, List.of(keys), List.of());
  }

  Schema view(String definition) {
    return add(definition, Relation.Kind.VIEW, List.of(), List.of());
  }

  Schema child(String definition, String parent) {
    return add(definition, Relation.Kind.TABLE, List.of(), List.of(name(parent)));
  }

  private Schema add(
      String definition, Relation.Kind kind, List<ForeignKey> keys, List<RelationName> parents) {
    List<String> words = List.of(definition.split(" ", -1));
    List<Column> columns =
        words.stream().skip(1).map(word -> new Column(word, TEXT, true, false, null)).toList();
    relations.add(
        new Relation(
            name(words.get(0)),
            kind,
            columns,
            words.contains("id") ? List.of("id") : List.of(),
            keys,
            parents,
            null));
    return this;
  }

  Catalog catalog() {
    return Catalog.of(relations, Routines.NONE);
  }

  Outcome resolve(String policy) {
    return resolve(Policies.anonymous(policy), "r");
  }

  Outcome resolve(Policy policy, String role) {
    Grants grants = Grants.resolve(policy, catalog(), "s");
    return new Outcome(
        grants.byRole().get(role), grants.mismatches().stream().map(Problem::toString).toList());
  }

  /** Resolves one role's entries, given as the inside of a flow mapping. */
  Outcome grant(String entries) {
    return resolve("roles: {r: {tables: {" + entries + "}}}");
  }

  Outcome grant(String entries, String always) {
    return resolve("roles: {r: {tables: {" + entries + "}}}\nalways: {" + always + "}");
  }

  record Outcome(Map<RelationName, TableGrant> grants, List<String> mismatches) {
    List<String> tables() {
      return grants.keySet().stream()
          .map(name -> name.schema().equals("s") ? name.name() : name.toString())
          .toList();
    }

    TableGrant of(String table) {
      return grants.get(name(table));
    }

    List<String> filters(String table) {
      return of(table).filters().stream().map(SqlText::sql).toList();
    }

    String mismatch() {
      return String.join("\n", mismatches);
    }
  }
}
