package io.rowlatch.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

final class TempFolder {
  private TempFolder() {}

  static Path create() {
    try {
      return Files.createTempDirectory("rowlatch-test");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void delete(@Nullable Path folder) {
    FileUtils.deleteQuietly(folder == null ? null : folder.toFile());
  }
}
