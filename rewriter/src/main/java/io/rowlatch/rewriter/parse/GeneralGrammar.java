package io.rowlatch.rewriter.parse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.parser.CCJSqlParser;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.CCJSqlParserTokenManager;
import net.sf.jsqlparser.parser.ParseException;
import net.sf.jsqlparser.parser.SimpleCharStream;
import net.sf.jsqlparser.parser.StringProvider;
import net.sf.jsqlparser.parser.Token;
import net.sf.jsqlparser.parser.feature.Feature;
import net.sf.jsqlparser.parser.feature.FeatureConfiguration;
import net.sf.jsqlparser.statement.select.PlainSelect;
import org.jspecify.annotations.Nullable;

/**
 * Runs JSqlParser on sketches, with no timer: its time is exponential in nesting, and a sketch has
 * none. A sketch holds nothing of the caller's, and short ones recur in most statements, so their
 * trees are kept for all. That spares most statements the parser's constructor, which allocates
 * some 100 KB.
 */
final class GeneralGrammar {
  private interface Production<T> {
    T parse(CCJSqlParser parser) throws ParseException;
  }

  private static final int LONGEST_KEPT = 64;
  private static final int TOKENS_KEPT = 10_000;
  private static final Cache<String, Expression> TREES =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(TOKENS_KEPT)
          .<String, Expression>weigher((outline, tree) -> outline.length())
          .build();

  private @Nullable CCJSqlParser parser;

  Expression expression(Sketch sketch) {
    return tree(sketch, CCJSqlParser::Expression);
  }

  PlainSelect select(Sketch sketch) {
    return (PlainSelect) tree(sketch, CCJSqlParser::PlainSelect);
  }

  private Expression tree(Sketch sketch, Production<? extends Expression> production) {
    String outline = sketch.outline();
    return outline.length() > LONGEST_KEPT
        ? parse(sketch, production)
        : TREES.get(outline, unseen -> parse(sketch, production));
  }

  private <T> T parse(Sketch sketch, Production<T> production) {
    if (parser == null) {
      parser = new QuietParser();
    }
    parser.token = sketch.linkTokens();
    try {
      T tree = production.parse(parser);
      if (parser.getNextToken().kind != CCJSqlParserConstants.ST_SEMICOLON) {
        throw notUnderstood();
      }
      return tree;
    } catch (ParseException e) {
      throw notUnderstood();
    }
  }

  static Refusal notUnderstood() {
    return new Refusal(
        RefusalCode.UNSUPPORTED_SQL,
        "The way in which the joins or conditions are put together is not understood.",
        "Give each JOIN one ON, and put parentheses around each condition.");
  }

  private static final class QuietParser extends CCJSqlParser {
    private static final FeatureConfiguration FEATURES =
        new FeatureConfiguration().setValue(Feature.allowComplexParsing, false);

    private static final NoMoreTokens END = new NoMoreTokens();

    QuietParser() {
      super(END);
    }

    @Override
    public FeatureConfiguration getConfiguration() {
      return FEATURES;
    }

    /** The usual message lists what was expected, by running every lookahead again. */
    @Override
    public ParseException generateParseException(String location) {
      return new ParseException();
    }
  }

  /** A sketch's tokens come linked, so this is asked only for what lies past the end. */
  private static final class NoMoreTokens extends CCJSqlParserTokenManager {
    NoMoreTokens() {
      super(new SimpleCharStream(new StringProvider(" "), 1, 1, 1));
    }

    @Override
    public Token getNextToken() {
      return new Token(CCJSqlParserConstants.EOF, "");
    }
  }
}
