package io.rowlatch.driver;

import java.sql.SQLException;
import java.sql.Wrapper;

/** A JDBC object that unwraps to itself and to nothing else. */
public abstract class Opaque implements Wrapper {
  Opaque() {}

  @Override
  public final <T> T unwrap(Class<T> type) throws SQLException {
    if (!isWrapperFor(type)) {
      throw Errors.unsupportedCall("unwrap(" + type.getName() + ")");
    }
    return type.cast(this);
  }

  @Override
  public final boolean isWrapperFor(Class<?> type) {
    return type.isInstance(this);
  }
}
