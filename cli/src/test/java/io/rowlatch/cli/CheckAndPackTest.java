package io.rowlatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two commands on the demo's shop, with no token. */
class CheckAndPackTest {
  @TempDir Path folder;
  private Path shop;

  @BeforeEach
  void makeShop() {
    shop = folder.resolve("shop");
    assertThat(Run.of("demo", "--keep", shop.toString()).exitCode()).isZero();
  }

  @Test
  void checkPassesTheShopAndPlacesAMisspeltMask() throws IOException {
    assertThat(run("check").exitCode()).isZero();
    assertThat(run("check").out()).startsWith("The check passed");

    edit("policy.yaml", "{email: email", "{\"emial\\e\": email");
    Run run = run("check");

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out())
        .containsPattern("policy.yaml:\\d+: .*emial.*Did you mean 'email'")
        .contains("The check failed")
        .doesNotContain("\u001b");
  }

  @Test
  void checkFailsOnAFileThatIsMissing() throws IOException {
    Files.delete(shop.resolve("policy.yaml"));
    Run run = run("check");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).contains("policy.yaml");
  }

  @Test
  void packWritesJsonOrJustWhatIsSearchedFor() throws IOException {
    Run run = run("pack", "--role", "manager");
    assertThat(run.err()).isEmpty();
    JsonNode pack = new ObjectMapper().readTree(run.out());
    assertThat(pack.get("tables").findValuesAsText("name")).contains("customer", "film");
    assertThat(pack.at("/permissions/read_only").asBoolean()).isTrue();

    assertThat(run("pack", "--role", "manager", "--format", "markdown", "--search", "films").out())
        .contains("## Table `film`")
        .doesNotContain("## Table `customer`");
    assertThat(run("pack", "--role", "manager", "--search", "orbital", "debris").err())
        .contains("no table or term");
  }

  @Test
  void packChecksASavedOne() throws IOException {
    Path saved =
        Files.writeString(folder.resolve("pack.json"), run("pack", "--role", "manager").out());
    String[] check = {"pack", "--role", "manager", "--check", saved.toString()};
    assertThat(run(check).exitCode()).isZero();

    edit("policy.yaml", "{email: email", "{name: redact, email: email");
    Run stale = run(check);
    assertThat(stale.exitCode()).isEqualTo(1);
    assertThat(stale.out()).contains("Changed: Table `customer`", "masked", "The pack is stale.");

    Files.writeString(saved, "{}", StandardCharsets.UTF_16);
    assertThat(run(check).err()).contains("not UTF-8");
    Files.writeString(saved, "{}");
    assertThat(run(check).exitCode()).isEqualTo(2);
    Files.delete(saved);
    assertThat(run(check).exitCode()).isEqualTo(2);
  }

  @Test
  void packNeedsOneOfThePolicysRoles() {
    assertThat(run("pack").exitCode()).isEqualTo(2);
    Run run = run("pack", "--role", "manger");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("Did you mean 'manager'?");
  }

  private void edit(String file, String old, String replacement) throws IOException {
    String text = Files.readString(shop.resolve(file));
    assertThat(text).contains(old);
    Files.writeString(shop.resolve(file), text.replace(old, replacement));
  }

  private Run run(String... command) {
    Stream<String> options =
        Stream.of(
            "--url",
            "jdbc:sqlite:" + shop.resolve("shop.db"),
            "--policy",
            shop.resolve("policy.yaml").toString());
    return Run.of(Stream.concat(Stream.of(command), options).toArray(String[]::new));
  }
}
