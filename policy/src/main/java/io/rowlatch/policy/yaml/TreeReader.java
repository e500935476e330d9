package io.rowlatch.policy.yaml;

import com.fasterxml.jackson.core.JsonToken;
import io.rowlatch.policy.Location;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.reader.ReaderException;

/** Builds the tree of one YAML document, following aliases and merge keys. */
final class TreeReader {
  private static final int MAX_DEPTH = 50;
  private static final long MAX_VALUES = 1_000_000;
  private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
  private static final String QUOTE_STAR =
      "A name or pattern that starts with * needs quotes, as in \"*email*\".";

  private final Source source;
  private final EventParser parser;
  private final Map<String, Value> anchors = new HashMap<>();
  private final Deque<String> keys = new ArrayDeque<>();
  private long values;

  private TreeReader(Source source, EventParser parser) {
    this.source = source;
    this.parser = parser;
  }

  static Value read(Source source) {
    try (EventParser parser = EventParser.of(source.text())) {
      return new TreeReader(source, parser).document();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Value document() {
    try {
      if (parser.nextToken() == null) {
        return new Value.Nothing(1, "");
      }
      Value root = value(0);
      while (parser.nextToken() != null) {
        if (!(parser.event() instanceof ScalarEvent scalar && scalar.getValue().isEmpty())) {
          throw refusal(
              parser.line(),
              "A second YAML document starts here. Remove the --- above it and join the two.");
        }
      }
      return root;
    } catch (IOException e) {
      throw syntaxError(e);
    }
  }

  private Value value(int depth) throws IOException {
    if (depth > MAX_DEPTH) {
      throw refusal(parser.line(), "Values are nested more than " + MAX_DEPTH + " deep.");
    }
    NodeEvent event = (NodeEvent) parser.event();
    if (event instanceof AliasEvent) {
      Value anchored = anchors.get(event.getAnchor());
      if (anchored == null) {
        throw refusal(
            parser.line(),
            "No anchor &" + event.getAnchor() + " ends above this alias. " + QUOTE_STAR);
      }
      count(anchored.weight());
      return anchored;
    }
    refuseTag(event);
    Value value;
    if (event instanceof ScalarEvent scalar) {
      value = scalar(scalar);
      count(value.weight());
    } else {
      count(1);
      value = parser.currentToken() == JsonToken.START_ARRAY ? sequence(depth) : mapping(depth);
    }
    if (event.getAnchor() != null) {
      anchors.put(event.getAnchor(), value);
    }
    return value;
  }

  private Value scalar(ScalarEvent event) {
    return event.isPlain() && NULLS.contains(event.getValue())
        ? new Value.Nothing(parser.line(), event.getValue())
        : new Value.Scalar(parser.line(), event.getValue());
  }

  private Value sequence(int depth) throws IOException {
    int line = parser.line();
    long before = values;
    List<Value> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(depth + 1));
    }
    return new Value.Sequence(line, items, values - before + 1);
  }

  private Value mapping(int depth) throws IOException {
    int line = parser.line();
    long before = values;
    Map<String, Value.Field> fields = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      ScalarEvent key = (ScalarEvent) parser.event();
      refuseTag(key);
      int keyLine = parser.line();
      count(key.getValue().length() / 64);
      keys.addLast(key.getValue());
      parser.nextToken();
      Value.Field first = fields.put(key.getValue(), new Value.Field(keyLine, value(depth + 1)));
      if (first != null) {
        throw refusal(keyLine, "This key is already on line " + first.line() + ". Join the two.");
      }
      keys.removeLast();
    }
    Value.Field merge = fields.remove("<<");
    if (merge != null) {
      mergeInto(fields, merge);
    }
    return new Value.Mapping(line, fields, values - before + 1);
  }

  private void mergeInto(Map<String, Value.Field> fields, Value.Field merge) {
    List<Value> merged =
        merge.value() instanceof Value.Sequence list ? list.items() : List.of(merge.value());
    for (Value value : merged) {
      if (!(value instanceof Value.Mapping mapping)) {
        throw refusal(merge.line(), "<< takes a mapping or a list of mappings.");
      }
      mapping.fields().forEach(fields::putIfAbsent);
    }
  }

  /** YAML would read {@code ! deleted} as {@code deleted}, which turns a filter inside out. */
  private void refuseTag(NodeEvent event) {
    String tag =
        event instanceof ScalarEvent scalar
            ? scalar.getTag()
            : ((CollectionStartEvent) event).getTag();
    if (tag != null) {
      throw refusal(
          parser.line(), "YAML tags are not supported. Text that starts with ! needs quotes.");
    }
  }

  private void count(long weight) {
    values += weight;
    if (values > MAX_VALUES) {
      throw refusal(
          parser.line(),
          "With its aliases expanded, the file has more than " + MAX_VALUES + " values.");
    }
  }

  private Refusal syntaxError(IOException error) {
    if (error.getCause() instanceof ReaderException unreadable) {
      int index = Math.max(0, source.text().indexOf(unreadable.getCodePoint()));
      return refusal(
          (int) source.text().substring(0, index + 1).lines().count(),
          String.format(
              "YAML does not allow the character U+%04X. Remove it, and save the file as UTF-8.",
              unreadable.getCodePoint()));
    }
    if (error.getCause() instanceof MarkedYAMLException marked) {
      Mark mark = marked.getProblemMark();
      Mark context = marked.getContextMark();
      String within =
          context == null || context.getLine() == mark.getLine()
              ? ""
              : ", " + marked.getContext() + " from line " + (context.getLine() + 1);
      String problem = marked.getProblem().replaceAll("\\p{Cntrl}", "");
      return refusal(
          mark.getLine() + 1, "Not valid YAML: " + problem + within + "." + advice(marked));
    }
    if (error.getCause() != null) {
      return refusal(parser.line(), "Not valid YAML. Check the backslashes in double-quoted text.");
    }
    return refusal(
        parser.line(),
        parser.event() instanceof AliasEvent
            ? QUOTE_STAR
            : "A key must be plain or quoted text. Put this one in quotes.");
  }

  private String advice(MarkedYAMLException error) {
    String line =
        source.text().lines().skip(error.getProblemMark().getLine()).findFirst().orElse("");
    if (String.valueOf(error.getContext()).contains("alias")
        || error.getProblem().contains("alias")) {
      return " " + QUOTE_STAR;
    }
    if (line.startsWith("```")) {
      return " Remove the Markdown fence around the file.";
    }
    if (source.text().contains("\u00a0")) {
      return " The file has no-break spaces, as text copied from a web page does. Use plain ones.";
    }
    if (line.contains("${")) {
      return " Inside { } or [ ], \"${VARIABLE}\" needs quotes.";
    }
    if (line.contains("\t")) {
      return " Use spaces, not tabs.";
    }
    return " Check the indentation, and quote text that holds a colon or starts with a symbol.";
  }

  private Refusal refusal(int line, String message) {
    return new Problem(new Location(source.name(), line, String.join(".", keys)), message)
        .toRefusal();
  }
}
