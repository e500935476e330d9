package io.rowlatch.driver;

import io.rowlatch.hints.Hints;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.rewriter.Rewriter;

/** One reading of a catalog, and what a policy makes of it. */
sealed interface Definitions {
  /** Logs each mismatch. */
  static Definitions of(LoadedPolicy loaded, Catalog catalog, SharedCatalog.Key key) {
    String schema = key.defaultSchema(loaded);
    try {
      Rewriter rewriter = Rewriter.of(loaded.policy(), catalog, schema, key.syntax());
      Hints hints =
          new Hints(loaded.glossary(), loaded.policy(), catalog, schema, rewriter, key.syntax());
      rewriter.mismatches().forEach(mismatch -> Log.warn(mismatch.toString()));
      hints.mismatches().forEach(mismatch -> Log.warn(mismatch.toString()));
      return new Resolved(loaded, catalog, rewriter, hints);
    } catch (RuntimeException failure) {
      return new Broken(loaded, catalog, Errors.asRefusal(failure, RefusalCode.POLICY));
    }
  }

  LoadedPolicy policy();

  Catalog catalog();

  Rewriter rewriter();

  Hints hints();

  /** The policy fits, though mismatches may have closed parts of it. */
  final class Resolved implements Definitions {
    private final LoadedPolicy policy;
    private final Catalog catalog;
    private final Rewriter rewriter;
    private final Hints hints;

    Resolved(LoadedPolicy policy, Catalog catalog, Rewriter rewriter, Hints hints) {
      this.policy = policy;
      this.catalog = catalog;
      this.rewriter = rewriter;
      this.hints = hints;
    }

    @Override
    public LoadedPolicy policy() {
      return policy;
    }

    @Override
    public Catalog catalog() {
      return catalog;
    }

    @Override
    public Rewriter rewriter() {
      return rewriter;
    }

    @Override
    public Hints hints() {
      return hints;
    }
  }

  /**
   * The policy does not fit, so everything is refused.
   *
   * @param reason for the DBA; it may name what callers must not see
   */
  record Broken(LoadedPolicy policy, Catalog catalog, Refusal reason) implements Definitions {
    @Override
    public Rewriter rewriter() {
      throw refusal();
    }

    @Override
    public Hints hints() {
      throw refusal();
    }

    static Refusal refusal() {
      return new Refusal(
          RefusalCode.POLICY,
          "The access policy no longer fits the database's definitions.",
          "Ask the database's owner to mend it; the application's log says where.");
    }
  }
}
