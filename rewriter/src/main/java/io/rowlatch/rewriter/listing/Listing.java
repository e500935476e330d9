package io.rowlatch.rewriter.listing;

import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.ColumnType.Family;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A relation whose rows are worked out from a caller's knowledge. */
public final class Listing {
  /** A short text. Dialects know the types of listings by these three names. */
  public static final ColumnType NAME = new ColumnType("name", Family.TEXT, null, true);

  public static final ColumnType TEXT = new ColumnType("text", Family.TEXT, null, true);
  public static final ColumnType INTEGER = new ColumnType("bigint", Family.INTEGER, null, true);

  /** The last column of a listing that is called as a function. */
  public static final String ARGUMENT = "arg";

  /** One row, whose cells are worked out only if they are asked for. */
  @FunctionalInterface
  public interface Row {
    @Nullable Object cell(int column);
  }

  /** How one cell is worked out. */
  @FunctionalInterface
  public interface Cell<R> {
    @Nullable Object of(R row);
  }

  private final Relation relation;
  private final Function<Described, Stream<Row>> rows;

  private Listing(Relation relation, Function<Described, Stream<Row>> rows) {
    this.relation = relation;
    this.rows = rows;
  }

  public static <R> Builder<R> of(String name, Function<Described, Stream<R>> rows) {
    return new Builder<>(name, rows);
  }

  /** A catalog of things that no caller may know of, for clients that ask all the same. */
  public static Builder<String> empty(String name, String columns) {
    return Listing.<String>of(name, described -> Stream.empty()).unknown(NAME, columns);
  }

  public Relation relation() {
    return relation;
  }

  public Stream<Row> rows(Described described) {
    return rows.apply(described);
  }

  /** Gathers a listing's columns, in order. */
  public static final class Builder<R> {
    private final String name;
    private final Function<Described, Stream<R>> rows;
    private final List<Column> columns = new ArrayList<>();
    private final List<Cell<R>> cells = new ArrayList<>();

    private Builder(String name, Function<Described, Stream<R>> rows) {
      this.name = name;
      this.rows = rows;
    }

    public Builder<R> column(String column, ColumnType type, Cell<R> cell) {
      return add(new Column(column, type, true, false, null), cell);
    }

    public Builder<R> name(String column, Cell<R> cell) {
      return column(column, NAME, cell);
    }

    public Builder<R> text(String column, Cell<R> cell) {
      return column(column, TEXT, cell);
    }

    public Builder<R> integer(String column, Cell<R> cell) {
      return column(column, INTEGER, cell);
    }

    /** Columns, separated by spaces, that are always NULL: they would tell of hidden data. */
    public Builder<R> unknown(ColumnType type, String names) {
      Stream.of(names.split(" ", -1)).forEach(column -> column(column, type, row -> null));
      return this;
    }

    /** Makes the listing a table function; this column is what its argument is matched with. */
    public Builder<R> argument(Cell<R> cell) {
      return unlisted(ARGUMENT, NAME, cell);
    }

    /** A column that {@code *} leaves out. */
    public Builder<R> unlisted(String column, ColumnType type, Cell<R> cell) {
      return add(new Column(column, type, false, false, null), cell);
    }

    private Builder<R> add(Column column, Cell<R> cell) {
      columns.add(column);
      cells.add(cell);
      return this;
    }

    public Listing in(String schema) {
      return in(schema, UnaryOperator.identity());
    }

    public Listing in(String schema, UnaryOperator<String> columnSpelling) {
      List<Column> spelt =
          columns.stream()
              .map(
                  c ->
                      new Column(columnSpelling.apply(c.name()), c.type(), c.inStar(), false, null))
              .toList();
      Relation relation =
          new Relation(
              new RelationName(schema, name),
              Relation.Kind.TABLE,
              spelt,
              List.of(),
              List.of(),
              List.of(),
              null);
      List<Cell<R>> fixed = List.copyOf(cells);
      return new Listing(
          relation,
          described -> rows.apply(described).<Row>map(row -> column -> fixed.get(column).of(row)));
    }
  }
}
