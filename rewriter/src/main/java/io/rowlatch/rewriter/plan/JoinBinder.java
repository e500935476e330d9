package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.From;
import io.rowlatch.rewriter.tree.Identifier;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Binds one join's ON, USING or NATURAL, once both its sides are in the scope. */
final class JoinBinder {
  private final Binding binding;
  private final Scope scope;
  private final From.Join join;
  private final int first;
  private final int middle;
  private final int end;

  /** The left side's sources run from {@code first}, and the right side's from {@code middle}. */
  JoinBinder(Binding binding, Scope scope, From.Join join, int first, int middle) {
    this.binding = binding;
    this.scope = scope;
    this.join = join;
    this.first = first;
    this.middle = middle;
    this.end = scope.sources.size();
  }

  /** Takes what {@code *} stands for on each side, and returns what it stands for in the join. */
  List<Field> bind(List<Field> left, List<Field> right, List<Runnable> later) {
    scope.outerJoins |= join.kind() != From.Kind.INNER;
    Expr on = join.on();
    if (on != null && binding.syntax.has(Trait.FLAT_JOINS)) {
      later.add(() -> bindOn(on));
    } else if (on != null) {
      scope.firstVisible = first;
      bindOn(on);
      scope.firstVisible = 0;
    }
    binding.claims.claim(join.using(), Role.COLUMN);
    List<Field> star = new ArrayList<>();
    for (Identifier column : join.using()) {
      merge(column.name(), List.of(column), star);
    }
    if (join.natural()) {
      commonNames(left, right).forEach(name -> merge(name, List.of(), star));
    }
    for (List<Field> side : List.of(left, right)) {
      side.stream().filter(field -> !field.shadowed).forEach(star::add);
    }
    return star;
  }

  /** A side that the join keeps whole is not restricted by the condition. */
  private void bindOn(Expr on) {
    int from = join.kind() == From.Kind.LEFT ? middle : first;
    int to = join.kind() == From.Kind.RIGHT ? middle : end;

    scope.inOn = true;
    binding.expressions.restrict(on, scope, from, join.kind() == From.Kind.FULL ? from : to);
    scope.inOn = false;
  }

  private Set<String> commonNames(List<Field> left, List<Field> right) {
    if (scope.lastOpenSource >= first) {
      // Any column might be joined on.
      giveUpMerging();
      Stream.concat(left.stream(), right.stream()).forEach(this::readLoudly);
    }
    Set<String> common = new LinkedHashSet<>();
    for (Field field : left) {
      if (field.name != null
          && scope.fields(binding.syntax.columnKey(field.name), middle, end).stream()
              .anyMatch(Field::inStar)) {
        common.add(field.name);
      }
    }
    return common;
  }

  private void merge(String name, List<Identifier> written, List<Field> star) {
    String key = binding.syntax.columnKey(name);
    List<Field> lefts = scope.fields(key, first, middle);
    List<Field> rights = scope.fields(key, middle, end);
    if (lefts.size() != 1 || rights.size() != 1) {
      if ((lefts.isEmpty() || rights.isEmpty()) && scope.lastOpenSource < first) {
        int from = lefts.isEmpty() ? first : middle;
        List<Source> lacking = scope.sources.subList(from, lefts.isEmpty() ? middle : end);
        throw binding.columns.unknown(name, written, lacking);
      }
      giveUpMerging();
      Stream.concat(lefts.stream(), rights.stream()).forEach(this::readLoudly);
      return;
    }
    Field left = lefts.get(0);
    Field right = rights.get(0);
    boolean quiet =
        left.type != null
            && right.type != null
            && binding.syntax.comparesQuietly(left.type, right.type)
            && mergesUnchanged(left.type, right.type);
    for (Field side : List.of(left, right)) {
      side.shadowed = true;
      binding.columns.read(side, scope, null);
      if (!quiet || side.type == null || side.type.family() == ColumnType.Family.TEXT) {
        side.expose();
      }
    }
    binding.riskIf(!quiet);
    Field kept = join.kind() == From.Kind.RIGHT ? right : left;
    Field.Origin origin = join.kind() == From.Kind.FULL ? null : kept.origin;
    Field merged = new Field(kept.name, kept.source, origin, quiet ? kept.type : null);
    merged.merged = true;
    merged.exact = quiet && kept.exact && origin != null && join.kind() != From.Kind.RIGHT;
    Scope.index(scope.fieldsByKey, key, merged);
    star.add(merged);
  }

  /** The merged column has the wider type, which for a float or a timestamp means other values. */
  private static boolean mergesUnchanged(ColumnType left, ColumnType right) {
    return left.sql().equals(right.sql())
        || (left.family() != ColumnType.Family.FLOAT
            && left.family() != ColumnType.Family.TIMESTAMP);
  }

  private void giveUpMerging() {
    binding.risk();
    scope.unknownMerges = true;
    scope.positionsUnsure = true;
  }

  private void readLoudly(Field field) {
    binding.columns.read(field, scope, null);
    field.expose();
  }
}
