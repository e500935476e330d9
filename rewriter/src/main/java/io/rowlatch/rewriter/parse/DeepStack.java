package io.rowlatch.rewriter.parse;

import io.rowlatch.rewriter.lex.Tokens;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/**
 * Parsing and binding recurse, at up to 4 KB of stack for each level of nesting. The host's thread
 * may have little to spare, so the rare statement that nests deeply gets a thread of its own.
 */
final class DeepStack {
  private static final int LEVELS_ON_ANY_THREAD = 40;
  private static final long STACK_BYTES = 16L << 20;

  private DeepStack() {}

  static <T> T call(Tokens tokens, Supplier<T> steps) {
    if (!mayNestDeeply(tokens)) {
      return steps.get();
    }
    try {
      return CompletableFuture.supplyAsync(
              steps, task -> new Thread(null, task, "rowlatch-planner", STACK_BYTES, false).start())
          .join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Takes each CASE to nest until the bracket around it closes. Nested joins need little stack. */
  private static boolean mayNestDeeply(Tokens tokens) {
    int[] outside = new int[LEVELS_ON_ANY_THREAD + 1];
    int brackets = 0;
    int levels = 0;
    for (int i = 0; i < tokens.size() && levels <= LEVELS_ON_ANY_THREAD; i++) {
      switch (tokens.get(i).symbol()) {
        case "(", "[" -> outside[brackets++] = levels++;
        case ")", "]" -> levels = brackets == 0 ? levels : outside[--brackets];
        case "case" -> levels++;
        default -> {}
      }
    }
    return levels > LEVELS_ON_ANY_THREAD;
  }
}
