package io.rowlatch.driver;

import io.rowlatch.hints.Glossary;
import io.rowlatch.hints.Hints;
import io.rowlatch.policy.Limits;
import io.rowlatch.policy.Location;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Problem;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.SqlText;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.identity.Authenticator;
import io.rowlatch.rewriter.Rewriter;
import io.rowlatch.rewriter.Rewritten;
import io.rowlatch.rewriter.dialect.Dialect;
import io.rowlatch.rewriter.dialect.Dialects;
import io.rowlatch.rewriter.dialect.SqlWriter;
import java.sql.SQLException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A read-only connection for the DBA's own tools, which needs no valid policy. It reads the catalog
 * and asks for plans. It runs no query and returns no rows, so it leaves nothing in the trail.
 */
public final class Inspection implements AutoCloseable {
  /** The place of an error in SQL that the DBA never wrote, and the aliases in that SQL. */
  private static final Pattern NOISE =
      Pattern.compile("\\s+Position: \\d+|" + SqlWriter.ALIAS_PREFIX + "\\w+\\.");

  private final Link link;
  private final Settings settings;

  /**
   * What a check found.
   *
   * @param problems each starts with its file and line, if it has one
   * @param planned how many pieces of SQL the database was asked to plan
   */
  public record Report(List<String> problems, int planned) {}

  private Inspection(Link link, Settings settings) {
    this.link = link;
    this.settings = settings;
  }

  /** Takes the URL and the properties of a guarded connection. */
  public static Inspection open(String url, Properties properties) throws SQLException {
    try {
      String realUrl = url.replaceFirst("^" + RowlatchDriver.PREFIX, "jdbc:");
      Dialect dialect = Dialects.forUrl(realUrl);
      Settings settings = new Settings(dialect.connectionSetup().parse(realUrl), properties);
      Database database = Database.at(dialect, settings.remainder());
      return new Inspection(database.connect(Limits.DEFAULT.timeout()), settings);
    } catch (Refusal refusal) {
      throw Errors.of(refusal);
    }
  }

  /** What a bare table name means where the policy does not say; empty if nothing. */
  public String defaultSchema() throws SQLException {
    return link.setup().searchPath(link.connection()).stream().findFirst().orElse("");
  }

  /** All that the database account can see of the schemas that are wanted. */
  public Catalog catalog(Predicate<String> wantedSchema) throws SQLException {
    return link.dialect().readCatalog(link.connection(), wantedSchema);
  }

  /** Checks the policy that the settings name, and its glossary, against the database. */
  public Report check() throws SQLException {
    Check check = new Check();
    Policy policy = check.attempt(() -> load(settings.policy())).orElse(null);
    if (policy != null) {
      check.run(policy);
    }
    return check.report();
  }

  @Override
  public void close() throws SQLException {
    link.close();
  }

  private static Policy load(String name) {
    return Policy.load(Source.of(name), System::getenv);
  }

  /** Goes on past each failure to whatever does not depend on it. */
  private final class Check {
    private final Set<String> errors = new LinkedHashSet<>();
    private final Set<Problem> problems = new LinkedHashSet<>();
    private int planned;

    void run(Policy policy) throws SQLException {
      attempt(() -> Authenticator.of(policy));
      String schema = Objects.requireNonNullElse(policy.defaultSchema(), defaultSchema());
      Catalog catalog = catalog(name -> name.equals(schema) || policy.mentionsSchema(name));
      Function<Policy, Rewriter> review =
          rules -> Rewriter.forReview(rules, catalog, schema, link.syntax());
      Rewriter rewriter = attempt(() -> review.apply(policy)).orElse(null);
      Policy bound = policy;
      if (rewriter == null) {
        // The glossary's SQL is bound to the real tables, so any policy serves to check it.
        bound = load("builtin:read-only");
        rewriter = review.apply(bound);
      } else {
        problems.addAll(rewriter.mismatches());
        for (SqlText trial : rewriter.trials()) {
          plan(trial.sql(), trial.location());
        }
      }
      Source file = policy.glossary();
      if (file != null) {
        Glossary glossary =
            attempt(() -> Glossary.load(file, System::getenv)).orElse(Glossary.NONE);
        run(new Hints(glossary, bound, catalog, schema, rewriter, link.syntax()), rewriter);
      }
    }

    private void run(Hints hints, Rewriter rewriter) throws SQLException {
      problems.addAll(hints.mismatches());
      List<SqlText> statements =
          new ArrayList<>(hints.statements(hints.anchor().today(Clock.systemUTC())));
      Optional.ofNullable(hints.anchor().query()).ifPresent(statements::add);
      Set<Location> reported =
          hints.mismatches().stream().map(Problem::location).collect(Collectors.toSet());
      for (SqlText statement : statements) {
        if (!reported.contains(statement.location())) {
          Optional<Rewritten> rewritten = attempt(() -> rewriter.rewriteTrusted(statement));
          if (rewritten.isPresent()) {
            plan(rewritten.get().sql(), statement.location());
          }
        }
      }
    }

    <T> Optional<T> attempt(Supplier<T> step) {
      try {
        return Optional.of(step.get());
      } catch (Refusal refusal) {
        errors.add(refusal.explanation().replace(" " + Problem.REMEDY, ""));
        return Optional.empty();
      }
    }

    private void plan(String sql, Location location) throws SQLException {
      planned++;
      try {
        link.dialect().plan(link.connection(), sql);
      } catch (SQLException failure) {
        if (link.connection().isClosed()) {
          throw failure;
        }
        String reason = NOISE.matcher(String.valueOf(failure.getMessage())).replaceAll("");
        problems.add(
            new Problem(
                location, "The database cannot plan it: " + reason.replaceAll("\\s+", " ")));
      }
    }

    Report report() {
      Stream<String> located =
          problems.stream()
              .sorted(
                  Comparator.comparing(
                      Problem::location,
                      Comparator.comparing(Location::file).thenComparingInt(Location::line)))
              .map(Problem::toString);
      return new Report(Stream.concat(errors.stream(), located).toList(), planned);
    }
  }
}
