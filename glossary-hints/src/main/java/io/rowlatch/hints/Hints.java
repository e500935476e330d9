package io.rowlatch.hints;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.rowlatch.hints.Glossary.TermNote;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.identity.Attribute;
import io.rowlatch.rewriter.Request;
import io.rowlatch.rewriter.Rewriter;
import io.rowlatch.rewriter.Rewritten;
import io.rowlatch.rewriter.VisibleRelation;
import io.rowlatch.rewriter.dialect.Syntax;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A glossary joined to one policy and one reading of the catalog. Thread-safe. */
public final class Hints {
  private static final int MAX_ROLE_SETS = 64;

  private final Policy policy;
  private final Catalog catalog;
  private final String defaultSchema;
  private final Rewriter rewriter;
  private final Syntax syntax;
  private final TimeAnchor anchor;
  private final Notes notes;
  private final @Nullable Rewritten anchorQuery;
  private final List<Problem> mismatches = new ArrayList<>();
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
    this.syntax = syntax;
    anchor = glossary.timeAnchor();
    notes = new Notes(glossary, catalog, defaultSchema, mismatches::add);
    notes.terms().forEach((table, terms) -> terms.forEach(term -> checkFragment(table, term)));
    SqlText query = anchor.query();
    anchorQuery = query == null ? null : bind(query);
  }

  /** Where the glossary and the catalog disagree. Each has cost a hint. */
  public List<Problem> mismatches() {
    return List.copyOf(mismatches);
  }

  public TimeAnchor anchor() {
    return anchor;
  }

  /** What to send for the anchor; null if the clock decides or the DBA's query does not bind. */
  public @Nullable Rewritten anchorQuery() {
    return anchorQuery;
  }

  public VisibleSchema visibleTo(Set<String> roles) {
    return schemas.get(roles);
  }

  private VisibleSchema assemble(Set<String> roles) {
    Map<RelationName, VisibleRelation> visible = rewriter.visibleTo(roles);
    HiddenNames hidden = new HiddenNames(catalog, visible);
    boolean seesAnchor =
        anchor.query() == null
            || (anchorQuery != null && visible.keySet().containsAll(anchorQuery.facts().tables()));
    Outline outline = new Outline(visible, hidden);
    List<Dated<Term>> known = new ArrayList<>();
    Map<RelationName, VisibleTable> tables = new LinkedHashMap<>();
    for (RelationName name : visible.keySet().stream().sorted(VisibleSchema.BY_NAME).toList()) {
      VisibleRelation relation = Objects.requireNonNull(visible.get(name));
      Remarks remarks = new Remarks(hidden.forHintsOn(name));
      List<TermNote> terms =
          notes.terms().getOrDefault(name, List.of()).stream()
              .filter(term -> accepts(roles, name, term))
              .toList();
      Predicate<String> namesHidden = hidden.forHintsOn(name);
      for (TermNote term : terms) {
        SqlText sql = term.fragment();
        Term shown =
            new Term(
                term.term(),
                term.synonyms(),
                term.definition(),
                name,
                null,
                sql == null ? null : sql.sql());
        if (!namesHidden.test(term.term() + " " + term.synonyms() + " " + term.definition())) {
          known.add(new Dated<>(false, any -> shown));
        }
      }
      Map<String, VisibleTable.Told> told = new HashMap<>();
      for (Column column : relation.columns()) {
        told.put(
            column.name(),
            new VisibleTable.Told(
                Meaning.NONE,
                remarks.ofColumn(
                    column,
                    notes.column(name, column.name()),
                    relation.masked().contains(column.name()))));
      }
      String text = remarks.ofTable(relation.relation(), notes.table(name), terms);
      boolean anchored =
          seesAnchor
              && relation.columns().stream()
                  .anyMatch(column -> column.type().sql().matches("(?i)(date|timestamp).*"));
      tables.put(
          name,
          new VisibleTable(
              relation,
              outline.of(relation),
              hidden,
              Meaning.NONE,
              told,
              today ->
                  anchored && today != null
                      ? Remarks.join(List.of(text, anchor.instruction(today)))
                      : text,
              anchored));
    }
    return new VisibleSchema(
        tables,
        new VisibleSchema.Entries(known, List.of(), List.of()),
        List.of(),
        seesAnchor ? anchor : null,
        defaultSchema);
  }

  /**
   * Each fragment and example as a whole query over the real tables, with its place in the file.
   */
  public List<SqlText> statements(LocalDate today) {
    List<SqlText> statements = new ArrayList<>();
    notes
        .terms()
        .forEach(
            (table, terms) ->
                terms.stream()
                    .map(TermNote::fragment)
                    .filter(Objects::nonNull)
                    .forEach(
                        sql -> statements.add(new SqlText(select(sql, table), sql.location()))));
    return statements;
  }

  /** A term is shown only to those who could run its SQL. */
  private boolean accepts(Set<String> roles, RelationName table, TermNote term) {
    SqlText fragment = term.fragment();
    if (fragment == null) {
      return true;
    }
    try {
      rewriter.rewrite(
          new Request(
              select(fragment, table), roles, this::sample, List.of(defaultSchema), null, 1));
      return true;
    } catch (Refusal refused) {
      return false;
    }
  }

  private void checkFragment(RelationName table, TermNote term) {
    SqlText fragment = term.fragment();
    if (fragment != null) {
      bind(new SqlText(select(fragment, table), fragment.location()));
    }
  }

  private @Nullable Rewritten bind(SqlText query) {
    try {
      return rewriter.rewriteTrusted(query);
    } catch (Refusal refused) {
      String reason = refused.explanation().replace(query.location() + ": ", "");
      mismatches.add(new Problem(query.location(), reason + " This hint is left out."));
      return null;
    }
  }

  /** The line break ends a comment that the fragment may end in. */
  private String select(SqlText fragment, RelationName table) {
    return "SELECT (%s\n) FROM %s.%s"
        .formatted(fragment.sql(), quoted(table.schema()), quoted(table.name()));
  }

  private String quoted(String name) {
    return syntax.writer().name(name);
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
