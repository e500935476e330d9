package io.rowlatch.rewriter.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.rewriter.Guard;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

final class BuiltInMaskTest extends OnEachEngine {
  @Override
  String script() {
    return """
        CREATE TABLE word (id INTEGER PRIMARY KEY, v VARCHAR(40))
        INSERT INTO word VALUES (1, NULL), (2, ''), (3, '1234567'), (4, '12345678'), (5, '123456789'),
         (6, '1234567890'), (7, '12345678901234'), (8, '123456789012345'), (9, 'Mary@example.org'),
         (10, 'a@b@c.org'), (11, '😀é明@例え.jp'), (12, 'a＠b.org'), (13, 'me@')
        CREATE TABLE narrow (a VARCHAR(10), b CHAR(15), c CHAR(2))
        INSERT INTO narrow VALUES ('5551234567', '110101900101123', 'NY')
        [pg] CREATE EXTENSION citext
        [pg] CREATE TYPE mood AS ENUM ('glad', 'sad')
        [pg] CREATE DOMAIN address AS VARCHAR(30) NOT NULL CHECK (VALUE NOT LIKE '%*%')
        [pg] CREATE COLLATION blind (provider = icu, locale = 'und-u-ks-level2', deterministic = false)
        [pg] CREATE TABLE kind (a CHAR(20), b TEXT, c citext, d address, e TEXT COLLATE blind,
         f VARCHAR COLLATE "C")
        [my,ma] CREATE TABLE kind (a CHAR(20), b TEXT, c VARCHAR(30) CHARSET latin1,
         d VARCHAR(30) CHARSET utf16, e VARCHAR(30) COLLATE utf8mb4_unicode_ci,
         f VARCHAR(30) COLLATE utf8mb4_bin)
        [lite] CREATE TABLE kind (a CHAR(20), b TEXT, c CLOB COLLATE NOCASE, d NVARCHAR(9) COLLATE RTRIM,
         e TEXT NOT NULL COLLATE "nocase", f TEXT COLLATE BINARY)
        INSERT INTO kind VALUES ('Ann@x.org', 'Ann@x.org', 'Ann@x.org', 'Ann@x.org', 'Ann@x.org', 'Ann@x.org')
        [pg] CREATE TABLE kind_copy (a CHAR(20), b TEXT, c citext, d VARCHAR(30), e TEXT COLLATE blind,
         f VARCHAR COLLATE "C")
        [my,ma] CREATE TABLE kind_copy LIKE kind
        [lite] CREATE TABLE kind_copy (a CHAR(20), b TEXT, c CLOB COLLATE NOCASE,
         d NVARCHAR(9) COLLATE RTRIM, e TEXT COLLATE NOCASE, f TEXT)
        INSERT INTO kind_copy VALUES ('A***@x.org', 'A***@x.org', 'A***@x.org', 'A***@x.org',
         'A***@x.org', 'A***@x.org')
        [pg] CREATE TABLE other (a INTEGER, b DECIMAL(6,2), c DATE, d TIMESTAMP(3), e BYTEA, f JSON,
         g FLOAT, h BOOLEAN, i mood, j TEXT[])
        [my,ma] CREATE TABLE other (a INTEGER, b DECIMAL(6,2), c DATE, d DATETIME(3), e VARBINARY(9),
         f TIME, g DOUBLE, h SMALLINT, i BIGINT UNSIGNED, j TIMESTAMP NULL)
        [lite] CREATE TABLE other (a INTEGER, b DECIMAL(6,2), c DATE, d DATETIME, e BLOB, f JSON,
         g REAL, h BOOLEAN, i BIGINT, j UUID)
        CREATE TABLE other_copy AS SELECT * FROM other
        [lite] DROP TABLE other_copy
        [lite] CREATE TABLE other_copy (a INTEGER, b DECIMAL(6,2), c DATE, d DATETIME, e BLOB, f JSON,
         g REAL, h BOOLEAN, i BIGINT, j UUID)
        INSERT INTO other (a, b, c, d, e, g) VALUES (1, 2.5, '2024-01-02', '2024-01-02 03:04:05', 'x', 1.5)
        INSERT INTO other_copy (a) VALUES (NULL)
        [my,ma] CREATE TABLE choice (a ENUM('glad@x.org', 'sad'), b SET('p', 'q'))
        [my,ma] INSERT INTO choice VALUES ('glad@x.org', 'p,q')
        """;
  }

  /** The values of {@code word} in order, with a dash for each that is redacted. */
  private String masked(String mask) throws SQLException {
    Guard guard = granting("word: {mask: {v: " + mask + "}}");
    return String.join(" ", guard.lines("SELECT v FROM word ORDER BY id"))
        .replaceAll("(?<= )\\*{6}(?= |$)", "-");
  }

  @Test
  void eachHasItsDocumentedForm() throws SQLException {
    assertThat(masked("email"))
        .isEqualTo("NULL - - - - - - - M***@example.org a***@c.org 😀***@例え.jp - m***@");
    assertThat(masked("phone"))
        .isEqualTo("NULL - - - - 123****7890 123****1234 123****2345 Mar****.org - - - -");
    assertThat(masked("id_card"))
        .isEqualTo("NULL - - - - - - 123456********2345 Mary@e********.org - - - -");
    assertThat(masked("last4"))
        .isEqualTo(
            "NULL - - ****5678 ****6789 ****7890 ****1234 ****2345 ****.org ****.org ****え.jp - -");
    assertThat(masked("redact")).isEqualTo("NULL" + " -".repeat(12));
    assertThat(masked("nullify")).isEqualTo("NULL" + " NULL".repeat(12));
  }

  @Test
  void aMaskIsNotCutToANarrowColumn() throws SQLException {
    assertRows(
        granting("narrow: {mask: {a: phone, b: id_card, c: redact}}"),
        "SELECT * FROM narrow => 555****4567|110101********1123|******");
  }

  @Test
  void everyClauseSeesOnlyTheMaskedValue() throws SQLException {
    assertRows(
        granting("word: {mask: {v: redact}}"),
        """
        SELECT id FROM word WHERE v = 'me@' OR v LIKE 'Mary%' =>
        SELECT count(DISTINCT v), count(v), max(length(v)) FROM word => 1|12|6
        SELECT id FROM word WHERE id > 10 ORDER BY v, id DESC => 13, 12, 11
        SELECT count(*) FROM word a JOIN word b USING (v) => 144
        SELECT b.v FROM word a LEFT JOIN word b ON b.id = a.id + 1 WHERE a.id > 11 ORDER BY a.id
         => ******, NULL
        [pg] SELECT w, to_json(w) FROM word w WHERE id = 9 => (9,******)|{"id":9,"v":"******"}
        """);
  }

  @Test
  void textKeepsItsTypeAndCollation() throws SQLException {
    Guard guard = granting("kind: {mask: {'*': email}}");
    // No expression of MySQL is a CHAR or a plain TEXT, and COLLATE hides SQLite's declared type.
    assertThat(guard.rows("SELECT * FROM kind").rows())
        .isEqualTo(plain("SELECT * FROM kind_copy").rows());
    assertAsOnCopy(
        guard,
        """
        [pg,lite] SELECT a, b FROM #kind
        [pg,my,ma] SELECT c, d, e, f FROM #kind
        SELECT a = 'a***@X.org' AS a, b = 'a***@X.org' AS b, c = 'a***@X.org' AS c,
         d = 'A***@x.org ' AS d, e = 'a***@X.org' AS e, f = 'a***@X.org' AS f FROM #kind
        SELECT count(*) AS n FROM #kind WHERE e IN ('a***@X.ORG', 'z') AND f NOT IN ('a***@X.ORG', 'z')
        [my,ma] SELECT collation(c) AS c, collation(d) AS d, collation(e) AS e, collation(f) AS f FROM #kind
        """);
  }

  @Test
  void whatIsNotTextBecomesNullOfItsOwnType() throws SQLException {
    for (String mask : List.of("email", "redact", "nullify")) {
      assertAsOnCopy(granting("other: {mask: {'*': " + mask + "}}"), "SELECT * FROM #other");
    }
  }

  @Test
  void anEnumerationThatIsTextIsMaskedAsText() throws SQLException {
    if (on("my,ma")) {
      assertRows(
          granting("choice: {mask: {a: email, b: redact}}"),
          """
          SELECT * FROM choice => g***@x.org|******
          SELECT a + 0, b + 0 FROM choice => 0|0
          """);
    }
  }
}
