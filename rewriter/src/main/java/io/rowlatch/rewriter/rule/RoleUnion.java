package io.rowlatch.rewriter.rule;

import io.rowlatch.policy.Mask;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.rewriter.access.TableAccess;
import io.rowlatch.rewriter.access.TableAccess.ColumnAccess;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.splice.Part;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Puts several roles' access to one table together. Rows add up, but a cell is clear only if one
 * role grants both its row and its column clear.
 */
final class RoleUnion {
  private final List<RoleAccess> roles;
  private final SqlWriter writer;
  private final Relation table;
  private final String alias;

  RoleUnion(List<RoleAccess> roles, SqlWriter writer) {
    this.roles = roles;
    this.writer = writer;
    this.table = roles.get(0).grant().relation();
    this.alias = roles.get(0).alias();
  }

  TableAccess access() {
    if (roles.stream().anyMatch(RoleAccess::unrestricted)) {
      return TableAccess.whole(table);
    }
    List<Part> filter = anyOf(roles);
    Set<String> rules = new LinkedHashSet<>();
    roles.forEach(role -> rules.addAll(role.rowRules()));
    List<ColumnAccess> columns = new ArrayList<>();
    for (Column column : table.columns()) {
      if (roles.stream().allMatch(role -> role.grant().hidden().contains(column.name()))) {
        rules.add("hide " + table.name() + "." + column.name());
      } else if (column.inStar() || table.kind() == Relation.Kind.TABLE) {
        // The columns that a virtual table keeps out of * lead to all of its others.
        columns.add(column(column));
      }
    }
    return new TableAccess(
        table,
        alias,
        List.copyOf(columns),
        filter,
        roles.stream().anyMatch(role -> role.grant().restrictsColumns()),
        List.copyOf(rules),
        roles.stream().anyMatch(RoleAccess::usesTruthWords));
  }

  /** The rows that any of the roles grants; null for all rows. */
  private static @Nullable List<Part> anyOf(List<RoleAccess> some) {
    Set<List<Part>> filters = new LinkedHashSet<>();
    for (RoleAccess role : some) {
      if (role.filter() == null) {
        return null;
      }
      filters.add(role.filter());
    }
    return Part.join(filters, " OR ");
  }

  private ColumnAccess column(Column column) {
    String name = column.name();
    List<RoleAccess> clear = new ArrayList<>();
    Map<List<Part>, List<RoleAccess>> byMask = new LinkedHashMap<>();
    List<String> rules = new ArrayList<>();
    boolean hidden = false;
    for (RoleAccess role : roles) {
      List<Part> mask = role.masks().get(name);
      if (role.grant().hidden().contains(name) || BuiltInMasks.NULL.equals(mask)) {
        hidden = true;
      } else if (mask == null) {
        clear.add(role);
      } else {
        byMask.computeIfAbsent(mask, first -> new ArrayList<>()).add(role);
      }
      if (!clear.contains(role)) {
        rules.add(describe(role, name));
      }
    }
    if (!clear.isEmpty() && (anyOf(clear) == null || Objects.equals(anyOf(clear), anyOf(roles)))) {
      return ColumnAccess.clear(column);
    }
    return new ColumnAccess(
        column, cell(name, column.type(), clear, byMask, hidden), !clear.isEmpty(), rules);
  }

  private List<Part> cell(
      String name,
      ColumnType type,
      List<RoleAccess> clear,
      Map<List<Part>, List<RoleAccess>> byMask,
      boolean sometimesHidden) {
    String real = alias + "." + writer.name(name);
    List<Part> branches = new ArrayList<>();
    if (!clear.isEmpty()) {
      branches.addAll(Part.around(" WHEN ", Objects.requireNonNull(anyOf(clear)), " THEN " + real));
    }
    List<Part> otherwise = Part.text(writer.nullOf(real, type));
    if (clear.isEmpty() && byMask.isEmpty()) {
      return otherwise;
    }
    int left = byMask.size();
    for (Map.Entry<List<Part>, List<RoleAccess>> mask : byMask.entrySet()) {
      List<Part> value = mask.getKey();
      List<Part> rows = anyOf(mask.getValue());
      if (rows == null || (--left == 0 && !sometimesHidden)) {
        otherwise = value;
        break;
      }
      branches.addAll(Part.around(" WHEN ", rows, " THEN "));
      branches.addAll(value);
    }
    List<Part> cell = otherwise;
    if (!branches.isEmpty()) {
      branches.addAll(Part.around(" ELSE ", otherwise, " END"));
      cell = Part.around("CASE", branches, "");
    }
    SqlWriter.Around like = writer.likeColumn(real, type);
    return Part.around(like.before(), cell, like.after());
  }

  private String describe(RoleAccess role, String column) {
    Mask mask = role.grant().masks().get(column);
    String subject = table.name() + "." + column;
    if (mask instanceof Mask.Sql sql) {
      return Rules.describe("mask", subject, sql.expression().location());
    }
    return mask == null
        ? "hide " + subject + " (role " + role.role() + ")"
        : "mask " + subject + " (" + Ascii.lower(mask.toString()) + ", role " + role.role() + ")";
  }
}
