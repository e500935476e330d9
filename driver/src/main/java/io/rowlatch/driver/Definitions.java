package io.rowlatch.driver;

import io.rowlatch.hints.Hints;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.rewriter.Rewriter;

/** One reading of a catalog, and what a policy makes of it. */
sealed interface Definitions {
  Catalog catalog();

  Rewriter rewriter();

  Hints hints();

  /** The policy fits, though mismatches may have closed parts of it. */
  final class Resolved implements Definitions {
    private final Catalog catalog;
    private final Rewriter rewriter;
    private final Hints hints;

    Resolved(Catalog catalog, Rewriter rewriter, Hints hints) {
      this.catalog = catalog;
      this.rewriter = rewriter;
      this.hints = hints;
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
  record Broken(Catalog catalog, Refusal reason) implements Definitions {
    @Override
    public Rewriter rewriter() {
      throw refusal();
    }

    @Override
    public Hints hints() {
      throw refusal();
    }

    private static Refusal refusal() {
      return new Refusal(
          RefusalCode.POLICY,
          "The access policy no longer fits the database's definitions.",
          "Ask the database's owner to mend it; the application's log says where.");
    }
  }
}
