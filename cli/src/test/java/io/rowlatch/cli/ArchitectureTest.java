package io.rowlatch.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
  /** Each module's package, with the others that it may use. */
  private static final Map<String, List<String>> ARROWS =
      Map.of(
          "audit", List.of(),
          "policy", List.of(),
          "rewriter", List.of("policy"),
          "hints", List.of("rewriter", "policy"),
          "driver", List.of("hints", "rewriter", "policy", "audit"),
          "tools", List.of("driver", "hints", "rewriter", "policy"),
          "examples", List.of("driver"),
          "cli", List.of("examples", "tools", "driver", "hints", "rewriter", "policy", "audit"));

  private static final Pattern OUTSIDE_THE_NEUTRAL_LIBRARY =
      Pattern.compile("io\\.rowlatch\\.(cli|examples|rewriter\\.dialect\\.\\w+)(\\..*)?");

  private static final Pattern ENGINE_NAME =
      Pattern.compile(
          "(?i:postgre|mariadb|pgjdbc|pg_catalog)|mysql|\\bmySql|My(Sql|SQL|sql)|MYSQL"
              + "|sqlite|Sqlite|SQLite|SQLITE");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("io/rowlatch/testkit"))
          .importPackages("io.rowlatch");

  @Test
  void everyModuleHasItsArrows() {
    assertThat(PRODUCT.stream().map(ArchitectureTest::moduleOf).distinct())
        .containsExactlyInAnyOrderElementsOf(ARROWS.keySet());
  }

  @ParameterizedTest
  @MethodSource("modules")
  void arrowsPointOneWay(String module) {
    String[] forbidden =
        Stream.concat(modules(), Stream.of("testkit"))
            .filter(other -> !other.equals(module) && !ARROWS.get(module).contains(other))
            .map(other -> "io.rowlatch." + other + "..")
            .toArray(String[]::new);

    noClasses()
        .that()
        .resideInAPackage("io.rowlatch." + module + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(forbidden)
        .check(PRODUCT);
  }

  @Test
  void onlyOnePackageKnowsTheSqlParser() {
    noClasses()
        .that()
        .resideOutsideOfPackage("io.rowlatch.rewriter.parse..")
        .should()
        .dependOnClassesThat(resideInAPackage("net.sf.jsqlparser.."))
        .check(PRODUCT);
  }

  @Test
  void onlyDialectsNameAnEngine() {
    assertThat(
            PRODUCT.stream()
                .filter(
                    type -> !OUTSIDE_THE_NEUTRAL_LIBRARY.matcher(type.getPackageName()).matches())
                .flatMap(type -> enginesNamedIn(type).map(name -> type.getName() + ": " + name)))
        .isEmpty();
  }

  @Test
  void theSearchForEngineNamesSeesStringConstants() {
    assertThat(enginesNamedIn(PRODUCT.get("io.rowlatch.examples.RentalShop"))).contains("sqlite");
  }

  static Stream<String> modules() {
    return ARROWS.keySet().stream().sorted();
  }

  private static String moduleOf(JavaClass type) {
    return type.getPackageName().split("\\.", -1)[2];
  }

  /** A class file spells out each class that it uses, each string, and each identifier. */
  private static Stream<String> enginesNamedIn(JavaClass type) {
    try (InputStream file = type.getSource().orElseThrow().getUri().toURL().openStream()) {
      String bytes = new String(file.readAllBytes(), ISO_8859_1);
      return ENGINE_NAME.matcher(bytes).results().map(match -> match.group()).distinct();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
