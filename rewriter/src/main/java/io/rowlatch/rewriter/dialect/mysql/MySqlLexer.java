package io.rowlatch.rewriter.dialect.mysql;

import io.rowlatch.policy.Refusal;
import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.lex.Lexer;
import io.rowlatch.rewriter.lex.Token.Kind;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** The lexical rules of MySQL and MariaDB. */
final class MySqlLexer extends Lexer {
  private static final List<String> OPERATORS =
      List.of(
          "=", "*", "<=>", "<=", "<>", "<<", "<", ">=", ">>", ">", "->>", "->", "-", "+", "/", "%",
          "!=", "!!", "!", "||", "|", "&&", "&", "^", "~");
  private static final Pattern HEX_OR_BINARY = Pattern.compile("0x[0-9a-fA-F]+|0b[01]+");

  private final MySqlSyntax mode;

  MySqlLexer(Input input, MySqlSyntax mode) {
    super(input);
    this.mode = mode;
  }

  @Override
  protected boolean skipComment(char first) {
    if (first == '\f' || first == '\u000B') {
      position++;
    } else if (first == '#'
        || (first == '-' && peek(1) == '-' && (peek(2) <= ' ' || peek(2) == 0x7F))) {
      skipLine(false);
    } else if (first == '/' && peek(1) == '*') {
      if (peek(2) == '!' || (peek(2) == 'M' && peek(3) == '!')) {
        throw unreadable(position, "A comment that the server would run");
      }
      int close = sql.indexOf("*/", position + 2);
      if (close < 0) {
        throw unreadable(position, "A comment that is never closed");
      }
      position = close + 2;
    } else {
      return false;
    }
    return true;
  }

  @Override
  protected void readToken(char first) {
    int start = position;
    boolean touchesDot = followsDot() && sql.charAt(position - 1) == '.';
    if (peek(1) == '\'' && "xXbBnN".indexOf(first) >= 0 && !touchesDot) {
      readPrefixedString(first);
    } else if (isWordStart(first) || first == '$' || (isDigit(first) && touchesDot)) {
      skipWordCharacters();
      addWord(start);
    } else if (isDigit(first) || (first == '.' && isDigit(peek(1)) && !touchesName())) {
      readNumberOrName();
    } else if (first == '\'' || (first == '"' && !mode.ansiQuotes())) {
      skipQuoted(mode.backslashEscapes());
      addString(start);
    } else if (first == '`' || first == '"') {
      readQuotedName();
    } else if (first == '?') {
      position++;
      addParameter(start, nextParameter());
    } else if (first == '@') {
      readVariable();
    } else if (first == '[') {
      throw unreadable(
          start, "A square bracket", "Quote names with backticks; for JSON use JSON_EXTRACT.");
    } else {
      readSymbol(OPERATORS);
    }
  }

  private void addWord(int start) {
    if (!isWordStart(sql.charAt(start))) {
      // Quoted, since versions differ on where such a name ends.
      add(Kind.QUOTED_NAME, start, "`" + sql.substring(start, position) + "`");
    } else {
      boolean qualifies = peek(0) == '.' && isWordCharacter(peek(1));
      add(followsDot() || qualifies ? Kind.NAME : Kind.WORD, start);
    }
  }

  private void readNumberOrName() {
    int start = position;
    skipDigits(false);
    if (peek(0) == '.') {
      position++;
      skipDigits(false);
      skipExponent(false);
    } else if (!skipExponent(false) && isWordCharacter(peek(0))) {
      skipWordCharacters();
      if (!HEX_OR_BINARY.matcher(sql).region(start, position).matches()) {
        addWord(start);
        return;
      }
    }
    addNumber(start);
  }

  private void readPrefixedString(char prefix) {
    int start = position++;
    if (prefix == 'n' || prefix == 'N') {
      skipQuoted(mode.backslashEscapes());
    } else {
      do {
        position++;
      } while (HexFormat.isHexDigit(peek(0)));
      if (peek(0) != '\'') {
        throw unreadable(start, "A bit string with a character that is no digit");
      }
      position++;
    }
    // Unlike a string, a run of digits in quotes joins no string after it.
    add(prefix == 'n' || prefix == 'N' ? Kind.STRING : Kind.NUMBER, start);
  }

  private void readQuotedName() {
    int start = position;
    skipQuoted(false);
    if (prepared() && sql.substring(start, position).indexOf('\\') >= 0) {
      // Connector/J would take it for an escape, and fill in parameters at the wrong places.
      throw unreadable(start, "A backslash in a quoted name of a prepared statement");
    }
    add(Kind.QUOTED_NAME, start);
  }

  private void readVariable() {
    int start = position;
    if (peek(1) != '@') {
      throw new Refusal(
          RefusalCode.NOT_READ_ONLY,
          "A user variable (@name) would outlive the statement, or read what another one left.",
          "Use a CTE or a window function instead.");
    }
    position += 2;
    while (isWordCharacter(peek(0)) || peek(0) == '.') {
      position++;
    }
    add(Kind.VARIABLE, start);
  }
}
