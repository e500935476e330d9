package io.rowlatch.driver;

import io.rowlatch.hints.VisibleTable;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.RelationName;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Lists what the caller of each method may see, and nothing else. It is public because consoles
 * call its methods by reflection.
 */
public final class GuardedMetaData extends ReadOnlyMetaData {
  private final Connection connection;
  private final Session session;

  GuardedMetaData(Connection connection, Session session) throws SQLException {
    super(session.real().getMetaData());
    this.connection = connection;
    this.session = session;
  }

  private MetaDataView view() throws SQLException {
    return new MetaDataView(session);
  }

  @Override
  public Connection getConnection() {
    return connection;
  }

  @Override
  public String getURL() {
    return session.publicUrl();
  }

  @Override
  public String getSearchStringEscape() {
    return "\\";
  }

  @Override
  public ResultSet getCatalogs() throws SQLException {
    MetaDataView view = view();
    Set<String> catalogs = new LinkedHashSet<>();
    for (String schema : view.schema.schemas()) {
      Optional.ofNullable(view.catalogOf(schema)).ifPresent(catalogs::add);
    }
    return Listing.CATALOGS.of(catalogs.stream().map(name -> Listing.CATALOGS.row(name)).toList());
  }

  @Override
  public ResultSet getSchemas() throws SQLException {
    return getSchemas(null, null);
  }

  @Override
  public ResultSet getSchemas(@Nullable String catalog, @Nullable String schemaPattern)
      throws SQLException {
    MetaDataView view = view();
    Predicate<String> wanted = view.schemasLike(catalog, schemaPattern);
    List<Row> rows = new ArrayList<>();
    for (String schema : view.schema.schemas()) {
      if (view.qualifier == Qualifier.SCHEMA && wanted.test(schema)) {
        rows.add(Listing.SCHEMAS.row(schema, view.catalogOf(schema)));
      }
    }
    return Listing.SCHEMAS.of(rows);
  }

  @Override
  public ResultSet getTableTypes() throws SQLException {
    return Listing.TABLE_TYPES.of(Row.allOf(real.getTableTypes()));
  }

  @Override
  public ResultSet getTables(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      String @Nullable [] types)
      throws SQLException {
    MetaDataView view = view();
    return Listing.TABLES.of(
        new TableListings(view).tables(view.tablesLike(catalog, schema, table), types));
  }

  @Override
  public ResultSet getColumns(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      @Nullable String column)
      throws SQLException {
    MetaDataView view = view();
    return Listing.COLUMNS.of(
        new TableListings(view)
            .columns(view.tablesLike(catalog, schema, table), view.columnsLike(column)));
  }

  @Override
  public ResultSet getPrimaryKeys(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    MetaDataView view = view();
    return Listing.PRIMARY_KEYS.of(
        new KeyListings(view).primaryKeys(view.tablesNamed(catalog, schema, table)));
  }

  @Override
  public ResultSet getImportedKeys(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    return getCrossReference(null, null, null, catalog, schema, table);
  }

  @Override
  public ResultSet getExportedKeys(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    return getCrossReference(catalog, schema, table, null, null, null);
  }

  @Override
  public ResultSet getCrossReference(
      @Nullable String parentCatalog,
      @Nullable String parentSchema,
      @Nullable String parentTable,
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table)
      throws SQLException {
    MetaDataView view = view();
    return Listing.FOREIGN_KEYS.of(
        new KeyListings(view)
            .foreignKeys(
                view.tablesNamed(catalog, schema, table),
                view.named(parentCatalog, parentSchema, parentTable)));
  }

  @Override
  public ResultSet getIndexInfo(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      boolean unique,
      boolean approximate)
      throws SQLException {
    MetaDataView view = view();
    return Listing.INDEXES.of(
        new KeyListings(view).indexes(view.tablesNamed(catalog, schema, table), unique));
  }

  @Override
  public ResultSet getBestRowIdentifier(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      int scope,
      boolean nullable)
      throws SQLException {
    MetaDataView view = view();
    return Listing.ROW_COLUMNS.of(
        new KeyListings(view)
            .rowColumns(
                view.tablesNamed(catalog, schema, table),
                (inCatalog, inSchema, name) ->
                    real.getBestRowIdentifier(inCatalog, inSchema, name, scope, nullable)));
  }

  @Override
  public ResultSet getVersionColumns(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    MetaDataView view = view();
    return Listing.ROW_COLUMNS.of(
        new KeyListings(view)
            .rowColumns(view.tablesNamed(catalog, schema, table), real::getVersionColumns));
  }

  /** What the policy grants; the database's own grants would name its other accounts. */
  @Override
  public ResultSet getTablePrivileges(
      @Nullable String catalog, @Nullable String schema, @Nullable String table)
      throws SQLException {
    MetaDataView view = view();
    String user = getUserName();
    List<Row> rows = new ArrayList<>();
    for (VisibleTable visible : view.tablesLike(catalog, schema, table)) {
      rows.add(view.rowFor(Listing.TABLE_PRIVILEGES, visible.name(), null, user, "SELECT", "NO"));
    }
    return Listing.TABLE_PRIVILEGES.of(rows);
  }

  @Override
  public ResultSet getColumnPrivileges(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String table,
      @Nullable String column)
      throws SQLException {
    MetaDataView view = view();
    String user = getUserName();
    Predicate<String> wanted = view.columnsLike(column);
    List<Row> rows = new ArrayList<>();
    for (VisibleTable visible : view.tablesNamed(catalog, schema, table)) {
      for (String name :
          visible.columns().stream().map(Column::name).filter(wanted).sorted().toList()) {
        rows.add(
            view.rowFor(
                Listing.COLUMN_PRIVILEGES, visible.name(), name, null, user, "SELECT", "NO"));
      }
    }
    return Listing.COLUMN_PRIVILEGES.of(rows);
  }

  /** A database's own types are left out: some engines make one for each table. */
  @Override
  public ResultSet getTypeInfo() throws SQLException {
    session.checkOpen();
    Set<String> userDefined = session.setup().userDefinedTypes(session.real());
    List<Row> rows = new ArrayList<>();
    for (Row row : Row.allOf(real.getTypeInfo())) {
      if (!userDefined.contains(String.valueOf(row.text("TYPE_NAME")))) {
        rows.add(row);
      }
    }
    return Listing.TYPES.of(rows);
  }

  @Override
  public ResultSet getFunctions(
      @Nullable String catalog, @Nullable String schema, @Nullable String function)
      throws SQLException {
    return Listing.FUNCTIONS.of(allowedFunctions(catalog, schema, function, real::getFunctions));
  }

  @Override
  public ResultSet getFunctionColumns(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String function,
      @Nullable String column)
      throws SQLException {
    Predicate<String> wanted = view().columnsLike(column);
    List<Row> rows = new ArrayList<>();
    for (Row row :
        allowedFunctions(
            catalog,
            schema,
            function,
            (inCatalog, inSchema, name) ->
                real.getFunctionColumns(inCatalog, inSchema, name, "%"))) {
      if (wanted.test(String.valueOf(row.text("COLUMN_NAME")))) {
        rows.add(row);
      }
    }
    return Listing.FUNCTION_COLUMNS.of(rows);
  }

  /** The rows about functions that the policy allows by name, in the schemas that are visible. */
  private List<Row> allowedFunctions(
      @Nullable String catalog,
      @Nullable String schema,
      @Nullable String function,
      MetaDataView.Question question)
      throws SQLException {
    MetaDataView view = view();
    Set<String> allowed = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    allowed.addAll(session.policy().allowedFunctions());
    List<Row> rows = new ArrayList<>();
    if (allowed.isEmpty() || view.qualifier == Qualifier.NEITHER) {
      return rows;
    }
    Predicate<String> wanted = NameFilter.like(function, view.ignoresCase);
    for (String name :
        view.schema.schemas().stream().filter(view.schemasLike(catalog, schema)).toList()) {
      for (Row row : view.askByPattern(question, new RelationName(name, "%"))) {
        RelationName found = view.nameIn(row, "FUNCTION");
        if (found.schema().equals(name)
            && wanted.test(found.name())
            && (allowed.contains(found.name()) || allowed.contains(found.toString()))) {
          rows.add(row);
        }
      }
    }
    return rows;
  }

  @Override
  public ResultSet getProcedures(String catalog, String schema, String procedure) {
    return Listing.PROCEDURES.none();
  }

  @Override
  public ResultSet getProcedureColumns(
      String catalog, String schema, String procedure, String column) {
    return Listing.PROCEDURE_COLUMNS.none();
  }

  @Override
  public ResultSet getPseudoColumns(String catalog, String schema, String table, String column) {
    return Listing.PSEUDO_COLUMNS.none();
  }

  @Override
  public ResultSet getSuperTables(String catalog, String schema, String table) {
    return Listing.SUPER_TABLES.none();
  }

  @Override
  public ResultSet getSuperTypes(String catalog, String schema, String type) {
    return Listing.SUPER_TYPES.none();
  }

  @Override
  public ResultSet getAttributes(String catalog, String schema, String type, String attribute) {
    return Listing.ATTRIBUTES.none();
  }

  @Override
  public ResultSet getUDTs(String catalog, String schema, String type, int[] kinds) {
    return Listing.USER_TYPES.none();
  }

  @Override
  public ResultSet getClientInfoProperties() {
    return Listing.CLIENT_INFO.none();
  }
}
