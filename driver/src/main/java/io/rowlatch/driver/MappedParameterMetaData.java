package io.rowlatch.driver;

import java.sql.ParameterMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes the caller's parameters by the placeholders that they feed in the rewritten SQL. */
final class MappedParameterMetaData extends Opaque implements ParameterMetaData {
  private record Described(ParameterMetaData real, List<Integer> sources) {}

  private interface Property<R> {
    R of(ParameterMetaData real, int placeholder) throws SQLException;
  }

  private final int count;
  private final GuardedPreparedStatement statement;

  /** Asked for late: most callers want only the count, which needs no identity. */
  private @Nullable Described described;

  MappedParameterMetaData(int count, GuardedPreparedStatement statement) {
    this.count = count;
    this.statement = statement;
  }

  @Override
  public int getParameterCount() {
    return count;
  }

  @Override
  public int isNullable(int parameter) throws SQLException {
    return get(parameter, ParameterMetaData::isNullable, parameterNullableUnknown);
  }

  @Override
  public boolean isSigned(int parameter) throws SQLException {
    return get(parameter, ParameterMetaData::isSigned, true);
  }

  @Override
  public int getPrecision(int parameter) throws SQLException {
    return get(parameter, ParameterMetaData::getPrecision, 0);
  }

  @Override
  public int getScale(int parameter) throws SQLException {
    return get(parameter, ParameterMetaData::getScale, 0);
  }

  @Override
  public int getParameterType(int parameter) throws SQLException {
    return get(parameter, ParameterMetaData::getParameterType, Types.BIGINT);
  }

  @Override
  public String getParameterTypeName(int parameter) throws SQLException {
    return get(parameter, ParameterMetaData::getParameterTypeName, "BIGINT");
  }

  @Override
  public String getParameterClassName(int parameter) throws SQLException {
    return get(parameter, ParameterMetaData::getParameterClassName, Long.class.getName());
  }

  @Override
  public int getParameterMode(int parameter) throws SQLException {
    return get(parameter, ParameterMetaData::getParameterMode, parameterModeIn);
  }

  /**
   * @param ofRowCount the answer for a parameter that feeds no placeholder, as a LIMIT's may not
   */
  private <R> R get(int parameter, Property<R> property, R ofRowCount) throws SQLException {
    statement.checkIndex(parameter);
    if (described == null) {
      described =
          statement.describe(
              (real, rewritten) ->
                  new Described(real.getParameterMetaData(), rewritten.parameterSources()));
    }
    int placeholder = described.sources().indexOf(parameter) + 1;
    return placeholder == 0 ? ofRowCount : property.of(described.real(), placeholder);
  }
}
