package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.Suggestions;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.Identifier;
import io.rowlatch.rewriter.tree.Span;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the column that a name means. Where more than one reading is possible, each counts as read
 * and the statement is risky; the engine picks among columns that are all visible.
 */
final class ColumnBinder {
  private final Binding binding;

  ColumnBinder(Binding binding) {
    this.binding = binding;
  }

  /** {@code exposed} says whether the value may reach an expression that could fail. */
  Value bind(Expr.Name name, Scope scope, boolean exposed) {
    binding.claims.claim(name.parts(), Role.COLUMN);
    Value value = name.qualifier().isEmpty() ? bindBare(name, scope) : bindQualified(name, scope);
    Field field = binding.fields.get(name.column().token());
    if (exposed && field != null) {
      field.expose();
    }
    return value;
  }

  private Value bindBare(Expr.Name name, Scope from) {
    String key = binding.syntax.columnKey(name.column().name());
    Token token = binding.tokens.get(name.column().token());
    boolean unsure = false;
    Value aliased = null;
    for (Scope scope = from; scope != null; scope = scope.parent) {
      binding.countIfMany(scope.fieldsByKey.get(key));
      binding.countIfMany(scope.outputsByKey.get(key));
      List<Field> found = scope.fields(key, scope.firstVisible, scope.sources.size());
      if (binding.syntax.has(Trait.ALIASES_IN_EXPRESSIONS)
          && (found.isEmpty() || scope.aliasesCompete)) {
        for (int index : scope.outputsByKey.getOrDefault(key, List.of())) {
          Scope.Output output = scope.outputs.get(index);
          if (found.size() != 1 || output.field() != found.get(0)) {
            binding.riskIf(output.risky());
            unsure |= aliased != null || scope != from;
            aliased = output.value();
          }
        }
      }
      if (!found.isEmpty()) {
        return readOneOf(found, name, from, unsure || aliased != null);
      }
      if (scope.sources.size() == 1 && isRowNumberOf(scope.sources.get(0), name)) {
        return bindRowNumber(scope.sources.get(0), name, from);
      }
      unsure |=
          scope.lenient
              || scope.mayHaveUnknown(key)
              || (scope.unnamedOutputs && token.kind() == Token.Kind.QUOTED_NAME);
    }
    if (aliased != null && !unsure) {
      return aliased;
    }
    if (unsure && binding.inRule()) {
      Source source = onlyOpenSource(name, from);
      if (source.namesItsColumn && name.column().name().equals(source.name)) {
        // The one value of a function's row, whatever its column is called.
        binding.edits.surround(Span.of(name.column().token()), "(", ".*)");
      } else {
        source.references.add(name);
      }
      return Value.UNKNOWN;
    }
    boolean string =
        binding.syntax.has(Trait.STRINGS_AND_NAMES_MIX)
            && token.text().startsWith("\"")
            && !binding.trusted();
    if (!bindWholeRow(name, name.parts(), from) && !unsure && !string) {
      throw unknown(name.column().name(), name.parts(), from.sources);
    }
    binding.risk();
    return Value.UNKNOWN;
  }

  /** Left bare, a name that the source turns out to lack could be supplied by a caller's query. */
  private Source onlyOpenSource(Expr.Name name, Scope from) {
    List<Source> open = new ArrayList<>();
    for (Scope scope = from; scope != null; scope = scope.parent) {
      for (Source source : scope.sources.subList(scope.firstVisible, scope.sources.size())) {
        if (source.namesItsColumn && name.column().name().equals(source.name)) {
          return source;
        }
        if (source.mayHaveUnknown(binding.syntax.columnKey(name.column().name()))) {
          open.add(source);
        }
      }
    }
    if (open.size() != 1) {
      throw unsureInRule(name);
    }
    return open.get(0);
  }

  private Refusal unsureInRule(Expr.Name name) {
    return new Refusal(
        RefusalCode.UNSUPPORTED_SQL,
        "It is not certain which table the column "
            + binding.spelling(name.parts())
            + " belongs to.",
        "Put its table's name or alias before it.");
  }

  private Value bindQualified(Expr.Name name, Scope from) {
    String key = binding.syntax.columnKey(name.column().name());
    List<Source> searched = new ArrayList<>();
    boolean unsure = false;
    for (Scope scope = from; scope != null; scope = scope.parent) {
      List<Source> sources = sourcesNamed(name.qualifier(), scope);
      List<Field> found = new ArrayList<>(1);
      sources.forEach(source -> found.addAll(source.fieldsByKey.getOrDefault(key, List.of())));
      if (!found.isEmpty()) {
        binding.countIfMany(found);
        if (unsure || found.size() > 1) {
          binding.calls.checkField(name.column());
        }
        return readOneOf(found, name, from, unsure);
      }
      if (sources.size() == 1 && isRowNumberOf(sources.get(0), name)) {
        return bindRowNumber(sources.get(0), name, from);
      }
      searched.addAll(sources);
      unsure |= scope.lenient || sources.stream().anyMatch(source -> source.open);
      if (!sources.isEmpty() && binding.syntax.has(Trait.ROWS_ARE_VALUES)) {
        // Such an engine looks no further, and would try a function of that name.
        break;
      }
    }
    if (!unsure) {
      throw searched.isEmpty()
          ? unknownQualifier(name.qualifier(), from)
          : unknown(name.column().name(), name.parts(), searched);
    }
    if (binding.inRule() && !searched.isEmpty()) {
      searched.get(0).references.add(name);
    }
    binding.calls.checkField(name.column());
    binding.risk();
    return Value.UNKNOWN;
  }

  private List<Source> sourcesNamed(List<Identifier> qualifier, Scope scope) {
    Syntax syntax = binding.syntax;
    int size = qualifier.size();
    List<Source> sources = scope.sources(syntax.relationKey(qualifier.get(size - 1).name()));
    binding.countIfMany(sources);
    if (size > 1) {
      String schema = syntax.relationKey(qualifier.get(size - 2).name());
      boolean here =
          size == 2 || (size == 3 && qualifier.get(0).name().equals(syntax.databaseName()));
      sources.removeIf(
          source ->
              !here
                  || source.access == null
                  || (!source.unaliased() && syntax.has(Trait.ROWS_ARE_VALUES))
                  || !syntax.relationKey(source.access.relation().name().schema()).equals(schema));
      sources.forEach(source -> source.referredToBySchema = true);
    }
    return sources;
  }

  private Value readOneOf(List<Field> found, Expr.Name name, Scope from, boolean unsure) {
    Field first = found.get(0);
    boolean oneSource = found.size() == 1 && (!unsure || !name.qualifier().isEmpty());
    if (!oneSource && binding.inRule()) {
      throw unsureInRule(name);
    }
    // No qualifier reaches what a full join merges, and USING fails if the columns have gone.
    if (oneSource && (first.exact || first.origin != null)) {
      first.source.references.add(name);
    }
    if (found.size() == 1 && !unsure) {
      read(first, from, Identifier.spanOf(name.parts()));
      binding.fields.put(name.column().token(), first);
      return Value.of(first.type);
    }
    for (Field field : found) {
      read(field, from, null);
      field.expose();
    }
    binding.risk();
    return Value.UNKNOWN;
  }

  /** Notes that a scope reads a field, at {@code span} if one name surely does. */
  void read(Field field, Scope from, @Nullable Span span) {
    Scope home = field.source.scope;
    if (home.perGroup) {
      home.groupReads.add(new Scope.GroupRead(field.source, field, span, home.item));
    }
    Field.Origin origin = field.origin;
    if (origin != null) {
      origin.source().used.add(origin.name());
      origin.source().readsOutsideStar |= !field.inStar();
      if (!origin.stored()) {
        binding.risk(from);
      }
    }
  }

  /** A restricted table shows its row numbers only where a visible column holds them. */
  private boolean isRowNumberOf(Source source, Expr.Name name) {
    return source.access != null
        && binding.syntax.isRowNumber(name.column().name())
        && (!source.restricted() || rowNumberField(source).isPresent());
  }

  private Optional<Field> rowNumberField(Source source) {
    return binding
        .syntax
        .rowNumberColumn(source.table().relation())
        .map(column -> source.fieldsByKey.get(binding.syntax.columnKey(column.name())))
        .map(fields -> fields.get(0));
  }

  private Value bindRowNumber(Source source, Expr.Name name, Scope from) {
    Field field = rowNumberField(source).orElse(null);
    if (field == null) {
      source.references.add(name);
      return Value.UNKNOWN;
    }
    if (source.restricted()) {
      String column = binding.writer.name(Objects.requireNonNull(field.name));
      String table = binding.writer.name(Objects.requireNonNull(source.name));
      binding.edits.replace(
          Span.of(name.column().token()),
          name.qualifier().isEmpty() ? table + "." + column : column);
    }
    return readOneOf(List.of(field), name, from, false);
  }

  /** Binds a table's name that stands for its whole row. Returns false if it is none. */
  boolean bindWholeRow(Expr reference, List<Identifier> name, Scope from) {
    Source source = binding.syntax.has(Trait.ROWS_ARE_VALUES) ? nearestSource(name, from) : null;
    if (source == null) {
      return false;
    }
    source.references.add(reference instanceof Expr.Star ? reference : wholeRow(name));
    binding.countIfMany(source.fields);
    Scope home = source.scope;
    boolean perGroup = home.perGroup;
    home.perGroup = false;
    for (Field field : source.star()) {
      read(field, from, null);
      field.expose();
    }
    home.perGroup = perGroup;
    if (perGroup) {
      Span span = reference instanceof Expr.Star star ? star.span() : Identifier.spanOf(name);
      home.groupReads.add(new Scope.GroupRead(source, null, span, home.item));
    }
    return true;
  }

  private static Expr wholeRow(List<Identifier> name) {
    return new Expr.Star(name, Identifier.spanOf(name));
  }

  /** The fields of {@code t.*}. */
  List<Field> starOf(Expr.Star star, Scope from) {
    binding.claims.claim(star.qualifier(), Role.COLUMN);
    List<Field> fields = new ArrayList<>();
    for (Scope scope = from; scope != null; scope = scope.parent) {
      List<Source> sources = sourcesNamed(star.qualifier(), scope);
      for (Source source : sources) {
        source.references.add(star);
        fields.addAll(source.star());
      }
      if (!sources.isEmpty()) {
        return fields;
      }
    }
    throw unknownQualifier(star.qualifier(), from);
  }

  private @Nullable Source nearestSource(List<Identifier> name, Scope from) {
    for (Scope scope = from; scope != null; scope = scope.parent) {
      List<Source> sources = sourcesNamed(name, scope);
      if (!sources.isEmpty()) {
        return sources.get(0);
      }
    }
    return null;
  }

  /** A hidden column is in no source, so it gets the same words as one that never was. */
  Refusal unknown(String name, List<Identifier> written, List<Source> sources) {
    Set<String> names = new LinkedHashSet<>();
    for (Source source : sources) {
      source.fields.stream().map(field -> field.name).filter(Objects::nonNull).forEach(names::add);
    }
    String guess =
        Suggestions.nearest(name, names)
            .map(nearest -> "Did you mean " + nearest + "? ")
            .orElse("");
    return new Refusal(
        RefusalCode.UNKNOWN_COLUMN,
        "No column named "
            + (written.isEmpty() ? name : binding.spelling(written))
            + " is available here.",
        names.isEmpty()
            ? "Name its table in FROM, or put single quotes around text."
            : guess + "Use one of: " + TableFinder.listed(names) + ".");
  }

  Refusal unknownQualifier(List<Identifier> qualifier, Scope scope) {
    List<String> names =
        scope.sources.stream()
            .filter(source -> !source.shadowed && source.index >= scope.firstVisible)
            .map(source -> source.name)
            .filter(Objects::nonNull)
            .toList();
    return new Refusal(
        RefusalCode.UNKNOWN_COLUMN,
        "No table in sight here goes by the name " + binding.spelling(qualifier) + ".",
        "Add it to FROM"
            + (names.isEmpty() ? "." : ", or use one of: " + TableFinder.listed(names) + "."));
  }
}
