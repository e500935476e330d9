package io.rowlatch.policy;

/** Rowlatch's "no". The driver turns it into an SQLException with the same message. */
public final class Refusal extends RuntimeException {
  private final RefusalCode code;

  /**
   * Both texts are whole sentences, written for a model to act on.
   *
   * @param problem what was wrong
   * @param remedy what to do instead
   */
  public Refusal(RefusalCode code, String problem, String remedy) {
    super("[rowlatch:" + code.id() + "] " + problem + " " + remedy, null, false, false);
    this.code = code;
  }

  /** The message less its code. */
  public String explanation() {
    return String.valueOf(getMessage()).split(" ", 2)[1];
  }

  public RefusalCode code() {
    return code;
  }
}
