package io.rowlatch.testkit;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Path;

/** A PostgreSQL that one test has to itself, and so may restart. */
public final class OwnPostgres implements AutoCloseable {
  private final Path data = TempFolder.create();
  private final EmbeddedPostgres.Builder builder =
      Servers.postgresBuilder().setDataDirectory(data).setCleanDataDirectory(false);
  private EmbeddedPostgres server;

  public OwnPostgres() throws IOException {
    server = builder.start();
  }

  public String url() {
    return Servers.urlOf(server);
  }

  /** Drops every connection, and comes back on the same port with the same data. */
  public void restart() throws IOException {
    server.close();
    server = builder.setPort(server.getPort()).start();
  }

  @Override
  public void close() throws IOException {
    server.close();
    TempFolder.delete(data);
  }
}
