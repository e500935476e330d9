package io.rowlatch.rewriter.dialect;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** Finds the dialect for a connection. */
public final class Dialects {
  private static final List<Dialect> ALL =
      ServiceLoader.load(Dialect.class, Dialect.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::get)
          .toList();

  private Dialects() {}

  /** Takes the real driver's URL, and refuses an engine that has no dialect. */
  public static Dialect forUrl(String url) {
    List<String> supported = new ArrayList<>();
    for (Dialect dialect : ALL) {
      for (String scheme : dialect.urlSchemes()) {
        String prefix = "jdbc:" + scheme + ":";
        if (url.regionMatches(true, 0, prefix, 0, prefix.length())) {
          return dialect;
        }
        supported.add("jdbc:rowlatch:" + scheme + ":");
      }
    }
    throw new Refusal(
        RefusalCode.CONNECTION,
        "Rowlatch has no dialect for the engine that this URL names.",
        "Use a URL that starts with one of " + String.join(", ", supported) + ".");
  }
}
