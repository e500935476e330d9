package io.rowlatch.rewriter.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.Token;
import org.jspecify.annotations.Nullable;

/**
 * One level of a statement as JSqlParser is shown it: keywords, and a placeholder for each operand.
 * It never sees a comment, a string or a name, so its own lexical rules and reserved words do not
 * matter.
 */
final class Sketch {
  /** What a sketch may hold. */
  enum Word {
    PLACEHOLDER(CCJSqlParserConstants.S_IDENTIFIER, "p"),
    SELECT(CCJSqlParserConstants.K_SELECT),
    STAR("*"),
    FROM(CCJSqlParserConstants.K_FROM),
    COMMA(CCJSqlParserConstants.K_COMMA, ","),
    NATURAL(CCJSqlParserConstants.K_NATURAL),
    FULL(CCJSqlParserConstants.K_FULL),
    LEFT(CCJSqlParserConstants.K_LEFT),
    RIGHT(CCJSqlParserConstants.K_RIGHT),
    CROSS(CCJSqlParserConstants.K_CROSS),
    JOIN(CCJSqlParserConstants.K_JOIN),
    ON(CCJSqlParserConstants.K_ON),
    AND(CCJSqlParserConstants.K_AND),
    OR(CCJSqlParserConstants.K_OR),
    XOR(CCJSqlParserConstants.K_XOR),
    NOT(CCJSqlParserConstants.K_NOT),
    IS(CCJSqlParserConstants.K_IS),
    NULL(CCJSqlParserConstants.K_NULL),
    IN(CCJSqlParserConstants.K_IN),
    LIKE(CCJSqlParserConstants.K_LIKE),
    BETWEEN(CCJSqlParserConstants.K_BETWEEN),
    OPEN(CCJSqlParserConstants.OPENING_BRACKET, "("),
    CLOSE(CCJSqlParserConstants.CLOSING_BRACKET, ")"),
    EQUAL("="),
    LESS("<"),
    GREATER(">"),
    UNEQUAL(CCJSqlParserConstants.OP_NOTEQUALSSTANDARD, "<>"),
    AT_MOST(CCJSqlParserConstants.OP_MINORTHANEQUALS, "<="),
    AT_LEAST(CCJSqlParserConstants.OP_GREATERTHANEQUALS, ">=");

    private static final Map<Integer, Word> BY_KIND =
        Stream.of(values()).collect(Collectors.toMap(word -> word.kind, word -> word));

    private final int kind;
    private final String image;

    Word(int kind) {
      this.kind = kind;
      this.image = name();
    }

    /** JSqlParser has no constant for some symbols. */
    Word(String symbol) {
      this(List.of(CCJSqlParserConstants.tokenImage).indexOf('"' + symbol + '"'), symbol);
    }

    Word(int kind, String image) {
      this.kind = kind;
      this.image = image;
    }
  }

  /** One character for each word: JSqlParser's number for it. */
  private final StringBuilder outline = new StringBuilder();

  private final List<Object> nodes = new ArrayList<>(4);

  Sketch add(Word word) {
    outline.append((char) word.kind);
    return this;
  }

  Sketch placeholder(Object node) {
    nodes.add(node);
    return add(Word.PLACEHOLDER);
  }

  /** All that JSqlParser's tree depends on. */
  String outline() {
    return outline.toString();
  }

  /** The node that a placeholder stands for. */
  Object node(String placeholder) {
    return nodes.get(Integer.parseInt(placeholder, 1, placeholder.length(), 10));
  }

  /** The node, if the sketch is one placeholder and so needs no grammar. */
  @Nullable Object soleNode() {
    return outline.length() == 1 && nodes.size() == 1 ? nodes.get(0) : null;
  }

  /** Makes JSqlParser's tokens, with a semicolon last, and returns the one before the first. */
  Token linkTokens() {
    Token start = new Token();
    Token last = start;
    int placeholders = 0;
    for (int i = 0; i < outline.length(); i++) {
      Word word = Objects.requireNonNull(Word.BY_KIND.get((int) outline.charAt(i)));
      String image = word == Word.PLACEHOLDER ? word.image + placeholders++ : word.image;
      last.next = new Token(word.kind, image);
      last = last.next;
    }
    last.next = new Token(CCJSqlParserConstants.ST_SEMICOLON, ";");
    return start;
  }
}
