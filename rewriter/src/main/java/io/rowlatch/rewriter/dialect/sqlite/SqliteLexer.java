package io.rowlatch.rewriter.dialect.sqlite;

import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.Token.Kind;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** SQLite's lexical rules. */
final class SqliteLexer extends Lexer {
  private static final List<String> OPERATORS =
      List.of(
          "==", "=", "*", "<=", "<>", "<<", "<", ">=", ">>", ">", "->>", "->", "-", "+", "/", "%",
          "!=", "||", "|", "&", "~");

  private final Map<String, Integer> namedParameters = new HashMap<>();

  SqliteLexer(Input input) {
    super(input);
  }

  @Override
  protected boolean skipComment(char first) {
    // A byte order mark is white space wherever a token could start.
    if (first == '\f' || first == '\uFEFF') {
      position++;
    } else if (first == '-' && peek(1) == '-') {
      skipLine(false);
    } else if (first == '/' && peek(1) == '*') {
      int close = sql.indexOf("*/", position + 2);
      position = close < 0 ? sql.length() : close + 2;
    } else {
      return false;
    }
    return true;
  }

  @Override
  protected void readToken(char first) {
    int start = position;
    if ((first == 'x' || first == 'X') && peek(1) == '\'') {
      readBlob();
    } else if (isWordStart(first)) {
      readWord();
    } else if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
      readStrictNumber();
    } else if (first == '\'') {
      skipQuoted(false);
      addString(start);
    } else if (first == '"' || first == '`') {
      skipQuoted(false);
      add(Kind.QUOTED_NAME, start);
    } else if (first == '[') {
      position = sql.indexOf(']', start) + 1;
      if (position == 0) {
        throw unreadable(start, "A bracket that is never closed");
      }
      add(Kind.QUOTED_NAME, start);
    } else if (first == '?') {
      readNumberedParameter();
    } else if ((first == ':' || first == '@' || first == '$') && isWordCharacter(peek(1))) {
      position++;
      skipWordCharacters();
      String name = sql.substring(start, position);
      addParameter(start, namedParameters.computeIfAbsent(name, unseen -> nextParameter()));
    } else {
      readSymbol(OPERATORS);
    }
  }

  private void readBlob() {
    int start = position;
    position += 2;
    while (HexFormat.isHexDigit(peek(0))) {
      position++;
    }
    if (peek(0) != '\'') {
      throw unreadable(start, "A blob with a character that is no digit");
    }
    position++;
    add(Kind.NUMBER, start);
  }

  private void readNumberedParameter() {
    int start = position++;
    skipDigits(false);
    if (position == start + 1) {
      addParameter(start, nextParameter());
      return;
    }
    int number = position - start > 6 ? 0 : Integer.parseInt(sql, start + 1, position, 10);
    if (number == 0) {
      throw unreadable(start, "A parameter whose number is not from 1 to 99999");
    }
    addParameter(start, number);
  }
}
