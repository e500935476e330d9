package io.rowlatch.rewriter.property;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.rewriter.Guard;
import io.rowlatch.rewriter.Market;
import io.rowlatch.rewriter.Outcome;
import io.rowlatch.rewriter.Request;
import io.rowlatch.rewriter.Rewriter;
import io.rowlatch.rewriter.dialect.Dialects;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.Rows;
import io.rowlatch.testkit.TestDatabase;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Holds one engine's databases, and says in which ways a query through the guard goes wrong. */
final class Judge implements AutoCloseable {
  /** What became of a query. */
  enum Verdict {
    /** The engine rejects it even on the permitted copy, so there is no right answer. */
    INVALID,
    RIGHT_AND_EMPTY,
    RIGHT,
    /**
     * The engine's answer to one text changes with an optimizer switch, or with an idle view or
     * LIMIT.
     */
    ENGINE_CONTRADICTS_ITSELF,
    /**
     * The guard agrees with the permitted copy, and PostgreSQL's own row security gives an error.
     */
    ROW_SECURITY_FAILS,
    /** The rewritten query ran past the session's time limit. */
    TIMED_OUT,
    /**
     * The rewritten query takes the bait even with no hidden row, as when SQLite puts a constant in
     * a column's place; or it is nested deeper than the engine allows.
     */
    FAILS_WITH_NOTHING_HIDDEN,
    REFUSED,
    UNLIKE_PERMITTED_COPY,
    UNLIKE_ROW_SECURITY,
    DEPENDS_ON_HIDDEN_ROWS,
    CACHED_PLAN_DIFFERS
  }

  record Finding(Verdict verdict, String detail) {}

  /** The policy's filters as PostgreSQL's own, over data whose columns are already restricted. */
  private static final String ROW_SECURITY =
      """
      UPDATE client SET email = left(email, 1) || '***@example.org';
      DROP VIEW client_emails;
      ALTER TABLE client DROP COLUMN secret;
      ALTER TABLE client ENABLE ROW LEVEL SECURITY;
      ALTER TABLE sale ENABLE ROW LEVEL SECURITY;
      ALTER TABLE note ENABLE ROW LEVEL SECURITY;
      ALTER TABLE depot ENABLE ROW LEVEL SECURITY;
      CREATE POLICY own ON client USING (tenant = 1);
      CREATE POLICY own ON sale USING (EXISTS (SELECT FROM client WHERE client.id = sale.client_id));
      CREATE POLICY own ON note USING (client_id IN (SELECT id FROM client WHERE tenant = 1));
      CREATE POLICY own ON depot USING (tenant = 1 OR tenant IS NULL)
      """;

  /** Other hidden values come from the seed; these make other hidden rows exist. */
  private static final String OTHER_HIDDEN_ROWS =
      """
      DELETE FROM client WHERE id IN (3, 12);
      DELETE FROM sale WHERE id IN (3, 9, 12);
      DELETE FROM note WHERE id = 6;
      DELETE FROM depot WHERE site = 3;
      INSERT INTO sale VALUES (50, 6, 1, 1, 1.25, '1', '2024-01-01 10:30:00');
      INSERT INTO note VALUES (16, 6, '2', 1)
      """;

  /** None of these may change an answer. */
  private static final Map<Engine, List<String>> OPTIMIZER_SWITCHES =
      Map.of(
          Engine.MYSQL,
          List.of(
              "semijoin=off",
              "derived_merge=off",
              "hash_set_operations=off",
              "materialization=off",
              "derived_condition_pushdown=off",
              "block_nested_loop=off"),
          Engine.MARIADB,
          List.of(
              "semijoin=off",
              "derived_merge=off",
              "subquery_cache=off",
              "materialization=off",
              "condition_pushdown_for_derived=off",
              "derived_with_keys=off",
              "exists_to_in=off",
              "split_materialized=off",
              "condition_pushdown_from_having=off"));

  private final Engine engine;
  private final Market market;
  private final Catalog catalog;
  private final Guard otherGuard;
  private final Session permitted;
  private final Session whole;
  private final Session otherHiddenRows;
  private final Session rowSecurity;
  private final Session throughViews;
  private final Deque<AutoCloseable> resources = new ArrayDeque<>();

  Judge(Engine engine) throws SQLException {
    this.engine = engine;
    this.market = Market.on(engine);
    this.catalog =
        Dialects.forUrl(market.whole().url())
            .readCatalog(market.guard().connection(), market.whole().schema()::equals);
    TestDatabase other = keep(Market.createWhole(engine, 2));
    other.execute(OTHER_HIDDEN_ROWS.split(";", -1));
    this.otherGuard = Guard.over(other, keep(other.connect()), Market.POLICY);
    this.permitted = keep(new Session(market.permitted()));
    this.whole = keep(new Session(market.whole()));
    this.otherHiddenRows = keep(new Session(other));
    this.rowSecurity = engine == Engine.POSTGRES ? underRowSecurity() : null;
    this.throughViews = OPTIMIZER_SWITCHES.containsKey(engine) ? throughViews() : null;
  }

  /** The permitted copy with each restricted table behind a view that hides nothing. */
  private Session throughViews() throws SQLException {
    TestDatabase views = keep(engine.createDatabase());
    for (String table : List.of("region", "product", "client", "sale", "note", "depot")) {
      String algorithm = table.equals("region") || table.equals("product") ? "MERGE" : "TEMPTABLE";
      views.execute(
          "CREATE ALGORITHM = %1$s VIEW %2$s AS SELECT * FROM %3$s.%2$s"
              .formatted(algorithm, table, market.permitted().schema()));
    }
    return keep(new Session(views));
  }

  private Session underRowSecurity() throws SQLException {
    TestDatabase database = keep(Market.createWhole(engine, 1));
    database.execute(ROW_SECURITY.split(";", -1));
    return keep(new Session(database, "SET ROLE pg_read_all_data"));
  }

  private <T extends AutoCloseable> T keep(T resource) {
    resources.push(resource);
    return resource;
  }

  /** {@code twin} has the same structure and other literals; it is planned first. */
  Finding judge(String sql, String twin) {
    Outcome expected = permitted.run(sql);
    if (expected.error() != null || !expected.warnings().isEmpty()) {
      return new Finding(Verdict.INVALID, expected.error() + " " + expected.warnings());
    }
    String sent;
    try {
      market.guard().rewrite(twin);
      sent = market.guard().rewrite(sql).sql();
    } catch (Refusal refusal) {
      return new Finding(Verdict.REFUSED, refusal.getMessage());
    }
    String fresh = freshlyPlanned(sql);
    if (!fresh.equals(sent)) {
      return new Finding(Verdict.CACHED_PLAN_DIFFERS, sent + "\n" + fresh);
    }
    Outcome actual = whole.run(sent);
    String sentToOther = otherGuard.rewrite(sql).sql();
    Outcome other = otherHiddenRows.run(sentToOther);
    Optional<Finding> fault =
        compare(Verdict.UNLIKE_PERMITTED_COPY, expected, actual, sent)
            .or(() -> compare(Verdict.DEPENDS_ON_HIDDEN_ROWS, actual, other, sent));
    if (timedOut(actual) || timedOut(other)) {
      return new Finding(Verdict.TIMED_OUT, sent);
    }
    if (failsWithNothingHidden(sent, actual)) {
      return new Finding(Verdict.FAILS_WITH_NOTHING_HIDDEN, sent);
    }
    if (fault.isPresent()
        && tookNoBait(actual)
        && tookNoBait(other)
        && (wavers(permitted, sql, expected)
            || wavers(whole, sent, actual)
            || wavers(otherHiddenRows, sentToOther, other)
            || (throughViews != null
                && (differs(throughViews.run(sql), expected)
                    || differs(whole.run(withoutIdleLimits(sent)), actual))))) {
      return new Finding(Verdict.ENGINE_CONTRADICTS_ITSELF, fault.get().detail());
    }
    if (fault.isEmpty() && rowSecurity != null) {
      Outcome own = rowSecurity.run(sql);
      Verdict verdict =
          own.error() == null ? Verdict.UNLIKE_ROW_SECURITY : Verdict.ROW_SECURITY_FAILS;
      fault = compare(verdict, own, actual, sent);
    }
    return fault.orElse(
        new Finding(
            expected.rows().rows().isEmpty() ? Verdict.RIGHT_AND_EMPTY : Verdict.RIGHT, ""));
  }

  /** A leak also comes and goes with the plan, so it must never pass for the engine's own fault. */
  private static boolean tookNoBait(Outcome outcome) {
    return outcome.warnings().isEmpty()
        && (outcome.error() == null
            || outcome.error().contains("from storage engine")
            || outcome.error().startsWith("This version of MySQL doesn't yet support")
            || outcome.error().equals(Session.CRASHED));
  }

  private boolean wavers(Session session, String sql, Outcome usual) {
    return OPTIMIZER_SWITCHES.getOrDefault(engine, List.of()).stream()
        .map(setting -> session.runWithSwitch(setting, sql))
        .anyMatch(outcome -> tookNoBait(outcome) && !comparable(outcome).equals(comparable(usual)));
  }

  /**
   * In its rows, or by an error of the engine's own; types and labels may differ with good cause.
   */
  private boolean differs(Outcome one, Outcome other) {
    if (one.rows() == null || other.rows() == null) {
      return tookNoBait(one) && (one.rows() == null) != (other.rows() == null);
    }
    return tookNoBait(one)
        && !comparable(one).rows().rows().equals(comparable(other).rows().rows());
  }

  /** No result comes near these limits, so they may change no answer. */
  private String withoutIdleLimits(String sent) {
    return sent.replace(market.guard().syntax().writer().fence(), "")
        .replace(" LIMIT " + Guard.NO_CAP, "");
  }

  /** Only on SQLite does the rewritten text name no database, and so run on the copy as it is. */
  private boolean failsWithNothingHidden(String sent, Outcome actual) {
    return engine == Engine.SQLITE
        && actual.error() != null
        && Stream.of("malformed JSON", "nested too deep").anyMatch(actual.error()::contains)
        && actual.error().equals(permitted.run(sent).error());
  }

  private static boolean timedOut(Outcome outcome) {
    return outcome.error() != null && outcome.error().contains("interrupted");
  }

  private String freshlyPlanned(String sql) {
    String schema = market.whole().schema();
    return Rewriter.of(Market.POLICY, catalog, schema, market.guard().syntax())
        .rewrite(
            new Request(
                sql, Set.of("seller"), name -> List.of(1L), List.of(schema), null, Guard.NO_CAP))
        .sql();
  }

  private Optional<Finding> compare(
      Verdict otherwise, Outcome expected, Outcome actual, String sent) {
    Outcome want = comparable(expected);
    Outcome got = comparable(actual);
    return want.equals(got)
        ? Optional.empty()
        : Optional.of(new Finding(otherwise, "sent " + sent + "\nwant " + want + "\ngot  " + got));
  }

  private Outcome comparable(Outcome outcome) {
    if (outcome.rows() == null) {
      return outcome;
    }
    Rows rows = outcome.rows();
    // Where Ada equals ada, which of them stands for a group is the plan's choice.
    boolean ignoresCase = engine == Engine.MYSQL || engine == Engine.MARIADB;
    List<List<String>> cells =
        rows.rows().stream()
            .map(
                row ->
                    row.stream()
                        .map(
                            cell ->
                                cell != null && ignoresCase ? cell.toLowerCase(Locale.ROOT) : cell)
                        .toList())
            .toList();
    // SQLite's driver names an expression's type after its value in whichever row comes first.
    List<String> types = engine == Engine.SQLITE ? List.of() : rows.types();
    if (engine == Engine.MYSQL) {
      // It widens an integer expression that passes through a temporary table, as the plan decides.
      types = types.stream().map(type -> type.replace("BIGINT", "INT")).toList();
    } else if (engine == Engine.MARIADB && cells.isEmpty()) {
      // Where it can prove a result empty it makes no temporary table, in which min('') is a CHAR.
      types = types.stream().map(type -> type.replace("VARCHAR", "CHAR")).toList();
    }
    return new Outcome(new Rows(rows.labels(), types, cells).sorted(), null, outcome.warnings());
  }

  @Override
  public String toString() {
    return engine.name();
  }

  @Override
  public void close() throws Exception {
    while (!resources.isEmpty()) {
      resources.pop().close();
    }
  }
}
