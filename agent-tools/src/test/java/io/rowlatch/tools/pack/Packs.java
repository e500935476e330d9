package io.rowlatch.tools.pack;

import io.rowlatch.tools.pack.KnowledgePack.Column;
import io.rowlatch.tools.pack.KnowledgePack.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Packs that need no database. */
final class Packs {
  private Packs() {}

  /** Each column is its name, then perhaps a colon and its comment. */
  static Table table(String name, String comment, List<String> aliases, String... columns) {
    return new Table(
        name,
        false,
        false,
        null,
        comment,
        null,
        aliases,
        Stream.of(columns)
            .map(column -> column.split(":", 2))
            .map(
                parts ->
                    new Column(
                        parts[0],
                        "text",
                        false,
                        false,
                        parts.length > 1 ? parts[1] : null,
                        null,
                        List.of(),
                        null,
                        Map.of(),
                        List.of(),
                        false,
                        null))
            .toList(),
        List.of(),
        List.of(),
        List.of(),
        List.of());
  }

  static KnowledgePack of(
      List<Table> tables, List<KnowledgePack.Join> joins, List<KnowledgePack.Term> terms) {
    return new KnowledgePack(
        1,
        List.of("r"),
        "0",
        null,
        null,
        0,
        new KnowledgePack.Permissions(true, 10, "error", 1000, 1000, null, null),
        tables,
        joins,
        terms,
        List.of(),
        List.of(),
        List.of());
  }
}
