package io.rowlatch.hints;

import io.rowlatch.hints.Relationship.Cardinality;
import io.rowlatch.policy.Location;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.yaml.Node;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A glossary file as written: its names have not been looked up in a catalog. */
public final class Glossary {
  /** For a policy that names no glossary. */
  public static final Glossary NONE =
      new Glossary(
          new Settings(TimeAnchor.CLOCK, Periods.builtIn(TimeAnchor.CLOCK), Lengths.DEFAULT, true),
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          List.of());

  record Settings(
      TimeAnchor timeAnchor, List<Dated<Period>> periods, Lengths lengths, boolean inferJoins) {}

  /** The most characters in the remarks of a table, and of a column. */
  record Lengths(int table, int column) {
    static final Lengths DEFAULT = new Lengths(2000, 500);
  }

  /** A table or column, as the author typed it. */
  record Name(String typed, Location location) {}

  record TableNote(
      Name name, Meaning meaning, @Nullable Name dateColumn, List<ColumnNote> columns) {}

  record ColumnNote(Name name, Meaning meaning, @Nullable Name replacement, boolean inferJoins) {}

  record TermNote(
      String term,
      List<String> synonyms,
      String definition,
      @Nullable Name table,
      @Nullable Name column,
      @Nullable SqlText fragment) {}

  record RuleNote(String rule, @Nullable Name table, @Nullable SqlText fragment) {}

  /** With no {@code toColumns}, the target's primary key is meant. */
  record JoinNote(
      Name from,
      List<Name> fromColumns,
      Name to,
      List<Name> toColumns,
      @Nullable Cardinality cardinality,
      @Nullable String note) {}

  record ExampleNote(String question, SqlText query, Map<String, String> resultColumns) {}

  final Settings settings;
  final List<TableNote> tables;
  final List<TermNote> terms;
  final List<RuleNote> rules;
  final List<JoinNote> joins;
  final List<ExampleNote> examples;

  Glossary(
      Settings settings,
      List<TableNote> tables,
      List<TermNote> terms,
      List<RuleNote> rules,
      List<JoinNote> joins,
      List<ExampleNote> examples) {
    this.settings = settings;
    this.tables = tables;
    this.terms = terms;
    this.rules = rules;
    this.joins = joins;
    this.examples = examples;
  }

  /** Throws a Refusal that names the file, line and key of the first error. */
  public static Glossary load(Source source, UnaryOperator<@Nullable String> environment) {
    return GlossaryReader.read(Node.parse(source, environment));
  }
}
