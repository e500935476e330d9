package io.rowlatch.driver;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Hides the real object, which in some drivers is the result itself. */
final class ForwardingResultSetMetaData extends Opaque implements ResultSetMetaData {
  private final ResultSetMetaData real;
  private final UnaryOperator<String> tableNames;

  ForwardingResultSetMetaData(ResultSetMetaData real) {
    this(real, UnaryOperator.identity());
  }

  /**
   * @param tableNames takes aliases and hidden names out of what a server says of a column's origin
   */
  ForwardingResultSetMetaData(ResultSetMetaData real, UnaryOperator<String> tableNames) {
    this.tableNames = tableNames;
    this.real = real;
  }

  @Override
  public int getColumnCount() throws SQLException {
    return real.getColumnCount();
  }

  @Override
  public boolean isAutoIncrement(int column) throws SQLException {
    return real.isAutoIncrement(column);
  }

  @Override
  public boolean isCaseSensitive(int column) throws SQLException {
    return real.isCaseSensitive(column);
  }

  @Override
  public boolean isSearchable(int column) throws SQLException {
    return real.isSearchable(column);
  }

  @Override
  public boolean isCurrency(int column) throws SQLException {
    return real.isCurrency(column);
  }

  @Override
  public int isNullable(int column) throws SQLException {
    return real.isNullable(column);
  }

  @Override
  public boolean isSigned(int column) throws SQLException {
    return real.isSigned(column);
  }

  @Override
  public int getColumnDisplaySize(int column) throws SQLException {
    return real.getColumnDisplaySize(column);
  }

  @Override
  public String getColumnLabel(int column) throws SQLException {
    return real.getColumnLabel(column);
  }

  @Override
  public String getColumnName(int column) throws SQLException {
    return real.getColumnName(column);
  }

  @Override
  public @Nullable String getSchemaName(int column) throws SQLException {
    return origin(real.getSchemaName(column));
  }

  @Override
  public int getPrecision(int column) throws SQLException {
    return real.getPrecision(column);
  }

  @Override
  public int getScale(int column) throws SQLException {
    return real.getScale(column);
  }

  @Override
  public String getTableName(int column) throws SQLException {
    String reported = real.getTableName(column);
    return reported == null ? "" : tableNames.apply(reported);
  }

  @Override
  public @Nullable String getCatalogName(int column) throws SQLException {
    return origin(real.getCatalogName(column));
  }

  private @Nullable String origin(@Nullable String reported) {
    return reported == null ? null : tableNames.apply(reported);
  }

  @Override
  public int getColumnType(int column) throws SQLException {
    return real.getColumnType(column);
  }

  @Override
  public String getColumnTypeName(int column) throws SQLException {
    return real.getColumnTypeName(column);
  }

  @Override
  public boolean isReadOnly(int column) throws SQLException {
    return true;
  }

  @Override
  public boolean isWritable(int column) throws SQLException {
    return false;
  }

  @Override
  public boolean isDefinitelyWritable(int column) throws SQLException {
    return false;
  }

  @Override
  public String getColumnClassName(int column) throws SQLException {
    return real.getColumnClassName(column);
  }
}
