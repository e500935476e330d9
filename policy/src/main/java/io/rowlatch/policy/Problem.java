package io.rowlatch.policy;

/** Something wrong in a policy or glossary file, worded for the person who wrote it. */
public record Problem(Location location, String message) {
  @Override
  public String toString() {
    return location + ": " + message;
  }

  /** For a problem that stops the file from loading. */
  public Refusal toRefusal() {
    return new Refusal(
        RefusalCode.POLICY, toString(), "Ask the database's owner to mend the file.");
  }
}
