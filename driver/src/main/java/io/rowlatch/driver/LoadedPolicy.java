package io.rowlatch.driver;

import io.rowlatch.hints.Glossary;
import io.rowlatch.policy.Policy;
import io.rowlatch.policy.Snapshot;
import io.rowlatch.policy.Source;
import io.rowlatch.policy.identity.Authenticator;
import java.nio.file.Path;

/** One version of a policy, with the files that it names. */
final class LoadedPolicy {
  private final Source source;
  private final Snapshot files;
  private final Policy policy;
  private final Authenticator authenticator;
  private final Glossary glossary;

  /**
   * @param files takes note of all that is read, also if loading fails
   */
  LoadedPolicy(String name, Snapshot files) {
    this.files = files;
    source = files.read(name);
    policy = Policy.load(source, System::getenv);
    authenticator = Authenticator.of(policy);
    Source glossaryFile = policy.glossary();
    glossary = glossaryFile == null ? Glossary.NONE : Glossary.load(glossaryFile, System::getenv);
  }

  String name() {
    return source.name();
  }

  /** The same for every version, and however the path was spelt. */
  Object origin() {
    Path path = source.path();
    return path == null ? name() : path.normalize();
  }

  Snapshot files() {
    return files;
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
}
