package io.rowlatch.hints;

import io.rowlatch.hints.Glossary.ExampleNote;
import io.rowlatch.hints.Glossary.Name;
import io.rowlatch.hints.Glossary.RuleNote;
import io.rowlatch.hints.Glossary.TermNote;
import io.rowlatch.policy.Location;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.QueryFacts;
import io.rowlatch.rewriter.Rewriter;
import io.rowlatch.rewriter.Rewritten;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A glossary's terms, rules and examples, bound to one catalog. */
final class Entries {
  /**
   * A fragment or example that binds.
   *
   * @param statement a whole query that holds it
   */
  record Bound(HintSql sql, Dated<String> statement, QueryFacts facts, Location location) {}

  /**
   * A hint, with all that decides who may know it.
   *
   * @param places what it is about
   * @param prose its words, less its SQL
   */
  record Entry<T>(Dated<T> hint, List<Place> places, List<String> prose, @Nullable Bound bound) {}

  final List<Entry<Term>> terms = new ArrayList<>();
  final List<Entry<Rule>> rules = new ArrayList<>();
  final List<Entry<Example>> examples = new ArrayList<>();

  private final Finder finder;
  private final Rewriter rewriter;
  private final Spelling spelling;

  Entries(Glossary glossary, Finder finder, Rewriter rewriter, Spelling spelling) {
    this.finder = finder;
    this.rewriter = rewriter;
    this.spelling = spelling;
    glossary.terms.forEach(note -> withTable(note.table(), table -> add(note, table)));
    glossary.rules.forEach(note -> withTable(note.table(), table -> add(note, table)));
    glossary.examples.forEach(this::add);
  }

  Stream<Bound> allSql() {
    return Stream.of(terms, rules, examples)
        .flatMap(List::stream)
        .map(Entry::bound)
        .filter(Objects::nonNull);
  }

  private void withTable(@Nullable Name name, Consumer<@Nullable Relation> add) {
    if (name == null) {
      add.accept(null);
    } else {
      finder.table(name).ifPresent(add);
    }
  }

  private void add(TermNote note, @Nullable Relation relation) {
    Name typed = note.column();
    String column =
        typed == null || relation == null
            ? null
            : finder.column(relation, typed).map(Column::name).orElse(null);
    if (typed != null && column == null) {
      return;
    }
    RelationName table = relation == null ? null : relation.name();
    List<String> prose = new ArrayList<>(Words.all(note.term(), note.synonyms()));
    prose.add(note.definition());
    this.<Term>entry(
            table == null ? null : new Place(table, column),
            prose,
            note.fragment(),
            sql -> new Term(note.term(), note.synonyms(), note.definition(), table, column, sql))
        .ifPresent(terms::add);
  }

  private void add(RuleNote note, @Nullable Relation relation) {
    RelationName table = relation == null ? null : relation.name();
    this.<Rule>entry(
            table == null ? null : new Place(table, null),
            List.of(note.rule()),
            note.fragment(),
            sql -> new Rule(note.rule(), table, sql))
        .ifPresent(rules::add);
  }

  private void add(ExampleNote note) {
    Bound bound = bind(note.query(), UnaryOperator.identity());
    if (bound == null) {
      return;
    }
    List<RelationName> tables = bound.facts().tables();
    Dated<Example> example =
        new Dated<>(
            bound.sql().needsDay(),
            today ->
                new Example(note.question(), bound.sql().on(today), note.resultColumns(), tables));
    examples.add(
        new Entry<>(
            example,
            tables.stream().map(table -> new Place(table, null)).toList(),
            Words.all(note.question(), Words.pairs(note.resultColumns())),
            bound));
  }

  private <T> Optional<Entry<T>> entry(
      @Nullable Place place,
      List<String> prose,
      @Nullable SqlText fragment,
      Function<@Nullable String, T> withSql) {
    List<Place> places = place == null ? List.of() : List.of(place);
    if (fragment == null) {
      T hint = withSql.apply(null);
      return Optional.of(new Entry<>(new Dated<>(false, any -> hint), places, prose, null));
    }
    String from = place == null ? "" : " FROM " + spelling.name(place.table());
    Bound bound = bind(fragment, sql -> "SELECT (" + sql + ")" + from);
    if (bound == null) {
      return Optional.empty();
    }
    Dated<T> hint =
        new Dated<>(bound.sql().needsDay(), today -> withSql.apply(bound.sql().on(today)));
    return Optional.of(new Entry<>(hint, places, prose, bound));
  }

  private @Nullable Bound bind(SqlText written, UnaryOperator<String> asQuery) {
    try {
      HintSql sql = HintSql.read(written.sql(), spelling);
      Dated<String> statement = new Dated<>(sql.needsDay(), today -> asQuery.apply(sql.on(today)));
      Rewritten bound =
          rewriter.rewriteTrusted(new SqlText(statement.onAnyDay(), written.location()));
      return new Bound(sql, statement, bound.facts(), written.location());
    } catch (Refusal refused) {
      finder.leaveOut(written.location(), refused);
      return null;
    }
  }
}
