package io.rowlatch.driver;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rowlatch.hints.Glossary;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.identity.Authenticator;
import io.rowlatch.policy.yaml.Node;
import java.util.ArrayList;
import java.util.List;

/** A policy with the files that it names, shared by connections while none of them changes. */
final class LoadedPolicy {
  private static final int MAX_KEPT = 64;
  private static final Cache<String, LoadedPolicy> KEPT =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(MAX_KEPT).build();

  private final Source source;
  private final Policy policy;
  private final Authenticator authenticator;
  private final Glossary glossary;
  private final List<Source> namedFiles = new ArrayList<>();

  private LoadedPolicy(Source source) {
    this.source = source;
    policy = Policy.load(source, System::getenv);
    authenticator = Authenticator.of(policy);
    Source glossaryFile = policy.glossary();
    glossary = glossaryFile == null ? Glossary.NONE : Glossary.load(glossaryFile, System::getenv);
    if (glossaryFile != null) {
      namedFiles.add(glossaryFile);
    }
    Node.parse(source, System::getenv)
        .require("identity")
        .get("jwt")
        .flatMap(jwt -> jwt.get("jwks_file"))
        .ifPresent(keys -> namedFiles.add(keys.file()));
  }

  /** Compares contents, since a file's time and size can miss an edit. */
  static LoadedPolicy current(String name) {
    Source source = Source.of(name);
    return KEPT.asMap()
        .compute(
            name, (any, kept) -> kept != null && kept.is(source) ? kept : new LoadedPolicy(source));
  }

  String name() {
    return source.name();
  }

  Policy policy() {
    return policy;
  }

  Authenticator authenticator() {
    return authenticator;
  }

  Glossary glossary() {
    return glossary;
  }

  private boolean is(Source now) {
    return now.text().equals(source.text())
        && namedFiles.stream().allMatch(file -> Source.of(file.name()).text().equals(file.text()));
  }
}
