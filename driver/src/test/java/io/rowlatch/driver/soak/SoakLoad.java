package io.rowlatch.driver.soak;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.MACSigner;
import com.zaxxer.hikari.HikariDataSource;
import io.rowlatch.driver.Rowlatch;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * The application under soak, in a JVM of its own. It prints {@code restart} half way, and goes on
 * until its input is closed. Its main method returns, and nothing calls exit.
 */
final class SoakLoad {
  static final int IDENTITIES = 1000;
  static final int NOTES_EACH = 3;
  static final String SECRET_VARIABLE = "SOAK_SECRET";

  private static final int THREADS = 64;
  private static final int POOL = 8;
  private static final int STAGES = 10;
  private static final String POLICY =
      """
      version: 1
      identity:
        jwt: {issuer: soak, audience: soak, secret_env: SOAK_SECRET}
        trust_application: true
        attributes: {owner: {type: integer}}
      limits: {timeout: %2$ds, statements_per_minute: 1000000, rows_per_hour: 1000000000}
      audit: {directory: audit}
      roles:
        member:
          tables:
            note:
              filter: owner = :owner
              mask: {version: {sql: "%1$d"}}
      """;

  private final HikariDataSource pool = new HikariDataSource();
  private final List<String> tokens = new ArrayList<>();
  private final AtomicInteger asked = new AtomicInteger();
  private final AtomicInteger newestVersion = new AtomicInteger();
  private final AtomicInteger wrong = new AtomicInteger();
  private final AtomicInteger retried = new AtomicInteger();
  private final Path policy;
  private int writtenVersion;
  private volatile boolean done;

  private SoakLoad(String url, Path policy) throws JOSEException {
    this.policy = policy;
    pool.setJdbcUrl(url);
    pool.addDataSourceProperty("rowlatch.policy", policy.toString());
    pool.setMaximumPoolSize(POOL);
    pool.setConnectionTimeout(Duration.ofMinutes(2).toMillis());
    MACSigner signer = new MACSigner(System.getenv(SECRET_VARIABLE));
    long expiry = Instant.now().plus(Duration.ofDays(1)).getEpochSecond();
    for (int owner = 0; owner < IDENTITIES; owner++) {
      Map<String, Object> claims =
          new HashMap<>(Map.of("iss", "soak", "aud", "soak", "exp", expiry));
      claims.putAll(Map.of("sub", "user-" + owner, "roles", "member", "owner", owner));
      JWSObject token = new JWSObject(new JWSHeader(JWSAlgorithm.HS256), new Payload(claims));
      token.sign(signer);
      tokens.add(token.serialize());
    }
  }

  public static void main(String[] arguments) throws Exception {
    new SoakLoad(arguments[0], Path.of(arguments[1])).run(Integer.parseInt(arguments[2]));
  }

  private void run(int statements) throws Exception {
    editPolicy();
    List<Thread> threads = Stream.generate(() -> new Thread(this::work)).limit(THREADS).toList();
    threads.forEach(Thread::start);
    for (int stage = 1; stage <= STAGES; stage++) {
      while (asked.get() < (long) statements * stage / STAGES) {
        if (newestVersion.get() == writtenVersion) {
          editPolicy();
        }
        Thread.sleep(20);
      }
      // Even a short run has a reload on each side of the restart.
      if (stage == 2 || stage == STAGES) {
        awaitReload();
        editPolicy();
        awaitReload();
      }
      measure();
      if (stage == STAGES / 2) {
        System.out.println("restart");
        System.in.readAllBytes();
      }
    }
    done = true;
    for (Thread thread : threads) {
      thread.join();
    }
    pool.close();
    System.out.println("totals " + asked + " " + wrong + " " + retried + " " + newestVersion);
  }

  private void awaitReload() throws InterruptedException {
    while (newestVersion.get() < writtenVersion) {
      Thread.sleep(20);
    }
  }

  private void editPolicy() throws IOException {
    writtenVersion++;
    Files.writeString(policy, POLICY.formatted(writtenVersion, 120 + writtenVersion));
  }

  private static void measure() {
    ManagementFactory.getMemoryMXBean().gc();
    // As the collection left it, since the other threads are already allocating again.
    long heap =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP)
            .mapToLong(pool -> pool.getCollectionUsage().getUsed())
            .sum();
    System.out.println(
        "sample " + heap + " " + ManagementFactory.getThreadMXBean().getThreadCount());
  }

  private void work() {
    while (!done) {
      int number = asked.getAndIncrement();
      while (!isAnswered(number)) {
        retried.incrementAndGet();
      }
    }
  }

  /** False if the database was away. */
  private boolean isAnswered(int number) {
    int owner = number % IDENTITIES;
    boolean byToken = number / IDENTITIES % 2 == 0;
    String sql = "SELECT owner, version FROM note WHERE id <> -" + number;
    try (Rowlatch.Scope scope =
            byToken
                ? Rowlatch.as(tokens.get(owner))
                : Rowlatch.as("user-" + owner, Set.of("member"), Map.of("owner", owner));
        Connection connection = pool.getConnection();
        Statement statement =
            number % 3 == 0 ? connection.prepareStatement(sql) : connection.createStatement()) {
      int oldestAllowed = newestVersion.get();
      ResultSet notes =
          statement instanceof PreparedStatement prepared
              ? prepared.executeQuery()
              : statement.executeQuery(sql);
      int own = 0;
      int all = 0;
      for (; notes.next(); all++) {
        own += notes.getInt(1) == owner && notes.getInt(2) >= oldestAllowed ? 1 : 0;
        newestVersion.accumulateAndGet(notes.getInt(2), Math::max);
      }
      if (own != NOTES_EACH || all != NOTES_EACH) {
        wrong.incrementAndGet();
      }
      return true;
    } catch (SQLException failure) {
      String state = String.valueOf(failure.getSQLState());
      if (state.startsWith("08") || state.startsWith("57P")) {
        return false;
      }
      System.err.println(number + ": " + failure);
      wrong.incrementAndGet();
      return true;
    }
  }
}
