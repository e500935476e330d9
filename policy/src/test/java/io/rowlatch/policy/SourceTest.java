package io.rowlatch.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceTest {
  @TempDir Path folder;

  @Test
  void pathsAreRelativeToThePolicy() throws IOException {
    Files.writeString(folder.resolve("words.yaml"), "# 词汇");
    Path file = Files.writeString(folder.resolve("policy.yaml"), Policies.full().text());
    Policy policy = Policy.load(Source.of(file.toString()), Policies.ENVIRONMENT::get);
    assertThat(policy.glossary().text()).isEqualTo("# 词汇");
    assertThat(policy.glossary().path()).isEqualTo(folder.resolve("words.yaml"));
    assertThat(policy.auditDirectory()).isEqualTo(folder.resolve("trail"));
  }

  @Test
  void aResourceFindsItsSiblingsOnTheClasspath() {
    Source source = Source.of("classpath:/policies/full.yaml");
    assertThat(source.path()).isNull();
    assertThat(source.sibling("../policies/words.yaml").name())
        .isEqualTo("classpath:policies/words.yaml");
  }

  @ParameterizedTest
  @CsvSource({
    "nowhere.yaml, there is no file at",
    "classpath:nowhere.yaml, not on the classpath",
    "builtin:open, builtin:read-only"
  })
  void aMissingSourceIsNamed(String name, String reason) {
    assertThatThrownBy(() -> Source.of(name))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("[rowlatch:policy]", name, reason);
  }

  @Test
  void anotherEncodingIsNamedAsTheCause() throws IOException {
    Path file = Files.writeString(folder.resolve("p.yaml"), "version: 1", StandardCharsets.UTF_16);
    assertThatThrownBy(() -> Source.of(file.toString())).hasMessageContaining("not saved as UTF-8");
  }

  @Test
  void aHugeFileIsRefused() throws IOException {
    Path file = Files.write(folder.resolve("p.yaml"), new byte[Source.MAX_BYTES + 1]);
    assertThatThrownBy(() -> Source.of(file.toString())).hasMessageContaining("larger than 8 MB");
  }
}
