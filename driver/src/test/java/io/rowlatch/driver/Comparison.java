package io.rowlatch.driver;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.testkit.Rows;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLXML;
import java.sql.Wrapper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Does the same to the real driver and to Rowlatch, and collects where they differ. */
final class Comparison {
  private static final String THROWS = "throws";
  private static final String UNSUPPORTED = "unsupported";

  interface Action<T> {
    Object on(T target) throws Exception;
  }

  private final Connection plain;
  private final Connection guarded;
  private final List<String> differences = new ArrayList<>();
  private int answers;

  Comparison(Connection plain, Connection guarded) {
    this.plain = plain;
    this.guarded = guarded;
  }

  void of(String name, Action<Connection> action) {
    of(name, plain, guarded, action);
  }

  /** Rowlatch may answer a call that the real driver has not implemented. */
  <T> void of(String name, T drivers, T rowlatchs, Action<T> action) {
    String expected = outcome(action, drivers);
    String actual = outcome(action, rowlatchs);
    if (!expected.equals(UNSUPPORTED) && !expected.equals(actual.replace(UNSUPPORTED, THROWS))) {
      differences.add(name + ": " + expected + " became " + actual);
    }
    answers += expected.equals(THROWS) || expected.equals(UNSUPPORTED) ? 0 : 1;
  }

  /**
   * @param intended patterns for the differences that the manual lists
   */
  void assertSame(String... intended) {
    Pattern known = Pattern.compile(String.join("|", intended), Pattern.DOTALL);
    assertThat(answers).as("calls that the real driver answered").isPositive();
    assertThat(differences.stream().filter(known.asMatchPredicate().negate())).isEmpty();
  }

  static <T> String outcome(Action<T> action, T target) {
    try {
      return text(action.on(target));
    } catch (Exception failure) {
      Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
      return cause instanceof SQLFeatureNotSupportedException
              || cause instanceof UnsupportedOperationException
          ? UNSUPPORTED
          : THROWS;
    }
  }

  static String text(Object value) throws SQLException, IOException {
    if (value instanceof InputStream stream) {
      return text(stream.readAllBytes());
    } else if (value instanceof Reader reader) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return text.toString();
    } else if (value instanceof Blob blob) {
      return text(blob.getBinaryStream());
    } else if (value instanceof Clob clob) {
      return text(clob.getCharacterStream());
    } else if (value instanceof SQLXML xml) {
      return xml.getString();
    } else if (value instanceof Array array) {
      return array
          + array.getBaseTypeName()
          + text(array.getArray())
          + Rows.of(array.getResultSet());
    } else if (value instanceof Wrapper) {
      return "a JDBC object";
    } else if (value != null && value.getClass().isArray()) {
      return Arrays.deepToString(new Object[] {value});
    } else if (value instanceof Collection<?> || value instanceof Map<?, ?>) {
      return value.toString();
    }
    return value == null ? "null" : value.getClass().getSimpleName() + " " + value;
  }
}
