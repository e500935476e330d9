package io.rowlatch.hints;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.rowlatch.hints.VisibleSchema.Contents;
import io.rowlatch.hints.VisibleTable.Told;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.identity.Attribute;
import io.rowlatch.rewriter.Request;
import io.rowlatch.rewriter.Rewriter;
import io.rowlatch.rewriter.Rewritten;
import io.rowlatch.rewriter.VisibleRelation;
import io.rowlatch.rewriter.dialect.Syntax;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A glossary joined to one policy and one reading of the catalog. Thread-safe. */
public final class Hints {
  private static final int MAX_ROLE_SETS = 64;
  private static final Comparator<RelationName> BY_NAME =
      Comparator.comparing(RelationName::schema).thenComparing(RelationName::name);

  private final Glossary.Settings settings;
  private final Policy policy;
  private final Catalog catalog;
  private final String defaultSchema;
  private final Rewriter rewriter;
  private final Spelling spelling;
  private final Notes notes;
  private final Entries entries;
  private final @Nullable Rewritten anchorQuery;
  private final List<Problem> mismatches;
  private final LoadingCache<Set<String>, VisibleSchema> schemas =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumSize(MAX_ROLE_SETS)
          .build(this::assemble);

  /**
   * Looks up the glossary's names, and binds its SQL.
   *
   * @param rewriter made from the same policy, catalog, default schema and syntax
   */
  public Hints(
      Glossary glossary,
      Policy policy,
      Catalog catalog,
      String defaultSchema,
      Rewriter rewriter,
      Syntax syntax) {
    this.policy = policy;
    this.catalog = catalog;
    this.defaultSchema = defaultSchema;
    this.rewriter = rewriter;
    settings = glossary.settings;
    spelling = new Spelling(syntax);
    Finder finder = new Finder(catalog, defaultSchema);
    notes = new Notes(glossary, finder);
    entries = new Entries(glossary, finder, rewriter, spelling);
    SqlText query = settings.timeAnchor().query();
    anchorQuery = query == null ? null : bind(query, rewriter, finder);
    mismatches = finder.mismatches();
  }

  private static @Nullable Rewritten bind(SqlText query, Rewriter rewriter, Finder finder) {
    try {
      return rewriter.rewriteTrusted(query);
    } catch (Refusal refused) {
      finder.leaveOut(query.location(), refused);
      return null;
    }
  }

  /** Where the glossary and the catalog disagree. Each has cost a hint. */
  public List<Problem> mismatches() {
    return mismatches;
  }

  public TimeAnchor anchor() {
    return settings.timeAnchor();
  }

  /** What to send for the anchor; null if the clock decides or the DBA's query does not bind. */
  public @Nullable Rewritten anchorQuery() {
    return anchorQuery;
  }

  /** Each fragment, example and join that binds, as a whole query with its place in the file. */
  public List<SqlText> statements(LocalDate today) {
    return Stream.concat(
            entries
                .allSql()
                .map(bound -> new SqlText(bound.statement().text().apply(today), bound.location())),
            notes.joins().stream()
                .map(
                    join ->
                        new SqlText(spelling.join(join.link()), join.written().from().location())))
        .toList();
  }

  public VisibleSchema visibleTo(Set<String> roles) {
    return schemas.get(roles);
  }

  private VisibleSchema assemble(Set<String> roles) {
    Map<RelationName, VisibleRelation> visible = rewriter.visibleTo(roles);
    HiddenNames hidden = new HiddenNames(catalog, visible);
    boolean knowsAnchor =
        anchor().query() == null
            || (anchorQuery != null
                && !roles.isEmpty()
                && visible.keySet().containsAll(anchorQuery.facts().tables()));
    Audience audience =
        new Audience(visible, hidden, knowsAnchor, sql -> canRun(roles, sql), defaultSchema);
    Outline outline = new Outline(visible, hidden);
    Map<RelationName, Relation> outlines = new TreeMap<>(BY_NAME);
    visible.forEach((name, table) -> outlines.put(name, outline.of(table)));
    Contents contents =
        new Contents(
            audience.among(entries.terms),
            audience.among(entries.rules),
            audience.among(entries.examples),
            audience.periods(settings.periods()),
            relationships(outlines, visible, audience));
    TableRemarks remarks =
        new TableRemarks(
            knowsAnchor ? anchor() : null,
            spelling,
            policy.limitsFor(roles),
            settings.lengths().table());
    remarks.add(contents, defaultSchema);

    Map<RelationName, VisibleTable> tables = new LinkedHashMap<>();
    outlines.forEach(
        (name, cut) -> {
          VisibleRelation table = Objects.requireNonNull(visible.get(name));
          Notes.OnTable note = notes.table(name);
          Meaning meaning =
              audience.meaning(
                  new Place(name, null), table.relation().comment(), note.meaning(), null);
          TableRemarks.Writer writer =
              remarks.writer(cut, meaning, note.dateColumn(), column -> isSound(table, column));
          tables.put(
              name,
              new VisibleTable(table, cut, hidden, meaning, columns(table, audience), writer));
        });
    return new VisibleSchema(tables, contents, knowsAnchor, defaultSchema);
  }

  private Map<String, Told> columns(VisibleRelation table, Audience audience) {
    RelationName name = table.relation().name();
    Notes.OnTable tableNote = notes.table(name);
    Map<String, Told> told = new HashMap<>();
    for (Column column : table.columns()) {
      Notes.OnColumn note = tableNote.column(column.name());
      Meaning meaning =
          audience.meaning(
              new Place(name, column.name()), column.comment(), note.meaning(), note.replacement());
      boolean masked = table.masked().contains(column.name());
      if (masked || !meaning.isEmpty()) {
        String remarks = Wording.of(meaning, masked).within(settings.lengths().column());
        told.put(column.name(), new Told(meaning, remarks));
      }
    }
    return told;
  }

  private List<Relationship> relationships(
      Map<RelationName, Relation> outlines,
      Map<RelationName, VisibleRelation> visible,
      Audience audience) {
    Joins joins = new Joins(outlines, spelling);
    for (Notes.Join join : notes.joins()) {
      Link link = join.link();
      if (audience.mayJoin(link)) {
        String note = audience.prose(List.of(link.from(), link.to()), join.written().note());
        joins.addWritten(link, join.written().cardinality(), note);
      }
    }
    if (settings.inferJoins()) {
      joins.addInferred(
          (table, column) ->
              notes.table(table).column(column).inferJoins()
                  && isSound(Objects.requireNonNull(visible.get(table)), column));
    }
    return joins.all();
  }

  /** Whether a hint may send an agent to this column. */
  private boolean isSound(VisibleRelation table, String column) {
    return !table.masked().contains(column)
        && !notes.table(table.relation().name()).column(column).meaning().deprecated();
  }

  private boolean canRun(Set<String> roles, String sql) {
    try {
      rewriter.rewrite(new Request(sql, roles, this::sample, List.of(defaultSchema), null, 1));
      return true;
    } catch (Refusal refused) {
      return false;
    }
  }

  /** The check is never sent, so any value of the right type serves. */
  private List<Object> sample(String attribute) {
    Attribute declared = Objects.requireNonNull(policy.attributes().get(attribute));
    return List.of(
        switch (declared.type()) {
          case STRING -> "";
          case INTEGER -> 0L;
          case DECIMAL -> BigDecimal.ZERO;
          case BOOLEAN -> false;
          case UUID -> new UUID(0, 0);
          case DATE -> LocalDate.EPOCH;
        });
  }
}
