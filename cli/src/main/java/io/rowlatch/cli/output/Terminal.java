package io.rowlatch.cli.output;

import java.util.HexFormat;
import org.jline.utils.WCWidth;

/** How text behaves on a terminal. */
public final class Terminal {
  private Terminal() {}

  /** The text on one line, with all that a terminal would obey spelt out as an escape. */
  public static String line(String text) {
    return lines(text).replace("\n", "\\n").replace("\t", "\\t");
  }

  /** The same, but keeping line breaks and tabs. */
  public static String lines(String text) {
    var shown = new StringBuilder(text.length());
    for (int index = 0; index < text.length(); index++) {
      char c = text.charAt(index);
      if (c == '\r') {
        shown.append("\\r");
      } else if (c != '\n' && c != '\t' && obeys(c)) {
        shown.append(escape(c));
      } else {
        shown.append(c);
      }
    }
    return shown.toString();
  }

  /** Control characters, line separators, and the marks that reorder the text after them. */
  static boolean obeys(int c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }

  static String escape(int c) {
    return "\\u" + HexFormat.of().toHexDigits((char) c);
  }

  /** The columns that one line takes. */
  static int width(String line) {
    return line.codePoints().map(c -> Math.max(0, WCWidth.wcwidth(c))).sum();
  }
}
