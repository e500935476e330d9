package io.rowlatch.rewriter.rule;

import io.rowlatch.policy.Location;
import io.rowlatch.policy.Mask;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.grant.TableGrant;
import io.rowlatch.policy.rule.TableRule;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.splice.Part;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Queries that each hold one rule, for the database to plan. They are never run. */
final class Trials {
  private final Policy policy;
  private final SqlWriter writer;
  private final Set<SqlText> queries = new LinkedHashSet<>();

  Trials(Policy policy, SqlWriter writer) {
    this.policy = policy;
    this.writer = writer;
  }

  List<SqlText> queries() {
    return List.copyOf(queries);
  }

  void addFilter(Location location, List<Part> condition, Relation table, String alias) {
    add(location, Part.around("SELECT 1" + from(table, alias) + " WHERE (", condition, ")"));
  }

  void addMask(Location location, List<Part> value, Relation table, Column column, String alias) {
    SqlWriter.Around like =
        writer.likeColumn(alias + "." + writer.name(column.name()), column.type());
    add(location, Part.around("SELECT " + like.before(), value, like.after() + from(table, alias)));
  }

  /** A built-in mask is a constant, so its place is that of the entry which names it. */
  Location locationOfMask(String role, TableGrant grant, String column) {
    Mask mask = grant.masks().get(column);
    if (mask instanceof Mask.Sql sql) {
      return sql.expression().location();
    }
    String table = Names.fold(grant.relation().name().name());
    return Stream.concat(
            Objects.requireNonNull(policy.roles().get(role)).rules().stream(),
            policy.always().stream())
        .filter(rule -> rule.tables().table().matchesFolded(table))
        .flatMap(rule -> rule.masks().stream())
        .filter(rule -> rule.mask().equals(mask))
        .map(TableRule.MaskRule::columns)
        .filter(pattern -> pattern.name().matchesFolded(Names.fold(column)))
        .map(TableRule.ColumnPattern::location)
        .findFirst()
        .orElseThrow();
  }

  private String from(Relation table, String alias) {
    return " FROM " + writer.name(table.name()) + " " + alias;
  }

  private void add(Location location, List<Part> query) {
    queries.add(
        new SqlText(query.stream().map(this::text).collect(Collectors.joining()), location));
  }

  private String text(Part part) {
    if (part instanceof Part.Value value) {
      return standIn(value.attribute());
    }
    if (part instanceof Part.InValues list) {
      return (list.negated() ? "NOT IN (" : "IN (") + standIn(list.attribute()) + ")";
    }
    return part instanceof Part.Secret ? writer.bytes(new byte[1]) : ((Part.Text) part).sql();
  }

  private String standIn(String attribute) {
    return switch (Objects.requireNonNull(policy.attributes().get(attribute)).type()) {
      // A string may have to spell a number, a UUID or an enum's label. Only NULL fits them all.
      case STRING -> "NULL";
      case INTEGER -> writer.literal(1L);
      case DECIMAL -> writer.literal(new BigDecimal("1.5"));
      case BOOLEAN -> writer.literal(true);
      case UUID -> writer.literal(new UUID(0, 0));
      case DATE -> writer.literal(LocalDate.of(2020, 1, 1));
    };
  }
}
