package io.rowlatch.rewriter.lex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@link BigStatements} in a JVM with a 256 MB heap and 512 KB stacks. */
final class LimitsTest {
  @TestFactory
  Stream<DynamicTest> inLittleMemory(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path results = folder.resolve("results");
    Path log = folder.resolve("log");
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-Xss512k",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                BigStatements.class.getName(),
                results.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(java.waitFor(10, TimeUnit.MINUTES)).as("no statement hangs").isTrue();
    } finally {
      java.destroyForcibly();
    }
    assertThat(java.exitValue()).as(Files.readString(log)).isZero();

    List<String> outcomes = Files.readAllLines(results);
    List<BigStatements.Case> cases = BigStatements.all();
    return IntStream.range(0, cases.size())
        .mapToObj(
            i ->
                dynamicTest(
                    cases.get(i).title(),
                    () ->
                        assertThat(outcomes.get(i))
                            .as(cases.get(i).title())
                            .isEqualTo(cases.get(i).expected())));
  }
}
