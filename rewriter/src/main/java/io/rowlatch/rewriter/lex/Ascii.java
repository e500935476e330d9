package io.rowlatch.rewriter.lex;

/** Case rules for keywords and names. Engines fold A to Z alone, unlike String's own methods. */
public final class Ascii {
  private Ascii() {}

  public static String lower(String text) {
    char[] folded = text.toCharArray();
    for (int i = 0; i < folded.length; i++) {
      if (folded[i] >= 'A' && folded[i] <= 'Z') {
        folded[i] = (char) (folded[i] + ('a' - 'A'));
      }
    }
    return new String(folded);
  }
}
