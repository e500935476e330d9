package io.rowlatch.tools.pack;

import io.rowlatch.driver.CallerView;
import io.rowlatch.hints.Meaning;
import io.rowlatch.hints.Relationship;
import io.rowlatch.hints.VisibleSchema;
import io.rowlatch.hints.VisibleTable;
import io.rowlatch.policy.Limits;
import io.rowlatch.policy.Sha256;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.tools.pack.KnowledgePack.Column;
import io.rowlatch.tools.pack.KnowledgePack.Example;
import io.rowlatch.tools.pack.KnowledgePack.ForeignKey;
import io.rowlatch.tools.pack.KnowledgePack.Index;
import io.rowlatch.tools.pack.KnowledgePack.Join;
import io.rowlatch.tools.pack.KnowledgePack.Permissions;
import io.rowlatch.tools.pack.KnowledgePack.Rule;
import io.rowlatch.tools.pack.KnowledgePack.Table;
import io.rowlatch.tools.pack.KnowledgePack.Term;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Copies a visible schema into a pack. It reads nothing else, so it has nothing to hide. */
final class PackCompiler {
  private static final Pattern SCRATCH = Pattern.compile("(?is)(tmp|bak)_.+|.+_(tmp|bak)[_\\d]*");

  /** These also end real names, such as water_temp, so they need an original beside them. */
  private static final Pattern COPY =
      Pattern.compile("(?is)(.+)_(temp|backup|old|copy(?=\\d))[_\\d]*");

  private final CallerView view;
  private final VisibleSchema schema;
  private final List<Term> terms;
  private final List<Rule> rules;
  private final List<Example> examples;
  private final @Nullable LocalDate today;
  private final Set<RelationName> skipped = new LinkedHashSet<>();

  /** By table, the columns that a term stands for. */
  private final Map<String, Set<String>> definedByTerms = new HashMap<>();

  PackCompiler(CallerView view, boolean skipsScratch) throws SQLException {
    this.view = view;
    schema = view.schema();
    today = view.today();
    terms =
        schema.terms(today).stream()
            .map(
                term ->
                    new Term(
                        term.term(),
                        term.synonyms(),
                        term.definition(),
                        nameOrNull(term.table()),
                        term.column(),
                        term.fragment()))
            .toList();
    rules =
        schema.rules(today).stream()
            .map(rule -> new Rule(rule.rule(), nameOrNull(rule.table()), rule.fragment()))
            .toList();
    examples =
        schema.examples(today).stream()
            .map(
                example ->
                    new Example(
                        example.question(),
                        example.sql(),
                        example.resultColumns(),
                        example.tables().stream().map(schema::nameOf).toList()))
            .toList();
    for (Term term : terms) {
      if (term.table() != null && term.column() != null) {
        definedByTerms.computeIfAbsent(term.table(), first -> new HashSet<>()).add(term.column());
      }
    }
    if (skipsScratch) {
      findScratchTables();
    }
  }

  KnowledgePack compile() throws SQLException {
    Map<RelationName, Long> estimates = view.estimateRows();
    List<Table> tables =
        schema.tables().values().stream()
            .filter(table -> !skipped.contains(table.name()))
            .map(table -> table(table, estimates.get(table.name())))
            .toList();
    Limits limits = view.limits();
    return new KnowledgePack(
        KnowledgePack.VERSION,
        view.roles().stream().sorted().toList(),
        fingerprint(tables),
        today != null && view.isFrozen() ? today.toString() : null,
        null,
        0,
        new Permissions(
            true,
            limits.maxRows(),
            words(limits.onOverflow()),
            limits.timeout().toMillis(),
            limits.maxBytes(),
            quota(limits.statementsPerMinute()),
            quota(limits.rowsPerHour())),
        tables,
        schema.relationships().stream()
            .filter(join -> !skipped.contains(join.from()) && !skipped.contains(join.to()))
            .map(this::join)
            .toList(),
        terms,
        rules,
        examples,
        skipped.stream().map(schema::nameOf).toList());
  }

  /** A table that the glossary speaks of is meant to be used, whatever its name. */
  private void findScratchTables() {
    Set<@Nullable String> spokenOf = new HashSet<>();
    terms.forEach(term -> spokenOf.add(term.table()));
    rules.forEach(rule -> spokenOf.add(rule.table()));
    examples.forEach(example -> spokenOf.addAll(example.tables()));
    for (VisibleTable table : schema.tables().values()) {
      RelationName name = table.name();
      Matcher copy = COPY.matcher(name.name());
      boolean scratch =
          SCRATCH.matcher(name.name()).matches()
              || (copy.matches()
                  && schema.tables().containsKey(new RelationName(name.schema(), copy.group(1))));
      if (scratch
          && table.meaning().description() == null
          && !spokenOf.contains(schema.nameOf(name))) {
        skipped.add(name);
      }
    }
  }

  private Table table(VisibleTable table, @Nullable Long rowEstimate) {
    String name = schema.nameOf(table.name());
    Meaning meaning = table.meaning();
    List<Column> columns =
        table.columns().stream()
            .map(
                column ->
                    column(table, column.name(), column.type().sql(), !column.details().nullable()))
            .toList();
    Set<String> defined = definedByTerms.getOrDefault(name, Set.of());
    return new Table(
        name,
        table.kind() == Relation.Kind.VIEW,
        table.isFiltered(),
        rowEstimate,
        meaning.comment(),
        meaning.description(),
        meaning.aliases(),
        columns,
        table.primaryKey(),
        table.foreignKeys().stream()
            .filter(key -> !skipped.contains(key.target()))
            .map(
                key ->
                    new ForeignKey(key.columns(), schema.nameOf(key.target()), key.targetColumns()))
            .sorted(Comparator.comparing(ForeignKey::toString))
            .toList(),
        table.indexes().stream()
            .filter(index -> !index.primary())
            .map(index -> new Index(index.name(), index.columns(), index.unique()))
            .toList(),
        columns.stream()
            .map(Column::name)
            .filter(column -> table.meaningOf(column).isEmpty() && !defined.contains(column))
            .toList());
  }

  private static Column column(VisibleTable table, String name, String type, boolean notNull) {
    Meaning meaning = table.meaningOf(name);
    return new Column(
        name,
        type,
        notNull,
        table.isMasked(name),
        meaning.comment(),
        meaning.description(),
        meaning.aliases(),
        meaning.unit(),
        meaning.values(),
        meaning.examples(),
        meaning.deprecated(),
        meaning.replacement());
  }

  private Join join(Relationship join) {
    return new Join(
        schema.nameOf(join.from()),
        schema.nameOf(join.to()),
        join.condition(),
        words(join.cardinality()),
        words(join.source()),
        words(join.confidence()),
        join.note());
  }

  private @Nullable String nameOrNull(@Nullable RelationName table) {
    return table == null ? null : schema.nameOf(table);
  }

  private static @Nullable Long quota(long limit) {
    return limit == Limits.UNLIMITED ? null : limit;
  }

  private static String words(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Taken over JSON, in which no two structures are written alike. */
  private static String fingerprint(List<Table> tables) {
    List<List<Object>> structure = new ArrayList<>();
    for (Table table : tables) {
      structure.add(
          List.of(
              table.name(),
              table.view(),
              table.columns().stream()
                  .map(column -> List.<Object>of(column.name(), column.type(), column.notNull()))
                  .toList(),
              table.primaryKey(),
              table.foreignKeys(),
              table.indexes()));
    }
    return HexFormat.of().formatHex(Sha256.of(PackJson.writeCompactly(structure)));
  }
}
