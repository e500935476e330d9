package io.rowlatch.hints;

import io.rowlatch.hints.Glossary.ColumnNote;
import io.rowlatch.hints.Glossary.Name;
import io.rowlatch.hints.Glossary.TableNote;
import io.rowlatch.hints.Glossary.TermNote;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.catalog.Names;
import io.rowlatch.policy.yaml.Node;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.ZoneId;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns YAML into a {@link Glossary}. */
final class GlossaryReader {
  private record Claim(Node term, int line) {}

  /** Which term each word means, by the form in which words are compared. */
  private final Map<String, Claim> claims = new HashMap<>();

  private GlossaryReader() {}

  static Glossary read(Source source, UnaryOperator<@Nullable String> environment) {
    Node root =
        Node.parse(source, environment).allowKeys("version", "time_anchor", "tables", "terms");
    root.require("version").oneOf("version", List.of("1"));
    GlossaryReader reader = new GlossaryReader();
    return new Glossary(
        root.get("time_anchor").map(GlossaryReader::anchor).orElse(TimeAnchor.CLOCK),
        named(root, "tables", GlossaryReader::table),
        items(root, "terms").stream().map(reader::term).toList());
  }

  private static TimeAnchor anchor(Node node) {
    node.allowKeys("sql", "time_zone", "week_starts");
    return new TimeAnchor(
        node.get("sql").map(Node::sql).orElse(null),
        node.get("time_zone").map(GlossaryReader::zone).orElse(TimeAnchor.CLOCK.zone()),
        node.get("week_starts")
            .map(day -> day.choice(DayOfWeek.class))
            .orElse(TimeAnchor.CLOCK.weekStarts()));
  }

  private static ZoneId zone(Node node) {
    String typed = node.text();
    List<String> known = Names.candidates(typed, ZoneId.getAvailableZoneIds(), id -> id);
    try {
      return ZoneId.of(known.isEmpty() ? typed : known.get(0));
    } catch (DateTimeException unknown) {
      throw node.expected("a time zone such as UTC, Asia/Shanghai or +08:00");
    }
  }

  private static TableNote table(Name name, Node node) {
    node.allowKeys("description", "aliases", "columns");
    return new TableNote(
        name,
        text(node, "description"),
        aliases(node),
        named(node, "columns", GlossaryReader::column));
  }

  private static ColumnNote column(Name name, Node node) {
    node.allowKeys("description", "unit", "aliases", "values");
    Map<String, String> values = new LinkedHashMap<>();
    node.get("values")
        .ifPresent(
            labels -> labels.entries().forEach((value, label) -> values.put(value, label.text())));
    return new ColumnNote(
        name,
        text(node, "description"),
        text(node, "unit"),
        aliases(node),
        Collections.unmodifiableMap(values));
  }

  private TermNote term(Node node) {
    node.allowKeys("term", "synonyms", "definition", "table", "sql");
    List<Node> synonyms = items(node, "synonyms");
    claim(node.require("term"), node);
    synonyms.forEach(synonym -> claim(synonym, node));
    Node table = node.require("table");
    return new TermNote(
        node.require("term").text(),
        synonyms.stream().map(Node::text).toList(),
        node.require("definition").text(),
        new Name(table.text(), table.location()),
        node.get("sql").map(Node::sql).orElse(null));
  }

  /** Words that differ only in case or width are one word. */
  private void claim(Node word, Node term) {
    String key = Names.fold(Normalizer.normalize(word.text(), Normalizer.Form.NFKC));
    Claim earlier = claims.putIfAbsent(key, new Claim(term, word.location().line()));
    if (earlier != null && !earlier.term().equals(term)) {
      throw word.refusal(
          "The term '%s' already claims this word, on line %d. A word can mean one term only."
              .formatted(earlier.term().require("term").text(), earlier.line()));
    }
  }

  private static <T> List<T> named(Node parent, String key, BiFunction<Name, Node, T> read) {
    return parent.get(key).map(Node::entries).orElse(Map.of()).entrySet().stream()
        .map(
            entry ->
                read.apply(new Name(entry.getKey(), entry.getValue().location()), entry.getValue()))
        .toList();
  }

  private static List<Node> items(Node parent, String key) {
    return parent.get(key).map(Node::items).orElse(List.of());
  }

  private static List<String> aliases(Node node) {
    return node.get("aliases").map(Node::texts).orElse(List.of());
  }

  private static @Nullable String text(Node node, String key) {
    return node.get(key).map(Node::text).orElse(null);
  }
}
