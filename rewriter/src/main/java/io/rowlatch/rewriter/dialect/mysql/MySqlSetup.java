package io.rowlatch.rewriter.dialect.mysql;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.BufferLimit;
import io.rowlatch.rewriter.dialect.ConnectionSetup;
import io.rowlatch.rewriter.dialect.Endpoint;
import io.rowlatch.rewriter.dialect.JdbcUrl;
import io.rowlatch.rewriter.dialect.PropertyRules;
import io.rowlatch.rewriter.dialect.Restore;
import io.rowlatch.rewriter.dialect.SessionSql;
import io.rowlatch.rewriter.dialect.Syntax;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Connections to MySQL and MariaDB through Connector/J. */
final class MySqlSetup implements ConnectionSetup {
  private static final String PREFIX = "jdbc:mysql://";
  private static final String RECONNECTS = "reconnects unseen, which loses the read-only mode";
  private static final Pattern PLAIN_ASSIGNMENT =
      Pattern.compile(
          "(?i)\\s*(?!character_set|collation|sql_select_limit)\\w+\\s*="
              + "\\s*(?:[\\w.+-]+|'[\\w.,:/+ -]*')\\s*(?:[,;]|$)");

  /** Properties may also stand in the host: {@code (host=h,key=v)}, {@code address=(key=v)}. */
  private static final Pattern HOST_KEY = Pattern.compile("[(,]([^=(),]+)(?=[=,)])");

  private static final Pattern HOST_CREDENTIAL =
      Pattern.compile("(?i)(?<=[(,])\\s*(?:user|\\w*password\\d?)\\s*=[^,)]*");
  private static final Pattern PARENTHESES = Pattern.compile("\\([^()]*\\)");

  private static final PropertyRules RULES =
      new PropertyRules()
          .force("UTF-8", "characterEncoding")
          // These change the text after it was checked, or how it is read.
          .force(
              "false",
              "allowMultiQueries",
              "rewriteBatchedStatements",
              "enableEscapeProcessing",
              "processEscapeCodesForPrepStmts",
              "includeThreadNamesAsStatementComment",
              "cacheServerConfiguration")
          // These run SQL of their own, write, or read files.
          .force(
              "false",
              "emulateLocators",
              "explainSlowQueries",
              "includeInnodbStatusInDeadlockExceptions",
              "createDatabaseIfNotExist",
              "allowLoadLocalInfile",
              "allowUrlInLocalInfile")
          .force("false", "autoReconnect", "autoReconnectForPools", "reconnectAtTxEnd")
          .force("false", "dumpQueriesOnException", "useCursorFetch")
          .drop("allowLoadLocalInfileInPath", "maxRows", "defaultFetchSize")
          .refuseUnless(
              "connectionCollation",
              collation -> collation.toLowerCase(Locale.ROOT).startsWith("utf8"),
              "makes the server read SQL in an encoding other than UTF-8")
          .refuseUnless(
              "sessionVariables",
              assignments -> PLAIN_ASSIGNMENT.matcher(assignments).replaceAll("").isEmpty(),
              "may only give plain values, and not to character sets or sql_select_limit")
          .refuseUnless("dnsSrv", "false"::equalsIgnoreCase, RECONNECTS)
          .refuse("customCharsetMapping", "changes how text is encoded")
          .refuse("queryInterceptors", "can replace a statement after it was checked")
          .refuse("propertiesTransform", "can undo the properties that Rowlatch sets");

  /** MySQL's, MariaDB's, and that of a sort which the limit interrupted. */
  private static final Set<Integer> TIMEOUT_CODES = Set.of(3024, 1969, 1028);

  private static final String ACTIVE_TRANSACTION = "25001";
  private static final int UNKNOWN_DATABASE = 1049;
  private static final int UNKNOWN_COLUMN = 1054;
  private static final int NO_SUCH_TABLE = 1146;

  @Override
  public String driverClassName() {
    return "com.mysql.cj.jdbc.Driver";
  }

  @Override
  public Endpoint vet(Endpoint requested) {
    String address = requested.url().withoutUserInfo();
    if (!address.startsWith(PREFIX) || namesSeveralHosts(requested.url().address())) {
      throw new Refusal(
          RefusalCode.CONNECTION,
          "The URL does not name exactly one host, and failover " + RECONNECTS + ".",
          "Write it as jdbc:rowlatch:mysql://host:port/database.");
    }
    Matcher key = HOST_KEY.matcher(address);
    while (key.find()) {
      String name = JdbcUrl.decode(key.group(1)).strip();
      if (RULES.governs(name)) {
        throw new Refusal(
            RefusalCode.CONNECTION,
            "The connection property " + name + " is not allowed in the URL's host part.",
            "Move it behind the question mark.");
      }
    }
    return RULES.applyTo(requested);
  }

  private static boolean namesSeveralHosts(String address) {
    return PARENTHESES.matcher(address).replaceAll("").contains(",");
  }

  @Override
  public String publicUrl(JdbcUrl url) {
    return HOST_CREDENTIAL.matcher(url.withoutUserInfo()).replaceAll("");
  }

  @Override
  public void restrict(Connection connection, Duration timeout) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute("SET SESSION TRANSACTION READ ONLY");
    }
    limitTime(connection, timeout);
  }

  @Override
  public BufferLimit bufferLimit(Connection connection) throws ReflectiveOperationException {
    return MySqlBufferLimit.on(connection);
  }

  @Override
  public void limitTime(Connection connection, Duration timeout) throws SQLException {
    long millis = Math.min(timeout.toMillis(), Integer.MAX_VALUE);
    boolean mariaDb = connection.getMetaData().getDatabaseProductVersion().contains("MariaDB");
    try (Statement statement = connection.createStatement()) {
      statement.execute(
          mariaDb
              ? "SET SESSION max_statement_time = " + BigDecimal.valueOf(millis, 3)
              : "SET SESSION max_execution_time = " + millis);
    }
  }

  /** The server refuses this statement inside a transaction. */
  @Override
  public boolean isInTransaction(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute("SET TRANSACTION READ ONLY");
      // Ends the transaction that was announced, so that the mode reaches no other.
      statement.execute("COMMIT");
      return false;
    } catch (SQLException refused) {
      if (ACTIVE_TRANSACTION.equals(refused.getSQLState())) {
        return true;
      }
      throw refused;
    }
  }

  @Override
  public Restore inspect(Connection connection, Syntax syntax) throws SQLException {
    return MySqlInspection.run(connection, (MySqlSyntax) syntax);
  }

  /**
   * Unless told not to, Connector/J looks for JDBC escapes in what it prepares, by rules that know
   * neither backticks nor NO_BACKSLASH_ESCAPES. {@code nativeSQL} shows what it would send.
   */
  @Override
  public boolean preparesVerbatim(Connection connection, String sql) {
    try {
      return sql.indexOf('{') < 0 || sql.equals(connection.nativeSQL(sql));
    } catch (SQLException takenForAnEscape) {
      return false;
    }
  }

  @Override
  public SessionSql sessionSql() {
    return MySqlSessionSql.INSTANCE;
  }

  /** The server's spelling, which differs from the URL's where names are folded to lower case. */
  @Override
  public List<String> searchPath(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery("SELECT DATABASE()")) {
      String database = result.next() ? result.getString(1) : null;
      return database == null ? List.of() : List.of(database);
    }
  }

  @Override
  public boolean sharesWarnings() {
    return true;
  }

  @Override
  public boolean fetchesInBatches() {
    return false;
  }

  /**
   * Connector/J also describes by executing, but on a statement that cannot be cancelled, and with
   * NULL for a LIMIT's parameter if a subquery has a LIMIT too.
   */
  @Override
  public ResultSetMetaData describe(PreparedStatement statement) throws SQLException {
    int count = statement.getParameterMetaData().getParameterCount();
    for (int placeholder = 1; placeholder <= count; placeholder++) {
      statement.setInt(placeholder, 0);
    }
    statement.setMaxRows(1);
    return statement.executeQuery().getMetaData();
  }

  @Override
  public boolean reportsTimeout(SQLException error) {
    return TIMEOUT_CODES.contains(error.getErrorCode());
  }

  @Override
  public boolean reportsMissingName(SQLException error) {
    int code = error.getErrorCode();
    return code == NO_SUCH_TABLE || code == UNKNOWN_COLUMN || code == UNKNOWN_DATABASE;
  }
}
