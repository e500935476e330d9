package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.RefusalCode;
import io.rowlatch.rewriter.Guard;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

final class TextSearchTest extends OnEachEngine {
  @Override
  String script() {
    return """
        [my,ma] CREATE TABLE post (id INTEGER PRIMARY KEY, tenant INTEGER, title VARCHAR(40), body TEXT,
         FULLTEXT (title), FULLTEXT (body), FULLTEXT (title, body))
        [lite] CREATE VIRTUAL TABLE post USING fts5(id UNINDEXED, tenant UNINDEXED, title, body)
        [pg] CREATE TABLE post (id INTEGER PRIMARY KEY, tenant INTEGER, title TEXT, body TEXT)
        INSERT INTO post VALUES (1, 1, 'apple tart', 'sweet'), (2, 2, 'apple plum', 'poison'),
         (3, 1, 'plum cake', 'sour')
        [lite] CREATE VIRTUAL TABLE post_words USING fts5vocab(post, row)
        """;
  }

  @Test
  void aSearchFindsOnlyVisibleRows() throws SQLException {
    Guard guard = granting("post: {filter: tenant = 1}");
    assertRows(
        guard,
        """
        [my,ma] SELECT * FROM post WHERE MATCH (title) AGAINST ('apple') => 1|1|apple tart|sweet
        [my,ma] SELECT p.id FROM post p WHERE MATCH (p.title, p.body) AGAINST ('+plum -sweet' IN BOOLEAN MODE) => 3
        [my,ma] SELECT id FROM post WHERE NOT MATCH (title) AGAINST ('apple') OR id = 2 => 3
        [my,ma] SELECT id FROM post ORDER BY MATCH (title) AGAINST ('cake') DESC => 3, 1
        [my,ma] SELECT a.id FROM post a LEFT JOIN post b ON b.id = a.id + 2
         WHERE MATCH (b.title) AGAINST ('apple') = 0 ORDER BY 1 => 1, 3
        [my,ma] SELECT id FROM @schema.post WHERE MATCH (@schema.post.title) AGAINST ('apple') => 1
        [pg] SELECT id FROM post WHERE to_tsvector('simple', title) @@ to_tsquery('simple', 'apple') => 1
        [lite] SELECT id FROM post WHERE title LIKE 'apple%' => 1
        """);
    if (on("my,ma")) {
      String sql = "SELECT id FROM post WHERE id > ? AND MATCH (title) AGAINST (?) AND id < ?";
      assertThat(guard.prepared(sql, 9, 0, "plum", 9).lines()).containsExactly("3");
    }
  }

  @Test
  void aSearchCannotReachHiddenText() throws SQLException {
    Guard guard = granting("post: {filter: tenant = 1, mask: {body: redact}}");
    assertEach(
        """
        [my,ma] SELECT id FROM post WHERE MATCH (title) AGAINST ('apple' WITH QUERY EXPANSION)
        [my,ma] SELECT id FROM post WHERE MATCH (body) AGAINST ('sweet')
        [my,ma] SELECT id FROM post WHERE MATCH (title, body) AGAINST ('sweet')
        [my,ma] SELECT id FROM (SELECT * FROM post) p WHERE MATCH (body) AGAINST ('sweet')
        [lite] SELECT id FROM post WHERE post MATCH 'sweet'
        [lite] SELECT id FROM post WHERE post = 'sweet'
        [lite] SELECT id FROM post WHERE title MATCH 'body: sweet'
        [lite] SELECT id FROM post('sweet')
        [lite] SELECT highlight(post, 3, '', '') FROM post
        """,
        sql -> assertThat(failure(guard, sql)).doesNotContain("poison"));
  }

  @Test
  void anIndexsOwnTablesAreNeverGrantedByAPattern() throws SQLException {
    if (on("lite")) {
      Guard guard = granting("'*': {}\npost: {}");
      assertRows(guard, "SELECT id FROM post WHERE post MATCH 'apple' ORDER BY id => 1, 2");
      assertRefused(
          guard,
          RefusalCode.UNKNOWN_RELATION,
          "SELECT * FROM post_content\nSELECT * FROM post_data\nSELECT * FROM post_words");
    }
  }
}
