package io.rowlatch.driver;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.sql.Driver;
import java.sql.DriverManager;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the vendor's driver. */
final class RealDrivers {
  private RealDrivers() {}

  /**
   * DriverManager scans only the class loader of whoever uses it first, so in a Spring Boot jar or
   * a container the driver may be there without being registered.
   */
  static Driver find(String className) {
    return DriverManager.drivers()
        .filter(driver -> driver.getClass().getName().equals(className))
        .findFirst()
        .or(() -> load(className, RealDrivers.class.getClassLoader()))
        .or(() -> load(className, Thread.currentThread().getContextClassLoader()))
        .orElseThrow(
            () ->
                new Refusal(
                    RefusalCode.CONNECTION,
                    "The database's own driver, " + className + ", is not on the classpath.",
                    "Add its jar beside Rowlatch's."));
  }

  private static Optional<Driver> load(String className, @Nullable ClassLoader loader) {
    try {
      return Optional.of(
          Class.forName(className, true, loader)
              .asSubclass(Driver.class)
              .getConstructor()
              .newInstance());
    } catch (ReflectiveOperationException absent) {
      return Optional.empty();
    }
  }
}
