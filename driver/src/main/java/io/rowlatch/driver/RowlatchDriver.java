package io.rowlatch.driver;

import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Dialects;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.time.Clock;
import java.util.Arrays;
import java.util.Properties;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Serves {@code jdbc:rowlatch:<the real URL without jdbc:>}. It registers itself. */
public final class RowlatchDriver implements Driver {
  static final String PREFIX = "jdbc:rowlatch:";

  static {
    try {
      DriverManager.registerDriver(new RowlatchDriver());
    } catch (SQLException failure) {
      throw new ExceptionInInitializerError(failure);
    }
  }

  private final Clock clock;

  public RowlatchDriver() {
    this(Clock.systemUTC());
  }

  /**
   * @param clock decides the time anchor where no query does
   */
  RowlatchDriver(Clock clock) {
    this.clock = clock;
  }

  @Override
  public @Nullable Connection connect(String url, @Nullable Properties properties)
      throws SQLException {
    if (!acceptsURL(url)) {
      return null;
    }
    try {
      String realUrl = "jdbc:" + url.substring(PREFIX.length());
      Dialect dialect = Dialects.forUrl(realUrl);
      Settings settings = new Settings(dialect.connectionSetup().parse(realUrl), properties);
      PolicyFile policy = PolicyFile.open(settings.policy());
      Database database = Database.at(dialect, settings.remainder());
      return new GuardedConnection(Session.open(database, settings, policy, clock));
    } catch (RuntimeException failure) {
      throw Errors.logged(Errors.asRefusal(failure, RefusalCode.CONNECTION));
    }
  }

  @Override
  public boolean acceptsURL(@Nullable String url) {
    return url != null && url.startsWith(PREFIX);
  }

  @Override
  public DriverPropertyInfo[] getPropertyInfo(String url, Properties properties) {
    return Arrays.stream(Setting.values())
        .map(Setting::describe)
        .toArray(DriverPropertyInfo[]::new);
  }

  @Override
  public int getMajorVersion() {
    return 0;
  }

  @Override
  public int getMinorVersion() {
    return 1;
  }

  @Override
  public boolean jdbcCompliant() {
    return false;
  }

  @Override
  public Logger getParentLogger() throws SQLFeatureNotSupportedException {
    throw Log.noParentLogger();
  }
}
