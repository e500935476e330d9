package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Dialects;
import io.rowlatch.testkit.Rows;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class StaleCatalogTest extends Shop {
  private static final Duration TTL = Duration.ofMinutes(1);

  @Test
  void aLoneConnectionTrustsTheLastOnesReadingOnlyBriefly() throws Exception {
    manager().close();
    database.execute("ALTER TABLE item ADD weight INTEGER");
    Thread.sleep(1000);

    assertThat(Rows.of(manager(), "SELECT * FROM item").labels()).endsWith("weight");
  }

  @Test
  void aReadingThatCannotBeRenewedClosesAfterItsGrace() throws SQLException {
    Dialect dialect = Dialects.forUrl(database.url());
    AtomicLong now = new AtomicLong();
    Recorder recorder = new Recorder(Optional.empty(), "shop");
    try (Connection real = database.connect()) {
      SharedCatalog catalog =
          new SharedCatalog(
              new SharedCatalog.Key(
                  PolicyFile.open(policy().toString()),
                  List.of(),
                  List.of(database.schema()),
                  dialect.readSyntax(real)),
              now::get);
      SharedCatalog.Reader working = wanted -> Optional.of(dialect.readCatalog(real, wanted));
      SharedCatalog.Reader failing = wanted -> Optional.empty();
      Definitions first = catalog.current(TTL, working, recorder);

      now.set(TTL.plus(SharedCatalog.GRACE).toNanos() - 1);
      assertThat(catalog.current(TTL, failing, recorder)).isSameAs(first);

      now.incrementAndGet();
      assertThatThrownBy(() -> catalog.current(TTL, failing, recorder))
          .hasMessageContainingAll("[rowlatch:connection]", "too old");
      assertThat(catalog.current(TTL, working, recorder)).isSameAs(first);
    }
  }
}
