package io.rowlatch.cli;

import io.rowlatch.cli.output.Terminal;
import io.rowlatch.driver.CallerView;
import io.rowlatch.tools.pack.KnowledgePack;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "pack",
    description = "Writes what a role may know of the database, for a prompt or a review.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  rowlatch pack --url jdbc:sqlite:shop.db --policy policy.yaml --role manager >pack.json",
      "  rowlatch pack --url jdbc:sqlite:shop.db --policy policy.yaml --role manager --check pack.json",
      "  rowlatch pack --url jdbc:sqlite:shop.db --policy policy.yaml --role manager \\",
      "      --format markdown --search 'late returns by store'"
    })
final class PackCommand implements Callable<Integer> {
  private static final long MAX_PACK_BYTES = 256L << 20;

  enum Format {
    JSON,
    MARKDOWN
  }

  private final Surroundings surroundings;

  @Mixin private ConnectionOptions database = new ConnectionOptions();

  @Option(
      names = "--role",
      paramLabel = "ROLE",
      required = true,
      description = "One of the policy's roles. No token is needed.")
  private String role = "";

  @Option(names = "--format", paramLabel = "FORMAT", description = "json (default) or markdown.")
  private Format format = Format.JSON;

  @Option(
      names = "--search",
      paramLabel = "WORDS",
      arity = "1..*",
      description = "Keep only the tables and terms that bear on these words.")
  private List<String> search = new ArrayList<>();

  @Option(names = "--all-tables", description = "Keep tables such as *_tmp and *_bak too.")
  private boolean allTables;

  @Option(
      names = "--check",
      paramLabel = "FILE",
      description = "Write no pack, but say whether this one is stale, and what changed.")
  private @Nullable Path saved;

  PackCommand(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  @Override
  public Integer call() throws IOException, SQLException {
    if (saved != null) {
      return check(saved);
    }
    KnowledgePack pack = compile();
    String text = format == Format.JSON ? pack.toJson() : pack.toMarkdown();
    surroundings.out().print(surroundings.terminal() ? Terminal.lines(text) : text);
    if (pack.tables().isEmpty() && pack.terms().isEmpty()) {
      surroundings.tell(
          search.isEmpty()
              ? "Warning: the role may see no table."
              : "Warning: no table or term matches those words.");
    }
    return Main.FINE;
  }

  private KnowledgePack compile() throws SQLException {
    try (Connection connection = database.connect(surroundings, null)) {
      CallerView view = CallerView.ofRole(connection, role);
      KnowledgePack pack = allTables ? KnowledgePack.ofAllTables(view) : KnowledgePack.of(view);
      return search.isEmpty() ? pack : pack.narrowTo(String.join(" ", search));
    }
  }

  private int check(Path file) throws IOException, SQLException {
    if (!Files.isRegularFile(file) || Files.size(file) > MAX_PACK_BYTES) {
      return wrongFile(file, "It is not a file, or is larger than 256 MiB.");
    }
    String text;
    try {
      text = Files.readString(file);
    } catch (CharacterCodingException e) {
      return wrongFile(file, "It is not UTF-8. Save it as UTF-8.");
    }
    KnowledgePack pack = compile();
    List<String> changes;
    try {
      changes = pack.changesSince(text);
    } catch (IllegalArgumentException notAPack) {
      return wrongFile(file, String.valueOf(notAPack.getMessage()));
    }
    changes.stream().map(Terminal::line).forEach(surroundings.out()::println);
    surroundings
        .out()
        .println(changes.isEmpty() ? "The pack is up to date." : "The pack is stale.");
    return changes.isEmpty() ? Main.FINE : Main.FAILED;
  }

  private int wrongFile(Path file, String reason) {
    surroundings.tell(file + ": " + reason);
    return Main.WRONG_CALL;
  }
}
