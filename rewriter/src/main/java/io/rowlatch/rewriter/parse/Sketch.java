package io.rowlatch.rewriter.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.Token;
import org.jspecify.annotations.Nullable;

/**
 * One level of a statement as JSqlParser is shown it: keywords, and a placeholder for each operand.
 * It never sees a comment, a string or a name, so its own lexical rules and reserved words do not
 * matter.
 */
final class Sketch {
  private static final Map<String, Integer> KINDS = kindsByImage();

  private final Token start = new Token();
  private final List<Object> nodes = new ArrayList<>();
  private Token last = start;

  private static Map<String, Integer> kindsByImage() {
    Map<String, Integer> kinds = new HashMap<>();
    String[] images = CCJSqlParserConstants.tokenImage;
    for (int kind = 0; kind < images.length; kind++) {
      if (images[kind].startsWith("\"")) {
        kinds.put(images[kind].substring(1, images[kind].length() - 1), kind);
      } else if (images[kind].startsWith("<K_")) {
        kinds.put(images[kind].substring("<K_".length(), images[kind].length() - 1), kind);
      }
    }
    kinds.put("(", CCJSqlParserConstants.OPENING_BRACKET);
    kinds.put(")", CCJSqlParserConstants.CLOSING_BRACKET);
    kinds.put(",", CCJSqlParserConstants.K_COMMA);
    kinds.put(";", CCJSqlParserConstants.ST_SEMICOLON);
    kinds.put("<>", CCJSqlParserConstants.OP_NOTEQUALSSTANDARD);
    kinds.put("<=", CCJSqlParserConstants.OP_MINORTHANEQUALS);
    kinds.put(">=", CCJSqlParserConstants.OP_GREATERTHANEQUALS);
    return kinds;
  }

  Sketch add(String... keywords) {
    for (String keyword : keywords) {
      append(Objects.requireNonNull(KINDS.get(keyword), keyword), keyword);
    }
    return this;
  }

  Sketch placeholder(Object node) {
    append(CCJSqlParserConstants.S_IDENTIFIER, "p" + nodes.size());
    nodes.add(node);
    return this;
  }

  private void append(int kind, String image) {
    last.next = new Token(kind, image);
    last = last.next;
  }

  /** The node that a placeholder stands for. */
  Object node(String placeholder) {
    return nodes.get(Integer.parseInt(placeholder, 1, placeholder.length(), 10));
  }

  /** The node, if the sketch is one placeholder and so needs no grammar. */
  @Nullable Object soleNode() {
    return start.next == last && nodes.size() == 1 ? nodes.get(0) : null;
  }

  /** Ends the sketch, and returns the token before its first. */
  Token close() {
    add(";");
    return start;
  }
}
