package io.rowlatch.rewriter.parse;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.Vocabulary;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Works out the likely cause of a refusal, in words that let a model mend its SQL. */
final class Advice {
  private record Habit(List<String> pattern, String advice) {}

  private static final Set<RefusalCode> OF_A_NAME =
      EnumSet.of(
          RefusalCode.UNKNOWN_COLUMN,
          RefusalCode.UNKNOWN_RELATION,
          RefusalCode.FUNCTION_NOT_ALLOWED);

  /** Engines read these as letters: typographic quotes, dashes and spaces, and full-width marks. */
  private static final Pattern LOOKALIKE =
      Pattern.compile(
          "[\\p{Pi}\\p{Pf}\\p{Pd}\\p{Zs}\\p{Cf}\\u2212\\u2260\\u2264\\u2265\\uFF01-\\uFF0F\\uFF1A-\\uFF1E]");

  private final Tokens tokens;
  private final Vocabulary vocabulary;

  Advice(Tokens tokens, Vocabulary vocabulary) {
    this.tokens = tokens;
    this.vocabulary = vocabulary;
  }

  /** What is foreign to the engine may still parse, and be refused as a name that is not known. */
  Refusal addTo(Refusal refusal) {
    String advice = OF_A_NAME.contains(refusal.code()) ? forForeignText() : null;
    return advice == null ? refusal : new Refusal(refusal.code(), refusal.explanation(), advice);
  }

  /** The remedy for a statement that stops making sense at a token. */
  String forSyntaxAt(int position) {
    String foreign = forForeignText();
    if (foreign != null) {
      return foreign;
    }
    Token token = tokens.get(position);
    Token before = tokens.get(position - 1);
    if (position == 0) {
      return "Send one statement that starts with SELECT or WITH, and no text around it.";
    }
    int unclosed = unclosedParentheses();
    if (unclosed != 0) {
      return unclosed > 0
          ? "Close each parenthesis that is opened."
          : "Remove the closing parenthesis that has no opening one.";
    }
    boolean ending =
        token.kind() == Token.Kind.END || token.is(")") || token.is(",") || isIn("clauses", token);
    if (before.is(",") && (ending || token.is("select"))) {
      return "Remove the comma before it"
          + (isIn("clauses", token) ? ", or quote the word if it is a name." : ".");
    }
    if (token.kind() == Token.Kind.END) {
      return "Send one complete SELECT.";
    }
    if (before.is("(") && token.is(")")) {
      return "Put at least one value between the parentheses.";
    }
    if (token.is("select") || token.is("with")) {
      return "Put a subquery in parentheses, and send one statement at a time.";
    }
    if (isIn("reserved", token)) {
      return "Check what stands before it and the order of the clauses. If "
          + token.text()
          + " is a name, quote it.";
    }
    boolean afterOperand = before.isName() || before.isValue() || before.is(")");
    return afterOperand && !ending && token.kind() != Token.Kind.OPERATOR
        ? "Look for a missing comma or operator just before it, or a misspelt keyword."
        : "Check the syntax for this database, or write that part in a plainer way.";
  }

  private boolean isIn(String section, Token token) {
    return vocabulary.words(section).contains(token.symbol());
  }

  private int unclosedParentheses() {
    int open = 0;
    for (int i = 0; i < tokens.size(); i++) {
      open += tokens.get(i).is("(") ? 1 : tokens.get(i).is(")") ? -1 : 0;
    }
    return open;
  }

  private @Nullable String forForeignText() {
    Map<String, List<Habit>> habits = habitsByFirstWord();
    Matcher lookalike = LOOKALIKE.matcher(tokens.source());
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      for (Habit habit : habits.getOrDefault(token.symbol(), List.of())) {
        if (matches(habit.pattern(), i)) {
          return habit.advice();
        }
      }
      boolean bare = token.kind() == Token.Kind.WORD || token.kind() == Token.Kind.NAME;
      if (bare && lookalike.region(token.start(), token.end()).find()) {
        int character = lookalike.group().codePointAt(0);
        return String.format(
            Locale.ROOT,
            "Character %d is U+%04X %s, which the database reads as part of a name: type plain ASCII quotes, spaces and signs.",
            lookalike.start() + 1,
            character,
            Character.getName(character));
      }
    }
    return null;
  }

  private Map<String, List<Habit>> habitsByFirstWord() {
    Map<String, List<Habit>> habits = new HashMap<>();
    for (String line : vocabulary.lines("advice")) {
      String[] sides = line.split(" => ", 2);
      for (String written : sides[0].split(" \\| ", -1)) {
        List<String> pattern = List.of(written.split(" ", -1));
        habits
            .computeIfAbsent(pattern.get(0), first -> new ArrayList<>())
            .add(new Habit(pattern, sides[1]));
      }
    }
    return habits;
  }

  private boolean matches(List<String> pattern, int first) {
    for (int i = 1; i < pattern.size(); i++) {
      Token token = tokens.get(first + i);
      boolean fits =
          switch (pattern.get(i)) {
            case "<name>" -> token.isName() && !isIn("reserved", token);
            case "<value>" -> token.isValue();
            case "<number>" -> token.kind() == Token.Kind.NUMBER;
            default -> token.is(pattern.get(i));
          };
      if (!fits) {
        return false;
      }
    }
    return true;
  }
}
