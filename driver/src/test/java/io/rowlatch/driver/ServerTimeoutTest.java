package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.TestTokens;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ServerTimeoutTest extends ShopTest {
  @BeforeEach
  void needServer() {
    assumeTrue(engine != Engine.SQLITE, "there is no server");
  }

  @Test
  void theServersLimitFollowsAReloadThroughRollbacks() throws Exception {
    Connection plain = manager();
    Connection inTransaction = manager();
    inTransaction.setAutoCommit(false);
    lines(inTransaction, COUNT);

    editPolicy("{max_rows: 500}", "{max_rows: 500, timeout: 2m}");
    manager();

    assertThat(serverMillisAfterAStatement(plain)).containsExactly("120000");
    for (int transaction = 0; transaction < 3; transaction++) {
      assertThat(serverMillisAfterAStatement(inTransaction)).containsExactly("120000");
      inTransaction.rollback();
    }
  }

  @Test
  void aServerThatFallsSilentIsGivenUp() throws Exception {
    assumeTrue(engine != Engine.MARIADB, "it shares MySQL's driver");
    URI server = URI.create(database.url().substring("jdbc:".length()));
    try (Relay relay = new Relay(server)) {
      String relayed = url().replace(server.getRawAuthority(), "127.0.0.1:" + relay.port());
      Connection connection = connect(relayed, Map.of("rowlatch.token", TestTokens.of("capped")));
      relay.silent = true;

      SQLException timeout = assertRefused("timeout", () -> lines(connection, "SELECT 1"));

      assertThat(timeout.getNextException().getSQLState()).isEqualTo("08003");
      assertThat(connection.isClosed()).isTrue();
    }
    Eventually.holds(
        () ->
            Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("rowlatch-cancel")));
  }

  private List<String> serverMillisAfterAStatement(Connection connection) throws SQLException {
    lines(connection, COUNT);
    return ConnectingTest.serverTimeoutMillis(engine, connection);
  }

  /** Passes bytes to the test's database and back, until it is told to swallow them. */
  private static final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private volatile boolean silent;

    private interface Job {
      void run() throws IOException;
    }

    Relay(URI server) throws IOException {
      untilClosed(
          () -> {
            while (!listener.isClosed()) {
              Socket client = listener.accept();
              Socket database = new Socket(server.getHost(), server.getPort());
              sockets.addAll(List.of(client, database));
              untilClosed(() -> copy(client, database));
              untilClosed(() -> copy(database, client));
            }
          });
    }

    int port() {
      return listener.getLocalPort();
    }

    private void copy(Socket from, Socket to) throws IOException {
      byte[] buffer = new byte[8192];
      InputStream input = from.getInputStream();
      for (int length = input.read(buffer); length >= 0; length = input.read(buffer)) {
        to.getOutputStream().write(buffer, 0, silent ? 0 : length);
      }
    }

    private static void untilClosed(Job job) {
      Ticker.startDaemon(
          "relay",
          () -> {
            try {
              job.run();
            } catch (IOException closed) {
              // A closed socket is how each of these threads ends.
            }
          });
    }

    @Override
    public void close() throws IOException {
      listener.close();
      for (Socket socket : sockets) {
        socket.close();
      }
    }
  }
}
