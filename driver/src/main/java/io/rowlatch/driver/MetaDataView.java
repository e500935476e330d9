package io.rowlatch.driver;

import io.rowlatch.hints.VisibleSchema;
import io.rowlatch.hints.VisibleTable;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.identity.Identity;
import io.rowlatch.rewriter.dialect.Listings.Topic;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What one call of DatabaseMetaData may show. The caller's arguments only choose among visible
 * tables and never reach the real driver, whose rows are kept in memory. So a hidden table acts as
 * a missing one, and no argument can become SQL.
 */
final class MetaDataView {
  final Session session;
  final DatabaseMetaData real;
  final Qualifier qualifier;
  final boolean ignoresCase;
  final Definitions definitions;
  final VisibleSchema schema;
  final Set<String> roles;
  private final KeptListings listings;

  /** For whoever is asking now. */
  MetaDataView(Session session) throws SQLException {
    session.checkOpen();
    session.startedOwnReading();
    this.session = session;
    real = session.real().getMetaData();
    qualifier = Qualifier.of(session.real());
    ignoresCase = !real.supportsMixedCaseQuotedIdentifiers();
    try {
      Definitions known = session.definitions();
      definitions = known instanceof Definitions.Broken ? session.definitionsAfterMiss() : known;
      Identity identity = session.tokenSource().orScope().identityUnder(definitions.policy());
      roles = CallerKnowledge.rolesOf(identity, definitions.policy().policy());
      schema = definitions.hints().visibleTo(roles);
      listings = session.catalog().listings(definitions.catalog());
    } catch (RuntimeException failure) {
      throw Errors.logged(Errors.asRefusal(failure, RefusalCode.POLICY));
    }
  }

  /** Drivers take an empty qualifier, like null, to mean any. */
  Predicate<String> schemasLike(@Nullable String catalog, @Nullable String schemaPattern) {
    return switch (qualifier) {
      case SCHEMA -> NameFilter.like(nullIfEmpty(schemaPattern), ignoresCase);
      case CATALOG -> NameFilter.exact(nullIfEmpty(catalog), ignoresCase);
      case NEITHER -> any -> true;
    };
  }

  List<VisibleTable> tablesLike(
      @Nullable String catalog, @Nullable String schemaPattern, @Nullable String tablePattern) {
    String pattern = nullIfEmpty(tablePattern);
    return tables(
        pattern == null ? schema.tables().keySet() : listings.names().like(pattern),
        both(schemasLike(catalog, schemaPattern), NameFilter.like(pattern, ignoresCase)));
  }

  List<VisibleTable> tablesNamed(
      @Nullable String catalog, @Nullable String schemaName, @Nullable String table) {
    return tables(
        table == null ? schema.tables().keySet() : listings.names().named(table),
        named(catalog, schemaName, table));
  }

  Predicate<RelationName> named(
      @Nullable String catalog, @Nullable String schemaName, @Nullable String table) {
    return both(
        qualifier == Qualifier.SCHEMA
            ? NameFilter.exact(nullIfEmpty(schemaName), ignoresCase)
            : schemasLike(catalog, null),
        NameFilter.exact(table, ignoresCase));
  }

  /** The real driver's rows about a table, as of the catalog's last reading. */
  List<Row> rows(Topic topic, VisibleTable table) throws SQLException {
    return listings.rows(topic, table.name(), this);
  }

  /** Engines that do not fold names to one case ignore it in the names of columns. */
  Predicate<String> columnsLike(@Nullable String pattern) throws SQLException {
    boolean folds = real.storesLowerCaseIdentifiers() || real.storesUpperCaseIdentifiers();
    return NameFilter.like(nullIfEmpty(pattern), ignoresCase || !folds);
  }

  /** A method of the real driver's that takes a catalog, a schema and a name. */
  interface Question {
    ResultSet ask(@Nullable String catalog, @Nullable String schema, String name)
        throws SQLException;
  }

  List<Row> ask(Question question, RelationName table) throws SQLException {
    return Row.allOf(
        question.ask(
            qualifier.catalog(table.schema()), qualifier.schema(table.schema()), table.name()));
  }

  /** For a method that takes patterns. It may answer for other names too: check each row. */
  List<Row> askByPattern(Question question, RelationName table) throws SQLException {
    String inSchema = qualifier == Qualifier.SCHEMA ? asPattern(table.schema()) : table.schema();
    return ask(question, new RelationName(inSchema, asPattern(table.name())));
  }

  /**
   * The relation that a row names.
   *
   * @param prefix the start of its three labels, such as {@code PKTABLE}
   */
  RelationName nameIn(Row row, String prefix) throws SQLException {
    String inSchema =
        session.setup().schemaOf(row.text(prefix + "_CAT"), row.text(prefix + "_SCHEM"));
    return new RelationName(
        Objects.requireNonNullElse(inSchema, ""), String.valueOf(row.text(prefix + "_NAME")));
  }

  /** A row whose first three columns name the table. */
  Row rowFor(Listing listing, RelationName table, @Nullable Object... rest) throws SQLException {
    List<@Nullable Object> values = new ArrayList<>();
    values.add(catalogOf(table.schema()));
    values.add(qualifier.schema(table.schema()));
    values.add(table.name());
    values.addAll(Arrays.asList(rest));
    return listing.row(values.toArray());
  }

  @Nullable String catalogOf(String schemaName) throws SQLException {
    return qualifier == Qualifier.CATALOG ? schemaName : session.real().getCatalog();
  }

  private List<VisibleTable> tables(
      Collection<RelationName> candidates, Predicate<RelationName> wanted) {
    return candidates.stream()
        .filter(wanted)
        .sorted(Comparator.comparing(RelationName::schema).thenComparing(RelationName::name))
        .map(schema.tables()::get)
        .filter(Objects::nonNull)
        .toList();
  }

  private static Predicate<RelationName> both(Predicate<String> schemas, Predicate<String> names) {
    return table -> names.test(table.name()) && schemas.test(table.schema());
  }

  /** Drivers differ on escapes; a wildcard in the backslash's place needs none. */
  private static String asPattern(String name) {
    return name.replace('\\', '_');
  }

  private static @Nullable String nullIfEmpty(@Nullable String text) {
    return text == null || text.isEmpty() ? null : text;
  }
}
