package io.rowlatch.rewriter.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.TestDatabase;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds each dialect's list of functions against what the live engine has. */
class FunctionListsTest {
  @ParameterizedTest
  @EnumSource
  void namesAreLowerCaseAndStandOnce(Engine engine) throws IOException {
    List<String> words = words(allowedFile(engine));

    assertThat(words)
        .doesNotHaveDuplicates()
        .startsWith("[scalar]")
        .allMatch(word -> word.matches("\\[(scalar|aggregate|window|table)]|[a-z][a-z0-9_]*"));
  }

  @ParameterizedTest
  @EnumSource
  void noNameIsBothAllowedAndRefused(Engine engine) throws IOException {
    assertThat(allowed(engine).keySet().stream().filter(refused(engine))).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void everyBuiltInIsAllowedOrRefused(Engine engine) throws Exception {
    try (TestDatabase database = engine.createDatabase();
        Connection connection = database.connect()) {
      Set<String> undecided = new TreeSet<>(BuiltIns.of(engine, connection).names());
      assertThat(undecided).contains("abs", "count", "lag");

      undecided.removeAll(allowed(engine).keySet());
      undecided.removeIf(refused(engine));

      assertThat(undecided).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyAllowedNameIsBuiltInAndInItsSection(Engine engine) throws Exception {
    try (TestDatabase database = engine.createDatabase();
        Connection connection = database.connect()) {
      BuiltIns builtIns = BuiltIns.of(engine, connection);
      assertThat(builtIns.sections("no_such_function")).isEmpty();

      Set<String> optional =
          Dialects.forUrl(database.url())
              .readSyntax(connection)
              .vocabulary()
              .words("optional-functions");
      List<String> misplaced = new ArrayList<>();
      for (Map.Entry<String, String> entry : allowed(engine).entrySet()) {
        Set<String> sections = builtIns.sections(entry.getKey());
        boolean absent = sections.isEmpty() && optional.contains(entry.getKey());
        if (!absent && !sections.contains(entry.getValue())) {
          misplaced.add(entry + " belongs in " + sections);
        }
      }

      assertThat(misplaced).isEmpty();
    }
  }

  private static String allowedFile(Engine engine) {
    return switch (engine) {
      case POSTGRES -> "postgres/functions.txt";
      case MYSQL -> "mysql/functions.txt";
      case MARIADB -> "mysql/mariadb-functions.txt";
      case SQLITE -> "sqlite/functions.txt";
    };
  }

  /** Each allowed name, with its section. */
  private static Map<String, String> allowed(Engine engine) throws IOException {
    Map<String, String> sections = new TreeMap<>();
    String section = "";
    for (String word : words(allowedFile(engine))) {
      if (word.startsWith("[")) {
        section = word.substring(1, word.length() - 1);
      } else {
        sections.put(word, section);
      }
    }
    return sections;
  }

  private static Predicate<String> refused(Engine engine) throws IOException {
    List<String> words = words(allowedFile(engine).replace("/", "/refused-"));
    Pattern patterns = Pattern.compile(String.join("|", words).replace("*", ".*"));
    return name -> patterns.matcher(name).matches() && !words.contains("!" + name);
  }

  private static List<String> words(String resource) throws IOException {
    try (InputStream file = FunctionListsTest.class.getResourceAsStream(resource)) {
      String text = new String(file.readAllBytes(), UTF_8);
      return List.of(text.replaceAll("(?m)^#.*", "").strip().split("\\s+"));
    }
  }
}
