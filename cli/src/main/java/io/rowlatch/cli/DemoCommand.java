package io.rowlatch.cli;

import io.rowlatch.examples.RentalShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "demo", description = "Shows what Rowlatch does, on a small generated shop.")
final class DemoCommand implements Callable<Integer> {
  private final Surroundings surroundings;

  @Option(
      names = "--keep",
      paramLabel = "DIR",
      description = "Make the shop in this new folder and keep it, with ada.jwt and ben.jwt.")
  private @Nullable Path keep;

  DemoCommand(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  @Override
  public Integer call() throws IOException, SQLException {
    Path folder =
        keep == null ? Files.createTempDirectory("rowlatch-demo") : Files.createDirectory(keep);
    try {
      RentalShop shop = RentalShop.create(folder);
      String ada = shop.managerToken("ada", 1);
      String ben = shop.managerToken("ben", 2);
      Files.writeString(folder.resolve("ada.jwt"), ada);
      Files.writeString(folder.resolve("ben.jwt"), ben);
      new Tour(shop, surroundings.out()).show(ada, ben);
    } finally {
      if (keep == null) {
        delete(folder);
      }
    }
    return Main.FINE;
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
