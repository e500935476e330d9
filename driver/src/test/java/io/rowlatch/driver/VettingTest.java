package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rowlatch.rewriter.dialect.ConnectionSetup;
import io.rowlatch.rewriter.dialect.Dialects;
import io.rowlatch.rewriter.dialect.Endpoint;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of the real driver's properties. Nothing here opens a connection. */
class VettingTest {
  private static ConnectionSetup setup(String url) {
    return Dialects.forUrl(url).connectionSetup();
  }

  private static Endpoint vet(String url, Map<String, Object> properties) {
    return setup(url).vet(new Endpoint(setup(url).parse(url), properties));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:postgresql://a,b/shop?sslmode=verify-full&currentSchema=crm&connectTimeout=3",
        "jdbc:postgresql:///shop?cloudSqlInstance=a:b:c&socketFactory=org.example.Sockets",
        "jdbc:mysql://u:p@db/shop?sslMode=REQUIRED&sessionVariables=time_zone='%2B00:00',a=1",
        "jdbc:mysql://(host=db,port=3307)/shop?password=100%",
        "jdbc:sqlite:file:shop.db?busy_timeout=100&mode=ro"
      })
  void ordinaryUrlsPassUnchanged(String url) {
    assertThat(vet(url, Map.of()).url().text()).isEqualTo(url);
  }

  @ParameterizedTest
  @CsvSource({
    "jdbc:postgresql://db/shop, preferQueryMode, simple, extended",
    "jdbc:mysql://db/shop, allowMultiQueries, true, false",
    "jdbc:mysql://db/shop, autoReconnect, true, false",
    "jdbc:mysql://db/shop, characterEncoding, GBK, UTF-8",
    "jdbc:sqlite:shop.db, enable_load_extension, true, false"
  })
  void unsafePropertiesAreOverriddenInBothPlaces(
      String url, String name, String given, String forced) {
    Endpoint vetted =
        vet(url + "?" + name.toUpperCase(Locale.ROOT) + "=" + given, Map.of(name, given));

    assertThat(vetted.url().text()).isEqualTo(url);
    assertThat(vetted.properties()).containsEntry(name, forced);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:postgresql://db/shop?replication=database",
        "jdbc:mysql://db/shop?sessionVariables=a=(SELECT%201)",
        "jdbc:mysql://db/shop?sessionVariables=a=1,character_set_client=gbk",
        "jdbc:mysql://db/shop?connectionCollation=gbk_bin",
        "jdbc:mysql://db/shop?query%49nterceptors=org.example.Rewrite",
        "jdbc:mysql://(host=db,allowMultiQueries=true)/shop",
        "jdbc:mysql://address=(host=db)(autoReconnect=true)/shop",
        "jdbc:mysql://one,two/shop",
        "jdbc:mysql:loadbalance://db/shop"
      })
  void whatCannotBeOverriddenIsRefused(String url) {
    assertThatThrownBy(() -> vet(url, Map.of())).hasMessageStartingWith("[rowlatch:connection]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:postgresql://db/shop?user=ann&password=hunter2",
        "jdbc:mysql://ann:hunter2@db/shop",
        "jdbc:mysql://(host=db,user=ann,password=hunter2)/shop",
        "jdbc:mysql://address=(host=db)(password1=hunter2)/shop",
        "jdbc:sqlite:shop.db?password=hunter2"
      })
  void thePublicUrlHoldsNoCredential(String url) {
    assertThat(setup(url).publicUrl(setup(url).parse(url)))
        .contains("shop")
        .doesNotContain("ann", "hunter2");
  }
}
