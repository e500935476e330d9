package io.rowlatch.testkit;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** A database of one test's own, reached as its owner and dropped on close. */
public final class TestDatabase implements AutoCloseable {
  interface Drop {
    void run() throws SQLException;
  }

  private final Engine engine;
  private final String url;
  private final String schema;
  private final Drop drop;

  TestDatabase(Engine engine, String url, String schema, Drop drop) {
    this.engine = engine;
    this.url = url;
    this.schema = schema;
    this.drop = drop;
  }

  public Engine engine() {
    return engine;
  }

  /** The vendor's URL, credentials included. */
  public String url() {
    return url;
  }

  /** What bare names mean: {@code public}, the database's name, or {@code main}. */
  public String schema() {
    return schema;
  }

  public Connection connect() throws SQLException {
    return DriverManager.getConnection(url);
  }

  /** Runs each string as one statement, in order, on one new connection. */
  public void execute(String... sql) throws SQLException {
    execute(url, List.of(sql));
  }

  static void execute(String url, List<String> statements) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    }
  }

  @Override
  public void close() throws SQLException {
    drop.run();
  }

  @Override
  public String toString() {
    return engine.name();
  }
}
