package io.rowlatch.driver;

import static java.sql.ResultSet.TYPE_FORWARD_ONLY;

import io.rowlatch.driver.Comparison.Action;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What is granted is described as the real driver describes it. */
class MetaDataParityTest extends ParityCase {
  @Test
  void columnsOfFilteredAndMaskedTables() {
    for (String sql :
        List.of(
            "SELECT * FROM item",
            "SELECT i.label AS x FROM item i",
            ALL,
            "SELECT k.c9 AS x, c4 + 1, upper(c9) FROM kinds k",
            "SELECT id, email FROM customer",
            "SELECT c.id AS x, c.email AS y, cents FROM customer c JOIN sale ON customer_id = c.id")) {
      for (Method method : methods(ResultSetMetaData.class, "(get|is).*")) {
        compare.of(
            method.getName() + " of " + sql,
            result(
                sql,
                TYPE_FORWARD_ONLY,
                rows -> {
                  ResultSetMetaData described = rows.getMetaData();
                  if (method.getParameterCount() == 0) {
                    return method.invoke(described);
                  }
                  return IntStream.rangeClosed(0, described.getColumnCount() + 1)
                      .mapToObj(
                          column ->
                              Comparison.outcome(it -> method.invoke(it, column), described)
                                  .replaceFirst("\\w+ ", ""))
                      .toList();
                }));
      }
    }
    compare.assertSame(
        "is(ReadOnly|Writable|DefinitelyWritable) .*",
        // To the server a masked column is an expression.
        "(isNullable|get(Catalog|Table)Name) .*email.* became (?!.*_rl_).*",
        // A fenced table is described as any subquery is.
        engine == Engine.MARIADB ? "getTableName .* became \\[throws, k, , , throws\\]" : "",
        engine == Engine.MYSQL ? "get(Precision|ColumnDisplaySize) .*2147483647.*536870911.*" : "");
  }

  @Test
  void theMetaDataOfTablesThatAreGrantedWhole() throws SQLException {
    String catalog = plain.getCatalog();
    String schema = plain.getSchema();
    Map<String, Action<DatabaseMetaData>> listings = new LinkedHashMap<>();
    listings.put("tables", it -> it.getTables(catalog, schema, "item%", new String[] {"TABLE"}));
    listings.put("columns", it -> it.getColumns(catalog, schema, "item%", null));
    listings.put("typed columns", it -> it.getColumns(catalog, schema, "kinds", "c%"));
    listings.put("no columns", it -> it.getColumns(catalog, schema, "missing", null));
    listings.put("primary keys", it -> it.getPrimaryKeys(catalog, schema, "item"));
    listings.put("imported keys", it -> it.getImportedKeys(catalog, schema, "item_part"));
    listings.put("exported keys", it -> it.getExportedKeys(catalog, schema, "item"));
    listings.put("indexes", it -> it.getIndexInfo(catalog, schema, "item_part", false, true));
    listings.put("identifier", it -> it.getBestRowIdentifier(catalog, schema, "item", 0, true));
    listings.put("table types", DatabaseMetaData::getTableTypes);

    listings.forEach(
        (name, listing) ->
            compare.of(
                name,
                connection -> {
                  Rows rows = Rows.of((ResultSet) listing.on(connection.getMetaData()));
                  // Remarks carry the hints.
                  return rows.labels().stream()
                      .map(label -> label + (label.equals("REMARKS") ? "" : rows.column(label)))
                      .toList();
                }));
    for (Method method : methods(DatabaseMetaData.class, ".*")) {
      if (method.getParameterCount() == 0 && method.getReturnType() != ResultSet.class) {
        compare.of(method.getName(), connection -> method.invoke(connection.getMetaData()));
      }
    }
    for (Method method : methods(Connection.class, "(get|is).*")) {
      if (method.getParameterCount() == 0) {
        compare.of("connection " + method.getName(), method::invoke);
      }
    }
    compare.assertSame(
        "getURL.*",
        "connection getClientInfo.*",
        "(connection )?isReadOnly.*",
        "(allProceduresAreCallable|supports(Batch|GetGenerated|Multiple\\w*Result|SelectForUpdate"
            + "|Stored|RefCursors)\\w*): .* became Boolean false");
  }
}
