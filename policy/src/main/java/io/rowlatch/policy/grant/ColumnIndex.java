package io.rowlatch.policy.grant;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.rule.NamePattern;
import io.rowlatch.policy.rule.TableRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One table's column names, folded once for all the rules that look at them. */
final class ColumnIndex {
  private final List<String> names;
  private final Map<String, List<String>> byFolded = new LinkedHashMap<>();

  ColumnIndex(Relation relation) {
    names = relation.columns().stream().map(Column::name).toList();
    names.forEach(
        name -> byFolded.computeIfAbsent(Names.fold(name), unseen -> new ArrayList<>()).add(name));
  }

  List<String> names() {
    return names;
  }

  /** Everything that matches in any case: the reading of a name that restricts. */
  List<String> widely(NamePattern pattern) {
    if (pattern.isExact()) {
      return byFolded.getOrDefault(pattern.foldedParts().get(0), List.of());
    }
    List<String> found = new ArrayList<>();
    byFolded.forEach(
        (folded, spellings) -> {
          if (pattern.matchesFolded(folded)) {
            found.addAll(spellings);
          }
        });
    return found;
  }

  /** The reading of a name that opens: an exact name means one column. */
  List<String> narrowly(TableRule.ColumnPattern column) {
    NamePattern pattern = column.name();
    return pattern.isExact()
        ? CatalogIndex.meant(pattern.text(), widely(pattern), column.location()).stream().toList()
        : widely(pattern);
  }
}
