package io.rowlatch.hints;

import io.rowlatch.hints.Glossary.ColumnNote;
import io.rowlatch.hints.Glossary.ExampleNote;
import io.rowlatch.hints.Glossary.JoinNote;
import io.rowlatch.hints.Glossary.Lengths;
import io.rowlatch.hints.Glossary.Name;
import io.rowlatch.hints.Glossary.RuleNote;
import io.rowlatch.hints.Glossary.Settings;
import io.rowlatch.hints.Glossary.TableNote;
import io.rowlatch.hints.Glossary.TermNote;
import io.rowlatch.hints.Relationship.Cardinality;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.yaml.Node;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns YAML into a {@link Glossary}. */
final class GlossaryReader {
  private static final int LONGEST_REMARKS = 100_000;

  /** What an input method or a habit puts between words that YAML takes for one. */
  private static final Pattern LIST_MARK = Pattern.compile("[，、；]");

  private GlossaryReader() {}

  static Glossary read(Node root) {
    root.allowKeys(
        "version",
        "time_anchor",
        "periods",
        "remarks",
        "infer_joins",
        "tables",
        "terms",
        "rules",
        "joins",
        "examples");
    root.require("version").oneOf("version", List.of("1"));
    TimeAnchor anchor = root.get("time_anchor").map(TimeReader::anchor).orElse(TimeAnchor.CLOCK);
    Claims claims = new Claims("term");
    return new Glossary(
        new Settings(
            anchor,
            TimeReader.periods(items(root, "periods"), anchor),
            root.get("remarks").map(GlossaryReader::lengths).orElse(Lengths.DEFAULT),
            infersJoins(root)),
        named(root, "tables", GlossaryReader::table),
        items(root, "terms").stream().map(term -> term(term, claims)).toList(),
        items(root, "rules").stream().flatMap(GlossaryReader::rules).toList(),
        items(root, "joins").stream().map(GlossaryReader::join).toList(),
        items(root, "examples").stream().map(GlossaryReader::example).toList());
  }

  private static Lengths lengths(Node node) {
    node.allowKeys("table_chars", "column_chars");
    return new Lengths(
        length(node, "table_chars", 600).orElse(Lengths.DEFAULT.table()),
        length(node, "column_chars", 200).orElse(Lengths.DEFAULT.column()));
  }

  private static Optional<Integer> length(Node node, String key, int least) {
    return node.get(key).map(chars -> Math.toIntExact(chars.integer(least, LONGEST_REMARKS)));
  }

  private static TableNote table(Name name, Node node) {
    node.allowKeys("description", "aliases", "date_column", "columns");
    return new TableNote(
        name,
        meaning(node),
        optionalName(node, "date_column"),
        named(node, "columns", GlossaryReader::column));
  }

  private static ColumnNote column(Name name, Node node) {
    node.allowKeys(
        "description",
        "unit",
        "aliases",
        "values",
        "examples",
        "deprecated",
        "replaced_by",
        "infer_joins");
    return new ColumnNote(
        name, meaning(node), optionalName(node, "replaced_by"), infersJoins(node));
  }

  private static Meaning meaning(Node node) {
    boolean replaced = node.get("replaced_by").isPresent();
    boolean deprecated = node.get("deprecated").map(Node::bool).orElse(replaced);
    if (replaced && !deprecated) {
      throw node.require("deprecated").refusal("A column with 'replaced_by' is deprecated.");
    }
    return new Meaning(
        null,
        optionalProse(node, "description"),
        words(node, "aliases"),
        optionalProse(node, "unit"),
        labels(node, "values"),
        items(node, "examples").stream().map(GlossaryReader::prose).toList(),
        deprecated,
        null);
  }

  private static TermNote term(Node node, Claims claims) {
    node.allowKeys("term", "synonyms", "definition", "table", "column", "sql");
    if (node.get("column").isPresent()) {
      node.require("table");
      if (node.get("sql").isPresent()) {
        throw node.require("sql").refusal("A term has a 'column' or 'sql', not both.");
      }
    }
    return new TermNote(
        prose(node.require("term")),
        claims.claim(node, "term"),
        prose(node.require("definition")),
        optionalName(node, "table"),
        optionalName(node, "column"),
        node.get("sql").map(Node::sql).orElse(null));
  }

  /** A rule is a sentence, or a mapping that may name several tables. */
  private static Stream<RuleNote> rules(Node node) {
    if (!node.isMapping()) {
      return Stream.of(new RuleNote(prose(node), null, null));
    }
    node.allowKeys("rule", "table", "sql");
    String rule = prose(node.require("rule"));
    SqlText fragment = node.get("sql").map(Node::sql).orElse(null);
    return node.get("table")
        .map(tables -> names(tables).stream().map(table -> new RuleNote(rule, table, fragment)))
        .orElseGet(() -> Stream.of(new RuleNote(rule, null, fragment)));
  }

  private static JoinNote join(Node node) {
    node.allowKeys("from", "from_columns", "to", "to_columns", "cardinality", "note");
    return new JoinNote(
        name(node.require("from")),
        names(node.require("from_columns")),
        name(node.require("to")),
        node.get("to_columns").map(GlossaryReader::names).orElse(List.of()),
        node.get("cardinality").map(GlossaryReader::cardinality).orElse(null),
        optionalProse(node, "note"));
  }

  private static Cardinality cardinality(Node node) {
    List<String> words = Stream.of(Cardinality.values()).map(Words::of).toList();
    return Cardinality.valueOf(
        node.oneOf("cardinality", words).toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  private static ExampleNote example(Node node) {
    node.allowKeys("question", "sql", "columns");
    return new ExampleNote(
        prose(node.require("question")), node.require("sql").sql(), labels(node, "columns"));
  }

  private static boolean infersJoins(Node node) {
    return node.get("infer_joins").map(Node::bool).orElse(true);
  }

  private static Map<String, String> labels(Node parent, String key) {
    Map<String, String> labels = new LinkedHashMap<>();
    entries(parent, key).forEach((value, label) -> labels.put(value, prose(label)));
    return Collections.unmodifiableMap(labels);
  }

  private static <T> List<T> named(Node parent, String key, BiFunction<Name, Node, T> read) {
    return entries(parent, key).entrySet().stream()
        .map(
            entry ->
                read.apply(new Name(entry.getKey(), entry.getValue().location()), entry.getValue()))
        .toList();
  }

  private static Map<String, Node> entries(Node parent, String key) {
    return parent.get(key).map(Node::entries).orElse(Map.of());
  }

  static List<Node> items(Node parent, String key) {
    return parent.get(key).map(Node::items).orElse(List.of());
  }

  /** Words for an exact lookup, where a list run together would never match. */
  static List<String> words(Node parent, String key) {
    for (Node word : items(parent, key)) {
      boolean outsideBrackets = !parent.require(key).isList();
      if (LIST_MARK.matcher(word.text()).find() || (outsideBrackets && word.text().contains(","))) {
        throw word.refusal(
            "This reads as one word. Write a list with brackets and ASCII commas: [one, two].");
      }
    }
    return items(parent, key).stream().map(GlossaryReader::prose).toList();
  }

  /** Remarks are pasted into prompts and comments, so each text is kept to one line. */
  static String prose(Node node) {
    return Words.oneLine(node.text());
  }

  /** A key with nothing after it is a blank that the author has yet to fill in. */
  private static @Nullable String optionalProse(Node node, String key) {
    return node.get(key).filter(value -> !value.isEmpty()).map(GlossaryReader::prose).orElse(null);
  }

  private static Name name(Node node) {
    return new Name(node.text(), node.location());
  }

  private static List<Name> names(Node node) {
    return node.nonEmpty().items().stream().map(GlossaryReader::name).toList();
  }

  private static @Nullable Name optionalName(Node node, String key) {
    return node.get(key).map(GlossaryReader::name).orElse(null);
  }
}
