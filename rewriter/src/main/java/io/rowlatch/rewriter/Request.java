package io.rowlatch.rewriter;

import io.rowlatch.policy.identity.AttributeValues;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One execution of one statement.
 *
 * @param searchPath the schemas in which bare table names are looked up, in order
 * @param parameters the value bound to each of the caller's placeholders, with null for SQL NULL or
 *     a value whose type is not plain; or no list at all for a statement that is not prepared
 * @param rowLimit the most rows that the database should send
 * @param knowledge asked only if the statement reads a catalog or a {@code rowlatch} relation
 */
public record Request(
    String sql,
    Set<String> roles,
    AttributeValues attributes,
    List<String> searchPath,
    @Nullable List<@Nullable Object> parameters,
    long rowLimit,
    Knowledge knowledge) {

  /** For a caller who is to learn nothing from catalog SQL. */
  public Request(
      String sql,
      Set<String> roles,
      AttributeValues attributes,
      List<String> searchPath,
      @Nullable List<@Nullable Object> parameters,
      long rowLimit) {
    this(sql, roles, attributes, searchPath, parameters, rowLimit, Knowledge.NOTHING);
  }
}
