package io.rowlatch.clients;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.driver.Rowlatch;
import java.io.IOException;
import java.net.URL;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The other tests mean something only if they run on the one jar. */
class ClasspathIT {
  @Test
  void rowlatchComesFromOneJar() throws IOException {
    assertThat(
            Stream.of("driver/Rowlatch", "rewriter/Rewriter", "policy/Policy", "audit/AuditTrail")
                .flatMap(name -> copiesOf("io/rowlatch/" + name)))
        .hasSize(4)
        .allMatch(place -> place.contains("/rowlatch-driver-all-"));
  }

  @Test
  void theOnlyUnrelocatedParserIsLangChain4js() {
    assertThat(copiesOf("net/sf/jsqlparser/parser/CCJSqlParser"))
        .singleElement()
        .asString()
        .contains("jsqlparser-4.8.jar");
  }

  private static Stream<String> copiesOf(String type) {
    return Rowlatch.class.getClassLoader().resources(type + ".class").map(URL::toString);
  }
}
