package io.rowlatch.rewriter.access;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.VisibleRelation;
import io.rowlatch.rewriter.dialect.Syntax;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The relations that exist for one set of roles. Whatever is not here has no name. */
public final class Schema {
  private static final String NAME = "(\"(?:[^\"]|\"\")+\"|[^\".(\\[]+)";
  private static final Pattern TYPE_NAME = Pattern.compile(NAME + "\\." + NAME);

  private final Syntax syntax;
  private final Map<RelationName, TableAccess> byKey = new HashMap<>();
  private final Map<RelationName, VisibleRelation> visible = new LinkedHashMap<>();

  public Schema(Collection<TableAccess> tables, Syntax syntax) {
    this.syntax = syntax;
    for (TableAccess table : tables) {
      RelationName name = table.relation().name();
      byKey.put(key(name.schema(), name.name()), table);
      visible.put(name, describe(table));
    }
  }

  private static VisibleRelation describe(TableAccess table) {
    List<Column> columns = new ArrayList<>();
    Set<String> masked = new HashSet<>();
    for (TableAccess.ColumnAccess column : table.columns()) {
      columns.add(column.column());
      if (column.mask() != null) {
        masked.add(column.column().name());
      }
    }
    return new VisibleRelation(
        table.relation(), List.copyOf(columns), Set.copyOf(masked), table.filter() != null);
  }

  private RelationName key(String schema, String name) {
    return new RelationName(syntax.relationKey(schema), syntax.relationKey(name));
  }

  public @Nullable TableAccess find(String schema, String name) {
    return byKey.get(key(schema, name));
  }

  public Map<RelationName, VisibleRelation> relations() {
    return Collections.unmodifiableMap(visible);
  }

  /** Whether some visible column has this type of the database's own, or is an array of it. */
  public boolean usesType(RelationName name) {
    return visible.values().stream()
        .flatMap(relation -> relation.columns().stream())
        .map(column -> TYPE_NAME.matcher(column.type().sql()))
        .filter(Matcher::lookingAt)
        .map(type -> new RelationName(unquoted(type.group(1)), unquoted(type.group(2))))
        .anyMatch(name::equals);
  }

  private static String unquoted(String name) {
    return name.startsWith("\"")
        ? name.substring(1, name.length() - 1).replace("\"\"", "\"")
        : name;
  }
}
