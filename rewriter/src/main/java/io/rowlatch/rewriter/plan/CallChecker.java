package io.rowlatch.rewriter.plan;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.catalog.Routines;
import io.rowlatch.rewriter.dialect.Trait;
import io.rowlatch.rewriter.dialect.Vocabulary;
import io.rowlatch.rewriter.dialect.Vocabulary.FunctionKind;
import io.rowlatch.rewriter.lex.Ascii;
import io.rowlatch.rewriter.lex.Token;
import io.rowlatch.rewriter.lex.Tokens;
import io.rowlatch.rewriter.tree.Claims.Role;
import io.rowlatch.rewriter.tree.Expr;
import io.rowlatch.rewriter.tree.Identifier;
import io.rowlatch.rewriter.tree.Span;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks whatever can make the engine run code: calls, casts, fields and settings. */
final class CallChecker {
  private final Binding binding;
  private final Map<RelationName, Boolean> typesInUse = new HashMap<>();

  /** The calls that stand in FROM, by the token of their name. */
  private final BitSet inFrom = new BitSet();

  CallChecker(Binding binding) {
    this.binding = binding;
  }

  private Routines routines() {
    return binding.environment.catalog().routines();
  }

  private Vocabulary vocabulary() {
    return binding.syntax.vocabulary();
  }

  boolean isGroupingSets(Expr.Call call) {
    return call.form() == Expr.Call.Form.CONSTRUCTOR
        && Stream.of("rollup", "cube", "grouping")
            .anyMatch(binding.tokens.get(call.function().token())::is);
  }

  /** Refuses a call that is not allowed, and makes an allowed one reach what was allowed. */
  FunctionKind check(Expr.Call call) {
    binding.claims.claim(call.name(), Role.FUNCTION);
    String name = binding.syntax.columnKey(call.function().name());
    String builtInSchema = binding.syntax.builtInSchema();
    boolean ownToo = routines().own().containsKey(name);
    if (call.form() == Expr.Call.Form.BARE) {
      return FunctionKind.SCALAR;
    }
    if (call.form() == Expr.Call.Form.CONSTRUCTOR) {
      if (ownToo && builtInSchema == null && !binding.trusted()) {
        throw notAllowed(call.name());
      }
      spellAsBuiltIn(call);
      return FunctionKind.SCALAR;
    }
    FunctionKind kind = vocabulary().function(name);
    String schema = call.name().size() == 1 ? null : call.name().get(call.name().size() - 2).name();
    boolean builtIn =
        kind != null
            && (schema == null || (call.name().size() == 2 && schema.equals(builtInSchema)));
    if ((ownToo || !builtIn) && allowedByPolicy(call, name, schema, builtIn)) {
      return FunctionKind.SCALAR;
    }
    if (kind == null && binding.listings.answers(call)) {
      return FunctionKind.SCALAR;
    }
    // Outside FROM the name of a table function may be free for a function of the database's own.
    boolean misplaced =
        kind == FunctionKind.TABLE
            && !binding.syntax.has(Trait.ANY_FUNCTION_IN_FROM)
            && !inFrom.get(call.function().token());
    if (kind == null || !builtIn || misplaced) {
      throw notAllowed(call.name());
    }
    if (schema == null) {
      reachBuiltIn(call, name, ownToo);
    }
    if (vocabulary().words("catalog-results").contains(name) && !binding.trusted()) {
      binding.edits.surround(spanOf(call), " CAST(", " AS text)");
    }
    return kind;
  }

  /** From a call's name to its closing parenthesis. */
  Span spanOf(Expr.Call call) {
    int last = call.function().token() + 1;
    for (int depth = 1; depth > 0 && last < binding.tokens.size(); ) {
      Token token = binding.tokens.get(++last);
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
    }
    return new Span(call.name().get(0).token(), last);
  }

  /** Whether the grammar turns the call into one of the built-in for each argument. */
  private boolean spreads(Expr.Call call, String name) {
    if (!inFrom.get(call.function().token())
        || call.arguments().size() < 2
        || !vocabulary().words("spreading-calls").contains(name)) {
      return false;
    }
    // With any of these, or with a list of column definitions, it is an ordinary call.
    Span span = spanOf(call);
    Tokens tokens = binding.tokens;
    int depth = 0;
    for (int i = span.first(); i <= span.last(); i++) {
      Token token = tokens.get(i);
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (depth == 1 && Stream.of("variadic", "distinct", "order").anyMatch(token::is)) {
        return false;
      }
    }
    return !(tokens.get(span.last() + 1).is("as") && tokens.get(span.last() + 2).is("("));
  }

  private void reachBuiltIn(Expr.Call call, String name, boolean ownToo) {
    String builtInSchema = binding.syntax.builtInSchema();
    boolean quoted = binding.tokens.get(call.function().token()).kind() != Token.Kind.WORD;
    boolean readByGrammar =
        !quoted
            && (vocabulary().words("syntax-calls").contains(name)
                || (call.form() == Expr.Call.Form.KEYWORDS
                    && vocabulary().words("keyword-calls").contains(name)));
    if (ownToo
        && (builtInSchema == null || vocabulary().words("recent-syntax-calls").contains(name))) {
      throw notAllowed(call.name());
    }
    // An extension's overloads, such as max for its own types, are part of the database.
    if (builtInSchema != null
        && !readByGrammar
        && !spreads(call, name)
        && !routines().extending().contains(name)) {
      binding.edits.before(call.function().token(), builtInSchema + ".");
    }
    spellAsBuiltIn(call);
  }

  private void spellAsBuiltIn(Expr.Call call) {
    int token = call.function().token();
    Tokens tokens = binding.tokens;
    if (binding.syntax.has(Trait.CALLS_DEPEND_ON_SPELLING)
        && tokens.get(token + 1).is("(")
        && (tokens.get(token).kind() != Token.Kind.WORD || tokens.hasGapBefore(token + 1))) {
      binding.edits.replace(new Span(token, token + 1), Ascii.lower(call.function().name()) + "(");
    }
  }

  /** A function that the policy adds is named with its schema, so that no search path moves it. */
  private boolean allowedByPolicy(
      Expr.Call call, String name, @Nullable String schema, boolean builtIn) {
    Set<String> allowed = binding.environment.allowedFunctions();
    Set<String> homes = homesOf(name);
    String lower = name.toLowerCase(Locale.ROOT);
    boolean bareAllowed = binding.trusted() || allowed.contains(lower);
    String defaultSchema = binding.environment.defaultSchema();
    String usualHome =
        homes.contains(defaultSchema)
            ? defaultSchema
            : homes.size() == 1 ? homes.iterator().next() : null;
    Predicate<String> allowedIn =
        home ->
            allowed.contains(home.toLowerCase(Locale.ROOT) + "." + lower)
                || (bareAllowed && home.equals(usualHome));
    if (schema != null) {
      return binding.trusted() || (call.name().size() == 2 && allowedIn.test(schema));
    }
    if (builtIn) {
      // The database's overloads of a built-in were asked for; the engine picks by argument types.
      return bareAllowed;
    }
    Optional<String> home = homes.stream().filter(allowedIn).findFirst();
    home.ifPresent(
        found -> binding.edits.before(call.function().token(), binding.writer.name(found) + "."));
    return home.isPresent() || (bareAllowed && (homes.isEmpty() || binding.trusted()));
  }

  /** The schemas that have a function of this name. One that is not the database's is built in. */
  private Set<String> homesOf(String name) {
    String builtInSchema = binding.syntax.builtInSchema();
    boolean mayBeSyntax = vocabulary().words("syntax-calls").contains(name);
    return routines()
        .own()
        .getOrDefault(
            name, builtInSchema == null || mayBeSyntax ? Set.of() : Set.of(builtInSchema));
  }

  void checkInFrom(Expr.Call call) {
    inFrom.set(call.function().token());
    if (binding.syntax.has(Trait.ANY_FUNCTION_IN_FROM) || binding.trusted()) {
      return;
    }
    String name = binding.syntax.columnKey(call.function().name());
    FunctionKind kind = vocabulary().function(name);
    boolean table =
        binding.environment.catalog().relations().keySet().stream()
            .anyMatch(relation -> binding.syntax.columnKey(relation.name()).equals(name));
    if (table || (kind != null && kind != FunctionKind.TABLE)) {
      throw notAllowed(call.name());
    }
  }

  /**
   * The engine names such a table after what its grammar makes of the call, as btrim for TRIM. A
   * qualifier could then mean that table to the engine alone, and its "column" be any function.
   */
  void checkNamesItsTable(Expr.Call call) {
    String name = binding.syntax.columnKey(call.function().name());
    boolean byGrammar =
        call.form() == Expr.Call.Form.CONSTRUCTOR
            || (call.form() != Expr.Call.Form.BARE
                && vocabulary().words("syntax-calls").contains(name)
                && vocabulary().function(name) != FunctionKind.TABLE);
    if (byGrammar && !binding.trusted()) {
      throw new Refusal(
          RefusalCode.UNSUPPORTED_SQL,
          "In FROM, " + binding.spelling(call.name()) + " needs an alias.",
          "Put one after it, as in AS t.");
    }
  }

  /** Checks the {@code f} of {@code x.f}, where it is not known to be a column. */
  void checkField(Identifier field) {
    binding.claims.claim(field.token(), Role.COLUMN);
    String name = field.name();
    if (binding.trusted() || !binding.syntax.has(Trait.ROWS_ARE_VALUES)) {
      return;
    }
    // An array type's name starts with an underscore, and there is one for each table.
    boolean callable = routines().callableAsField().contains(name) || name.startsWith("_");
    boolean harmless =
        (vocabulary().function(name) != null || vocabulary().words("types").contains(name))
            && !routines().own().containsKey(name)
            && !vocabulary().words("catalog-results").contains(name);
    if (callable && !harmless && !binding.environment.allowedFunctions().contains(name)) {
      throw new Refusal(
          RefusalCode.FUNCTION_NOT_ALLOWED,
          "Here ."
              + binding.spelling(List.of(field))
              + " could call a function that is not allowed.",
          "If it is a column, name it in an alias, as in AS t(a, b), or drop the qualifier.");
    }
  }

  void checkType(Expr.TypeName type) {
    binding.claims.claim(type.name(), Role.TYPE);
    Set<String> types = vocabulary().words("types");
    String name = type.name().get(type.name().size() - 1).name();
    boolean builtIn =
        types.contains(name)
            && (type.name().size() == 1
                || type.name().get(0).name().equals(binding.syntax.builtInSchema()));
    if (types.isEmpty()
        || builtIn
        || binding.trusted()
        || binding.environment.allowedFunctions().contains(name)) {
      return;
    }
    // Every table is a type too, so the schema matters as much as the name.
    int size = type.name().size();
    List<String> schemas =
        size == 1 ? binding.searchPath : List.of(type.name().get(size - 2).name());
    String home =
        schemas.stream()
            .filter(
                schema ->
                    typesInUse.computeIfAbsent(
                        new RelationName(schema, name), binding.schema::usesType))
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(
                        RefusalCode.FUNCTION_NOT_ALLOWED,
                        "A cast to " + binding.spelling(type.name()) + " is not allowed.",
                        "Cast to a built-in data type, or to the type of a column that you can see."));
    if (size == 1) {
      binding.edits.before(type.name().get(0).token(), binding.writer.name(home) + ".");
    }
  }

  void checkSetting(int token) {
    binding.claims.claim(token, Role.FUNCTION);
    String name =
        Ascii.lower(binding.tokens.get(token).text())
            .replaceFirst("^@@(session\\.|local\\.|global\\.)?", "");
    if (!binding.trusted() && !vocabulary().words("variables").contains(name)) {
      throw new Refusal(
          RefusalCode.FUNCTION_NOT_ALLOWED,
          "The setting " + binding.tokens.excerpt(token, token) + " may not be read.",
          "Leave it out.");
    }
  }

  private Refusal notAllowed(List<Identifier> name) {
    return new Refusal(
        RefusalCode.FUNCTION_NOT_ALLOWED,
        "The function " + binding.spelling(name) + " is unknown here, or not allowed.",
        "Use this database's own built-in functions for text, numbers, dates, JSON and aggregates.");
  }
}
