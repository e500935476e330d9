package io.rowlatch.driver;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Which of JDBC's two qualifiers stands for a {@code RelationName}'s schema. */
enum Qualifier {
  SCHEMA,
  CATALOG,
  NEITHER;

  static Qualifier of(Connection real) throws SQLException {
    DatabaseMetaData metaData = real.getMetaData();
    if (metaData.supportsSchemasInDataManipulation()) {
      return SCHEMA;
    }
    return metaData.supportsCatalogsInDataManipulation() ? CATALOG : NEITHER;
  }

  @Nullable String catalog(String schema) {
    return this == CATALOG ? schema : null;
  }

  @Nullable String schema(String schema) {
    return this == SCHEMA ? schema : null;
  }
}
