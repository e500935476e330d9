package io.rowlatch.rewriter.lex;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * All that a plan may know of a literal or a bound parameter. The kind is part of a statement's
 * shape and the value is not.
 */
public enum LiteralKind {
  INTEGER,
  DECIMAL,
  /** A string that is none of the kinds below. */
  TEXT,
  /** A string that spells a real date or timestamp in ISO form. */
  DATE_TEXT,
  /** A string that could fail as a LIKE pattern: it holds a backslash, or is very long. */
  AWKWARD_TEXT,
  BOOLEAN,
  /** A value typed as a date or timestamp. */
  MOMENT,
  NULL,
  OTHER;

  private static final int LONGEST_PLAIN_NUMBER = 18;
  private static final int LONGEST_PLAIN_TEXT = 1000;
  private static final Pattern ISO_MOMENT =
      Pattern.compile(
          "([1-9]\\d{3})-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])"
              + "(?:[ T](?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d{1,6})?)?");

  public boolean isText() {
    return this == TEXT || this == DATE_TEXT || this == AWKWARD_TEXT;
  }

  public static LiteralKind ofNumber(String source, int start, int end) {
    if (end - start > LONGEST_PLAIN_NUMBER) {
      return OTHER;
    }
    LiteralKind kind = INTEGER;
    for (int i = start; i < end; i++) {
      char c = source.charAt(i);
      if (c == '.') {
        kind = DECIMAL;
      } else if (c < '0' || c > '9') {
        return OTHER;
      }
    }
    return kind;
  }

  /** Judges the text between a string's quotes. */
  public static LiteralKind ofText(String source, int start, int end) {
    if (end - start > LONGEST_PLAIN_TEXT) {
      return AWKWARD_TEXT;
    }
    for (int i = start; i < end; i++) {
      if (source.charAt(i) == '\\') {
        return AWKWARD_TEXT;
      }
    }
    boolean mayBeDate = end - start >= "2000-01-01".length() && source.charAt(start + 4) == '-';
    return mayBeDate && isRealMoment(source.substring(start, end)) ? DATE_TEXT : TEXT;
  }

  public static LiteralKind ofParameter(@Nullable Object value) {
    if (value instanceof Integer
        || value instanceof Long
        || value instanceof Short
        || value instanceof Byte) {
      return INTEGER;
    }
    if (value instanceof String text) {
      return ofText(text, 0, text.length());
    }
    if (value instanceof BigDecimal number) {
      boolean modest =
          number.precision() <= LONGEST_PLAIN_NUMBER
              && Math.abs((long) number.scale()) <= LONGEST_PLAIN_NUMBER;
      return modest ? DECIMAL : OTHER;
    }
    if (value instanceof Boolean) {
      return BOOLEAN;
    }
    boolean moment =
        value instanceof java.sql.Date
            || value instanceof java.sql.Timestamp
            || value instanceof LocalDate
            || value instanceof LocalDateTime;
    return moment && hasFourDigitYear(String.valueOf(value)) ? MOMENT : OTHER;
  }

  private static boolean hasFourDigitYear(String isoText) {
    return isoText.indexOf('-') == 4 && isoText.charAt(0) != '0';
  }

  private static boolean isRealMoment(String text) {
    Matcher parts = ISO_MOMENT.matcher(text);
    if (!parts.matches()) {
      return false;
    }
    boolean leap = Year.isLeap(Integer.parseInt(parts.group(1)));
    return Integer.parseInt(parts.group(3))
        <= Month.of(Integer.parseInt(parts.group(2))).length(leap);
  }
}
