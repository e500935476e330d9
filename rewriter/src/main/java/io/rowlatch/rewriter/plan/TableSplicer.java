package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.rewriter.access.TableAccess;
import io.rowlatch.rewriter.access.TableAccess.ColumnAccess;
import io.rowlatch.rewriter.dialect.SqlWriter;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.listing.Listing;
import io.rowlatch.rewriter.splice.Part;
import io.rowlatch.rewriter.splice.Template;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.From;
import io.rowlatch.rewriter.tree.Identifier;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Replaces each table by its full name, or by the subquery that stands in for it. */
final class TableSplicer {
  private static final int MOST_TABLES_WITH_SEMI_JOINS = 10;

  private final Binding binding;
  private final SqlWriter writer;

  private int written;

  TableSplicer(Binding binding) {
    this.binding = binding;
    this.writer = binding.writer;
  }

  void spliceForCaller() {
    for (Source source : binding.tables) {
      // A view may be a virtual table, whose own operators would search its hidden columns.
      source.fenced |=
          source.table().isView() || (binding.risky() && source.table().filter() != null);
      source.fenced |= strainsPlanner(source);
      source.fenced &= source.table().restricted();
      if (source.restricted() && (source.referredToBySchema || hasNamesake(source))) {
        // A subquery has no schema to tell it apart by.
        rename(source, binding.uniqueName(Objects.requireNonNull(source.name)));
      }
    }
    if (binding.syntax.has(Trait.FRAGILE_SHARED_CTES)) {
      binding.ctes.forEach(this::keepReadersApart);
    }
    new TextSearches(binding).moveInside();
    if (binding.tables.stream().anyMatch(source -> source.listing != null)) {
      binding.listings.narrow();
    }
    if (binding.tables.stream().anyMatch(source -> source.fenced)) {
      new ConditionCopier(binding).copyAll();
    }
    binding.selects.forEach(scope -> new SelectMender(binding, scope).mend());
    binding.tables.forEach(this::splice);
  }

  /** Gives every source an alias that no caller can use, and every column that qualifier. */
  void spliceForRule(Source self, String alias) {
    int count = 0;
    for (Source source : binding.sources) {
      // An engine whose functions name their columns never looks past a qualifier's own query.
      if (!source.namesItsColumn) {
        rename(source, source == self ? alias : alias + "_" + ++count);
      }
      for (Expr reference : source.references) {
        if (reference instanceof Expr.Name name && name.qualifier().isEmpty()) {
          binding.edits.before(name.column().token(), alias(source) + ".");
        }
      }
      if (source.node != null) {
        splice(source);
      } else if (source.renamed && source.aliased) {
        binding.edits.replace(Span.of(source.lastToken), alias(source));
      } else if (source.renamed && source != self) {
        binding.edits.after(source.lastToken, Part.text(" " + alias(source) + " "));
      }
    }
  }

  /** The CTE is still worked out once; each reader gets a copy with indexes of its own. */
  private void keepReadersApart(Ctes.Entry cte) {
    if (cte.stored && cte.readers.size() > 1) {
      String copy = "(SELECT * FROM " + writer.name(cte.renamed) + writer.fence() + ")";
      cte.readers.forEach(token -> binding.edits.replace(Span.of(token), copy));
    }
  }

  private boolean strainsPlanner(Source source) {
    return binding.syntax.has(Trait.FRAGILE_SEMI_JOINS)
        && (!source.scope.outermost || source.scope.sources.size() > MOST_TABLES_WITH_SEMI_JOINS)
        && source.table().filterMayJoin();
  }

  private boolean hasNamesake(Source source) {
    RelationName name = source.table().relation().name();
    String key = binding.syntax.relationKey(name.name());
    return source.unaliased()
        && source.scope.sourcesByKey.getOrDefault(key, List.of()).stream()
            .anyMatch(other -> other.unaliased() && !other.table().relation().name().equals(name));
  }

  private void rename(Source source, String name) {
    source.name = name;
    source.renamed = true;
    for (Expr reference : source.references) {
      List<Identifier> qualifier =
          reference instanceof Expr.Name column
              ? column.qualifier()
              : ((Expr.Star) reference).qualifier();
      if (!qualifier.isEmpty()) {
        binding.edits.replace(Identifier.spanOf(qualifier), alias(source));
      }
    }
  }

  private String alias(Source source) {
    String name = Objects.requireNonNull(source.name);
    return name.startsWith(SqlWriter.ALIAS_PREFIX) ? name : writer.name(name);
  }

  private void splice(Source source) {
    From.Table node = Objects.requireNonNull(source.node);
    List<Part> parts = new ArrayList<>();
    if (source.listing != null) {
      addRows(source, source.listing, node, parts);
      addAlias(source, node, parts);
    } else if (source.restricted()) {
      addSubquery(source, node, parts);
      addAlias(source, node, parts);
    } else {
      addName(source, node, parts);
      if (source.renamed || node.alias().name() != null) {
        addAlias(source, node, parts);
      }
      addCopy(node.indexHints(), parts);
      addCopy(node.sample(), parts);
    }
    for (Part part : parts) {
      written += part instanceof Part.Text text ? text.sql().length() + 16 : 16;
    }
    Template.checkLength(written);
    binding.edits.replace(node.span(), parts);
  }

  private void addName(Source source, From.Table node, List<Part> parts) {
    if (!node.prefix().isEmpty()) {
      parts.add(new Part.Copy(node.prefix()));
      parts.add(new Part.Text(" "));
    }
    parts.add(new Part.Text(writer.name(source.table().relation().name())));
    addCopy(node.selector(), parts);
  }

  private void addAlias(Source source, From.Table node, List<Part> parts) {
    parts.add(new Part.Text(" " + alias(source)));
    addCopy(node.alias().columnList(), parts);
  }

  private static void addCopy(Span span, List<Part> parts) {
    if (!span.isEmpty()) {
      parts.add(new Part.Text(" "));
      parts.add(new Part.Copy(span));
    }
  }

  private void addSubquery(Source source, From.Table node, List<Part> parts) {
    TableAccess table = source.table();
    checkUsable(table, node);
    addColumns(source, node, parts);
    parts.add(new Part.Text(" FROM "));
    addName(source, node, parts);
    parts.add(new Part.Text(" " + table.innerAlias()));
    if (!table.restrictsColumns()) {
      // Otherwise a forced index could hand rows out in the order of a hidden column.
      addCopy(node.indexHints(), parts);
    }
    addCopy(node.sample(), parts);
    List<List<Part>> conditions = new ArrayList<>();
    if (table.filter() != null) {
      conditions.add(table.filter());
    }
    conditions.addAll(source.conditions);
    if (!conditions.isEmpty()) {
      parts.add(new Part.Text(" WHERE "));
      parts.addAll(Part.join(conditions, " AND "));
    }
    parts.add(new Part.Text((source.fenced ? writer.fence() : "") + ")"));
  }

  private void addRows(Source source, Listing listing, From.Table node, List<Part> parts) {
    List<Column> wanted = wantedColumns(source, node).stream().map(ColumnAccess::column).toList();
    List<Column> columns = wanted.isEmpty() ? listing.relation().columns().subList(0, 1) : wanted;
    ListingRows rows =
        new ListingRows(binding.syntax.catalogSql(), listing, columns, List.copyOf(source.matches));
    List<Part> select =
        Part.around(
            "(",
            List.of(new Part.Known(rows, "/* rows of " + listing.relation().name() + " */")),
            ")");
    if (source.conditions.isEmpty()) {
      parts.addAll(select);
    } else {
      parts.addAll(Part.around("(SELECT * FROM ", select, " WHERE "));
      parts.addAll(Part.around("", Part.join(source.conditions, " AND "), ")"));
    }
  }

  private void checkUsable(TableAccess table, From.Table node) {
    if (table.restrictsColumns() && node.selector().last() > node.selector().first()) {
      throw new Refusal(
          RefusalCode.UNSUPPORTED_SQL,
          "A partition of " + binding.spelling(node.name()) + " may not be read by name.",
          "Use a WHERE condition instead.");
    }
    if (table.usesTruthWords() && binding.truthWordTaken) {
      throw new Refusal(
          RefusalCode.UNSUPPORTED_SQL,
          "A column or alias named true or false would change what those words mean.",
          "Choose another name.");
    }
  }

  /**
   * Lists each visible column that the statement reads or so much as mentions. Were one left out
   * that the engine wanted, its name could come to mean a column of an outer query.
   */
  private List<ColumnAccess> wantedColumns(Source source, From.Table node) {
    boolean byPosition = !node.alias().columns().isEmpty();
    List<ColumnAccess> listed = new ArrayList<>();
    for (ColumnAccess column : source.table().columns()) {
      String name = column.column().name();
      if (source.used.contains(name)
          || (column.column().inStar() && (byPosition || binding.mentions(name)))) {
        listed.add(column);
      }
    }
    return listed;
  }

  private void addColumns(Source source, From.Table node, List<Part> parts) {
    List<ColumnAccess> listed = wantedColumns(source, node);
    String separator = "(SELECT ";
    for (ColumnAccess column : listed) {
      parts.add(new Part.Text(separator));
      addColumn(source, column, parts);
      separator = ", ";
    }
    for (Map.Entry<String, List<Part>> extra : source.extras.entrySet()) {
      parts.addAll(Part.around(separator, extra.getValue(), " AS " + extra.getKey()));
      separator = ", ";
    }
    if (listed.isEmpty() && source.extras.isEmpty()) {
      parts.add(new Part.Text(separator + "1 AS " + writer.name(binding.uniqueName("row"))));
    }
  }

  private void addColumn(Source source, ColumnAccess access, List<Part> parts) {
    Column column = access.column();
    String name = writer.name(column.name());
    List<Part> value =
        access.mask() != null ? access.mask() : Part.text(source.table().innerAlias() + "." + name);
    SqlWriter.Around around =
        source.fenced && source.exposed.contains(column.name())
            ? writer.withoutStatistics(column.type())
            : SqlWriter.Around.NOTHING;
    boolean labelled = access.mask() != null || !around.before().isEmpty();
    parts.addAll(
        Part.around(around.before(), value, around.after() + (labelled ? " AS " + name : "")));
  }
}
