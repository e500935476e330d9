package io.rowlatch.policy;

import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.rule.NamePattern;
import io.rowlatch.policy.rule.TableRule;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The schemas that a policy's table names and SQL could refer to. */
record SchemaMentions(Set<NamePattern> schemas, Set<String> foldedSql) {
  static SchemaMentions of(Stream<TableRule> rules, @Nullable String defaultSchema) {
    Set<NamePattern> schemas = new HashSet<>();
    Set<String> foldedSql = new HashSet<>();
    if (defaultSchema != null) {
      schemas.add(NamePattern.exactly(defaultSchema));
    }
    for (TableRule rule : rules.distinct().toList()) {
      rule.tables().schema().ifPresent(schemas::add);
      rule.follows().flatMap(follows -> follows.parent().schema()).ifPresent(schemas::add);
      rule.filter().ifPresent(filter -> foldedSql.add(Names.fold(filter.sql())));
      for (TableRule.MaskRule mask : rule.masks()) {
        if (mask.mask() instanceof Mask.Sql sql) {
          foldedSql.add(Names.fold(sql.expression().sql()));
        }
      }
    }
    return new SchemaMentions(schemas, foldedSql);
  }

  boolean include(String schema) {
    String folded = Names.fold(schema);
    return schemas.stream().anyMatch(pattern -> pattern.matchesFolded(folded))
        || foldedSql.stream().anyMatch(sql -> sql.contains(folded));
  }
}
