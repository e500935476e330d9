package io.rowlatch.rewriter.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.Refusal;
import io.rowlatch.rewriter.Offline;
import io.rowlatch.rewriter.Request;
import io.rowlatch.rewriter.Rewriter;
import io.rowlatch.rewriter.Rewritten;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.Tokens;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Any text gives a plan or a refusal. A cached plan gives the same SQL as a fresh one, and that SQL
 * never has the ungranted table in a relation's place.
 */
public final class PipelineTarget {
  private static final Map<Offline, Rewriter> SEASONED = new EnumMap<>(Offline.class);

  private static final int PLANS_BEFORE_EMPTYING = 10_000;

  private static long freshPlans;

  private PipelineTarget() {}

  /** Jazzer calls this first, so that loading classes does not count as a hang. */
  public static void fuzzerInitialize() {
    fuzzerTestOneInput("SELECT id FROM sale WHERE qty > 1".getBytes(StandardCharsets.UTF_8));
  }

  public static void fuzzerTestOneInput(byte[] input) {
    String sql = new String(input, StandardCharsets.UTF_8);
    for (Offline engine : Offline.values()) {
      check(engine, sql, null);
      if (sql.contains("?")) {
        check(engine, sql, List.of(1, "a"));
      }
    }
  }

  private static void check(Offline engine, String sql, List<Object> parameters) {
    Rewriter seasoned = SEASONED.computeIfAbsent(engine, Offline::newRewriter);
    // This leaves a plan of the same shape in the cache, made for other values.
    attempt(seasoned, Offline.request(sql.replace('1', '2').replace("e'", "f'"), parameters));
    Request request = Offline.request(sql, parameters);
    Rewritten cached = attempt(seasoned, request);
    if (cached == null) {
      return;
    }
    String about = engine + ": " + cached.sql();
    assertThat(attempt(seasoned, neverSeen(request))).as(about).isEqualTo(cached);

    Tokens sent = engine.syntax().lex(new Lexer.Input(cached.sql(), parameters, false));
    assertThat(cached.parameterSources()).as(about).hasSize(sent.parameterCount());
    assertThat(RelationNames.in(sent, engine.syntax())).as(about).doesNotContain("wage");
  }

  /** The search path is part of a plan's key, and a schema that does not exist changes no plan. */
  private static Request neverSeen(Request request) {
    if (++freshPlans % PLANS_BEFORE_EMPTYING == 0) {
      SEASONED.clear();
    }
    List<String> path = List.of(Offline.SCHEMA, "none" + freshPlans);
    return new Request(
        request.sql(),
        request.roles(),
        request.attributes(),
        path,
        request.parameters(),
        request.rowLimit());
  }

  private static Rewritten attempt(Rewriter rewriter, Request request) {
    try {
      return rewriter.rewrite(request);
    } catch (Refusal refusal) {
      return null;
    }
  }
}
