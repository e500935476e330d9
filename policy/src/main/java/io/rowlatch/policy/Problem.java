package io.rowlatch.policy;

/** Something wrong in a policy or glossary file, worded for the person who wrote it. */
public record Problem(Location location, String message) {
  /** What a caller, who cannot mend the file, is told to do. */
  public static final String REMEDY = "Ask the database's owner to mend the file.";

  @Override
  public String toString() {
    return location + ": " + message;
  }

  /** For a problem that stops the file from loading. */
  public Refusal toRefusal() {
    return new Refusal(RefusalCode.POLICY, toString(), REMEDY);
  }
}
