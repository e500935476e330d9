package io.rowlatch.rewriter;

import io.rowlatch.policy.catalog.Relation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a caller may learn of the database. Catalog SQL and the {@code rowlatch} relations are
 * answered from this alone, and never from the database's own catalogs.
 */
public interface Knowledge {
  Knowledge NOTHING =
      new Knowledge() {
        @Override
        public List<Relation> relations() {
          return List.of();
        }

        @Override
        public List<List<@Nullable String>> rowsOf(Topic topic) {
          return List.of();
        }
      };

  /** The relations of the schema {@code rowlatch}. Every column is text. */
  enum Topic {
    GLOSSARY("term synonyms definition table_name fragment column_name"),
    PERIODS("name synonyms starts_at ends_before"),
    RELATIONSHIPS(
        "from_table from_columns to_table to_columns join_condition source confidence"
            + " cardinality note"),
    RULES("rule table_name fragment"),
    EXAMPLES("question query result_columns"),
    NOTES("table_name column_name note"),
    WHOAMI("subject roles attributes max_rows today");

    private final String columns;

    Topic(String columns) {
      this.columns = columns;
    }

    public List<String> columns() {
      return List.of(columns.split(" ", -1));
    }
  }

  /**
   * The caller's tables and views in a fixed order, each cut down to the columns, defaults, keys
   * and indexes that the caller may know, with its remarks in place of each comment.
   */
  List<Relation> relations();

  /** One value for each of the topic's columns. */
  List<List<@Nullable String>> rowsOf(Topic topic);
}
