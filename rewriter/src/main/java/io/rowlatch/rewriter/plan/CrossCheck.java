package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.tree.Claims;
import io.rowlatch.rewriter.tree.Claims.Role;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Set;

/**
 * Step 5. Finds, from the tokens alone, each place where the engine could start a query, a relation
 * or a call, and requires that binding took it for one. A slip in a bridge or in the grammar thus
 * ends in a refusal.
 */
final class CrossCheck {
  private static final Set<String> FROM_ENDS =
      Set.of(
          "where", "group", "having", "order", "limit", "union", "intersect", "except", "select");
  private static final Set<Role> BEFORE_PARENTHESIS =
      EnumSet.of(Role.KEYWORD, Role.QUERY, Role.FUNCTION, Role.TYPE, Role.ALIAS);
  private static final Set<Role> STARTS_RELATION =
      EnumSet.of(Role.RELATION, Role.FUNCTION, Role.QUERY);
  private static final Set<String> KEYWORDS_FOR_RELATION =
      Set.of("lateral", "only", "rows", "with");

  /** Where the scan is, inside one pair of parentheses. */
  private enum Clause {
    NONE,
    SELECT_LIST,
    FROM
  }

  private final Tokens tokens;
  private final Claims claims;
  private final Syntax syntax;
  private final Deque<Clause> enclosing = new ArrayDeque<>();
  private Clause clause = Clause.NONE;
  private boolean relationDue;

  private CrossCheck(Tokens tokens, Claims claims, Syntax syntax) {
    this.tokens = tokens;
    this.claims = claims;
    this.syntax = syntax;
  }

  static void run(Binding binding) {
    run(binding.tokens, binding.claims, binding.syntax);
  }

  static void run(Tokens tokens, Claims claims, Syntax syntax) {
    CrossCheck check = new CrossCheck(tokens, claims, syntax);
    for (int i = 0; i < tokens.size(); i++) {
      if (!check.agrees(i)) {
        throw new Refusal(
            RefusalCode.UNSUPPORTED_SQL,
            "The SQL could be read in more than one way at \""
                + tokens.excerpt(i, Math.min(i + 5, tokens.size() - 1))
                + "\".",
            "Write that part in a plainer way, and quote any name that is also a keyword.");
      }
    }
  }

  private boolean agrees(int index) {
    Token token = tokens.get(index);
    Role role = claims.roleOf(index);
    if (role == null
        || (token.isName()
            && tokens.get(index + 1).is("(")
            && !BEFORE_PARENTHESIS.contains(role))) {
      return false;
    }
    if (token.is("(") || token.is("[")) {
      enclosing.push(clause);
      clause = relationDue ? Clause.FROM : Clause.NONE;
      return true;
    }
    if (relationDue && !mayStartRelation(token, role)) {
      return false;
    }
    relationDue &= role == Role.KEYWORD && (token.is("lateral") || token.is("only"));
    if (token.is(")") || token.is("]")) {
      clause = enclosing.isEmpty() ? Clause.NONE : enclosing.pop();
      return true;
    }
    Token before = tokens.get(index - 1);
    boolean label = before.is("as") || (clause == Clause.SELECT_LIST && endsItem(index + 1));
    boolean hintScope = before.is("for") && isKeyword(index - 1);
    return (label && role == Role.ALIAS) || hintScope || follow(token, role, index);
  }

  private boolean mayStartRelation(Token token, Role role) {
    return STARTS_RELATION.contains(role)
        || (role == Role.KEYWORD
            && (KEYWORDS_FOR_RELATION.contains(token.symbol()) || isIn("pseudo-tables", token)));
  }

  private boolean endsItem(int index) {
    Token token = tokens.get(index);
    return token.is(",")
        || token.is(")")
        || token.kind() == Token.Kind.END
        || isIn("clauses", token);
  }

  private boolean isIn(String section, Token token) {
    return syntax.vocabulary().words(section).contains(token.symbol());
  }

  private boolean follow(Token token, Role role, int index) {
    switch (token.symbol()) {
      case "select" -> {
        clause = Clause.SELECT_LIST;
        return role == Role.QUERY;
      }
      case "table" -> {
        relationDue = true;
        return role == Role.QUERY;
      }
      case "from" -> {
        boolean test =
            tokens.get(index - 1).is("distinct")
                && (tokens.get(index - 2).is("is") || tokens.get(index - 2).is("not"));
        if (clause == Clause.SELECT_LIST && !test) {
          boolean windowOption = tokens.get(index + 1).is("first") && isKeyword(index + 1);
          clause = windowOption ? clause : Clause.FROM;
          relationDue = !windowOption;
        }
      }
      case "join", "," -> relationDue = clause == Clause.FROM;
      case "straight_join" -> relationDue = clause == Clause.FROM && isIn("reserved", token);
      case "in" -> relationDue = syntax.has(Trait.IN_TAKES_TABLE) && !tokens.get(index + 1).is("(");
      case "with", "values", "window", "offset", "fetch" ->
          clause = isKeyword(index) && clause == Clause.FROM ? Clause.NONE : clause;
      default -> {
        boolean withinGroup = tokens.get(index - 1).is("within") && isKeyword(index - 1);
        clause = FROM_ENDS.contains(token.symbol()) && !withinGroup ? Clause.NONE : clause;
        clause = token.is("ordinality") && isKeyword(index) ? Clause.FROM : clause;
      }
    }
    return true;
  }

  private boolean isKeyword(int index) {
    Role role = claims.roleOf(index);
    return role == Role.KEYWORD || role == Role.QUERY;
  }
}
