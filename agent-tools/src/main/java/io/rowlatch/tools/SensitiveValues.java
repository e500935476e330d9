package io.rowlatch.tools;

import io.rowlatch.policy.catalog.ColumnType.Family;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Masks what looks personal or secret in one column's values. Text is judged by its form, wherever
 * in the value that stands. A plain number could be an id or an amount, so it is masked only if the
 * column's name says what it is.
 */
final class SensitiveValues {
  static final String HIDDEN = "******";

  private static final String NUMBER_OF = "(_?(no|nr|num|number|code))?";
  private static final String PASSWORD_WORDS =
      "password|passwd|pwd|passphrase|passcode|secret|token|api_?key|private_key";

  private static final Pattern SECRET_NAME =
      name(
          "("
              + PASSWORD_WORDS
              + "|secret_key|access_key|pin|cvv|cvc)"
              + "(_?(hash|digest|salt|enc|encrypted|md5|sha|plain|text))?|密码|口令|密钥");
  private static final Pattern IDENTITY_NAME =
      name(
          "(ssn|social_security|passport|id_?card|(national|tax|citizen)_id|identity|"
              + "drivers?_licen[cs]e)"
              + NUMBER_OF
              + "|id_(no|number)|(身份证|护照|证件)(号|号码)?");
  private static final Pattern PHONE_OR_CARD_NAME =
      name(
          "((tele|cell|mobile)?phone|mobile|cell|tel|fax|msisdn|whatsapp|(credit|bank)?card|cc|pan|iban)"
              + NUMBER_OF
              + "|contact(_(no|number))?|(手机|电话|传真|银行卡)(号|号码)?|卡号|联系方式");

  /** Digits in a longer code, a decimal or a UUID are part of that. */
  private static final String START = "(?<![A-Za-z0-9]|[A-Za-z0-9][-_]|\\d\\.)";

  private static final String END = "(?![A-Za-z0-9]|[-_][A-Za-z0-9]|\\.\\d)";

  private record Form(Pattern pattern, Function<MatchResult, String> standIn) {}

  /** Each starts only at the edge of a word or has a bounded length, so that time stays linear. */
  private static final List<Form> FORMS =
      List.of(
          form("(?<=://)([^\\s/:@]{0,64}:)[^\\s/]{1,128}(?=@)", found -> found.group(1) + HIDDEN),
          form(
              "(?i)((?:"
                  + PASSWORD_WORDS
                  + "|密码|口令)[\"']?\\s{0,3}[:=：]\\s{0,3})(\"[^\"]*\"?|'[^']*'?|[^\\s,;&}]+)",
              found -> found.group(1) + HIDDEN),
          form(
              "(?<![\\w$])(\\$(2[abxy]|argon2(id|i|d)|scrypt|[156y])\\$|pbkdf2[_:]\\w{1,10}[$:])"
                  + "[\\w$./+=,:-]{16,}|(?<![\\w-])eyJ[\\w-]{8,}\\.[\\w-]{8,}\\.[\\w-]*",
              found -> HIDDEN),
          form(
              "(?<![\\p{L}\\p{N}._%+'*-])([\\p{L}\\p{N}._%+'-])[\\p{L}\\p{N}._%+'-]*+"
                  + "(?=@[\\p{L}\\p{N}.-]{1,253}\\.\\p{L}{2})",
              found -> found.group(1) + "***"),
          number(
              "[1-8]\\d{5}(19|20)\\d\\d(0[1-9]|1[0-2])(0[1-9]|[12]\\d|3[01])\\d{3}[\\dXx]"
                  + "|\\d{3}-\\d\\d-\\d{4}|[A-CEGHJ-PR-TW-Z]{2} ?\\d\\d ?\\d\\d ?\\d\\d ?[A-D]",
              found -> HIDDEN),
          number(
              "[3-6]\\d{12,18}|2[2-7]\\d{14}|(?=[3-6]|2[2-7])\\d{4}([ -])(\\d{4}\\1\\d{4}\\1\\d{4}(\\1\\d{3})?|\\d{6}\\1\\d{4,5})",
              found -> passesLuhn(found.group()) ? lastFour(found.group()) : found.group()),
          number(
              "\\+[1-9](?:[ .()-]{0,2}\\d){7,14}",
              found ->
                  found.group().matches("\\+\\d+\\.\\d{1,4}")
                      ? found.group()
                      : lastFour(found.group())),
          number(
              "(86[ -]?)?1[3-9]\\d([ -]?)\\d{4}\\2\\d{4}"
                  + "|(1[ .-])?(\\(\\d{3}\\) ?\\d{3}[ .-]|[2-9]\\d\\d([.-])\\d{3}\\5)\\d{4}"
                  + "|\\(?0[1-9]\\d{1,3}(\\) ?|[ -])(\\d{7,8}|\\d{3,4}[ -]\\d{4})|07\\d{3} ?\\d{6}"
                  + "|0[1-9]([ .])\\d\\d(\\8\\d\\d){3}",
              found -> lastFour(found.group())));

  private final boolean holdsSecrets;
  private final boolean holdsIdentities;
  private final boolean holdsPhonesOrCards;

  SensitiveValues(String column, Family family) {
    String words =
        column
            .replaceAll("(?<=[a-z0-9])(?=[A-Z])|[ -]", "_")
            .replaceFirst("_?\\d+$", "")
            .toLowerCase(Locale.ROOT);
    boolean possible = !Set.of(Family.BOOLEAN, Family.DATE, Family.TIMESTAMP).contains(family);
    holdsSecrets = possible && !words.matches("(is|has)_.*") && SECRET_NAME.matcher(words).find();
    holdsIdentities = possible && IDENTITY_NAME.matcher(words).find();
    holdsPhonesOrCards = possible && PHONE_OR_CARD_NAME.matcher(words).find();
  }

  Cell mask(Cell value) {
    String text = value.text();
    if (text.isEmpty() || value.kind() == Cell.Kind.BOOLEAN) {
      return value;
    }
    boolean longNumber = digitsOf(text).length() >= 6;
    if (holdsSecrets || (holdsIdentities && longNumber)) {
      return Cell.text(HIDDEN);
    }
    if (holdsPhonesOrCards && longNumber && !text.contains("***")) {
      return Cell.text(lastFour(text));
    }
    if (value.kind() == Cell.Kind.NUMBER) {
      return value;
    }
    for (Form form : FORMS) {
      text =
          form.pattern()
              .matcher(text)
              .replaceAll(found -> Matcher.quoteReplacement(form.standIn().apply(found)));
    }
    return Cell.text(text);
  }

  /** The last words of a name say what the column holds: card_no does, and card_id does not. */
  private static Pattern name(String endings) {
    return Pattern.compile("(?<![a-z])(" + endings + ")$");
  }

  private static Form form(String pattern, Function<MatchResult, String> standIn) {
    return new Form(Pattern.compile(pattern), standIn);
  }

  private static Form number(String pattern, Function<MatchResult, String> standIn) {
    return form(START + "(?:" + pattern + ")" + END, standIn);
  }

  private static String lastFour(String number) {
    String digits = digitsOf(number);
    return "****" + digits.substring(digits.length() - 4);
  }

  private static String digitsOf(String text) {
    return text.replaceAll("\\P{Nd}", "");
  }

  private static boolean passesLuhn(String number) {
    String digits = digitsOf(number);
    int sum = 0;
    for (int place = 0; place < digits.length(); place++) {
      int digit = (digits.charAt(digits.length() - 1 - place) - '0') << (place % 2);
      sum += digit / 10 + digit % 10;
    }
    return sum % 10 == 0;
  }
}
