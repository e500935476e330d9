package io.rowlatch.driver;

import java.sql.SQLException;
import java.sql.Savepoint;

/** A caller's name for a savepoint that has none on the server. */
record NamedSavepoint(String name, Savepoint real) implements Savepoint {
  static Savepoint unwrapped(Savepoint savepoint) {
    return savepoint instanceof NamedSavepoint named ? named.real : savepoint;
  }

  @Override
  public String getSavepointName() {
    return name;
  }

  @Override
  public int getSavepointId() throws SQLException {
    throw Errors.misuse("A named savepoint has no id.");
  }
}
