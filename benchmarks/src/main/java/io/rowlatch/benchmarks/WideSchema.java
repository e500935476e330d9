package io.rowlatch.benchmarks;

import io.rowlatch.driver.CallerView;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Dialects;
import io.rowlatch.tools.pack.KnowledgePack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Metadata on a {@link WideDatabase}, under a policy that filters half its tables. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 15)
@Measurement(iterations = 10)
@Fork(
    value = 1,
    jvmArgs = {"-Xms512m", "-Xmx512m", "-XX:+UseSerialGC"})
public class WideSchema {
  private static final String POLICY =
      """
      version: 1
      identity: {anonymous_role: agent}
      audit: {directory: audit}
      roles:
        agent:
          tables:
            entity_*: {}
            entity_10*: {filter: tenant_id = 1, mask: {"field_*_9": redact}}
            entity_11*: {filter: tenant_id = 1}
            entity_12*: {filter: tenant_id = 1}
            entity_13*: {filter: tenant_id = 1}
      """;

  @Param WideDatabase database;
  private String url;
  private Path folder;
  private Connection plain;

  @Setup
  public void open() throws SQLException, IOException {
    url = database.prepare();
    folder = Files.createTempDirectory("rowlatch-wide");
    plain = DriverManager.getConnection(url);
  }

  @TearDown
  public void close() throws SQLException, IOException {
    plain.close();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }

  /** A connection that has just opened, and has been asked nothing. */
  @State(Scope.Thread)
  public static class Fresh {
    Connection connection;

    @Setup(Level.Iteration)
    public void open(WideSchema schema) throws SQLException, IOException {
      connection = schema.connectAfresh();
    }

    @TearDown(Level.Iteration)
    public void close() throws SQLException {
      connection.close();
    }
  }

  /** A connection that has been walked once. */
  @State(Scope.Thread)
  public static class Walked {
    Connection connection;

    @Setup(Level.Iteration)
    public void walkOnce(Fresh fresh) throws SQLException {
      connection = fresh.connection;
      walk(connection);
    }
  }

  @Benchmark
  public Catalog readCatalog() throws SQLException {
    Dialect dialect = Dialects.forUrl(url);
    return dialect.readCatalog(plain, dialect.connectionSetup().searchPath(plain)::contains);
  }

  /** Also loads the policy, binds it to the catalog and opens the trail. */
  @Benchmark
  public void connect() throws SQLException, IOException {
    connectAfresh().close();
  }

  /** From connecting to the finished text. */
  @Benchmark
  public String pack() throws SQLException, IOException {
    try (Connection connection = connectAfresh()) {
      return KnowledgePack.of(CallerView.ofRole(connection, "agent")).toJson();
    }
  }

  @Benchmark
  @Warmup(iterations = 3)
  @Measurement(iterations = 5)
  public int walkPlain() throws SQLException {
    return walk(plain);
  }

  @Benchmark
  public int walkFirst(Fresh fresh) throws SQLException {
    return walk(fresh.connection);
  }

  @Benchmark
  public int walkAgain(Walked walked) throws SQLException {
    return walk(walked.connection);
  }

  /** A new policy file shares nothing with earlier connections. */
  private Connection connectAfresh() throws SQLException, IOException {
    Path policy = Files.writeString(Files.createTempFile(folder, "policy", ".yaml"), POLICY);
    Properties settings = new Properties();
    settings.setProperty("rowlatch.policy", policy.toString());
    return DriverManager.getConnection(url.replaceFirst("jdbc:", "jdbc:rowlatch:"), settings);
  }

  /** LangChain4j's calls, but for naming the catalog: without it some drivers search the server. */
  private static int walk(Connection connection) throws SQLException {
    DatabaseMetaData metaData = connection.getMetaData();
    String catalog = connection.getCatalog();
    int rows = 0;
    for (String table :
        WideDatabase.names(
            metaData.getTables(catalog, null, "%", new String[] {"TABLE"}), "TABLE_NAME")) {
      rows +=
          read(
              metaData.getColumns(catalog, null, table, null),
              "COLUMN_NAME",
              "TYPE_NAME",
              "COLUMN_SIZE",
              "IS_NULLABLE",
              "COLUMN_DEF",
              "REMARKS");
      rows += read(metaData.getPrimaryKeys(catalog, null, table), "COLUMN_NAME");
      rows +=
          read(
              metaData.getImportedKeys(catalog, null, table),
              "FKCOLUMN_NAME",
              "PKTABLE_NAME",
              "PKCOLUMN_NAME");
      rows += read(metaData.getTables(catalog, null, table, null), "REMARKS");
    }
    if (rows != WideDatabase.TABLES * (WideDatabase.COLUMNS_EACH + 3)) {
      throw new IllegalStateException("The walk gave " + rows + " rows.");
    }
    return rows;
  }

  private static int read(ResultSet listing, String... labels) throws SQLException {
    try (listing) {
      int rows = 0;
      for (; listing.next(); rows++) {
        for (String label : labels) {
          listing.getString(label);
        }
      }
      return rows;
    }
  }
}
