package io.rowlatch.rewriter.semantics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.rowlatch.rewriter.Guard;
import io.rowlatch.rewriter.Market;
import io.rowlatch.rewriter.Outcome;
import io.rowlatch.rewriter.Rewritten;
import io.rowlatch.testkit.Rows;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;

final class HashMaskTest extends OnEachEngine {
  private static final String UUID = "123e4567-e89b-12d3-a456-426614174000";

  @Override
  String script() {
    return """
        CREATE TABLE a (id INTEGER, word VARCHAR(5), n SMALLINT, pay DECIMAL(5,2))
        INSERT INTO a VALUES (1, 'Zoë', 42, 1), (2, '', -7, 2), (3, NULL, NULL, 3)
        [pg,lite] CREATE TABLE b (id INTEGER, word CHAR(12), n BIGINT)
        [my,ma] CREATE TABLE b (id INTEGER, word CHAR(12) CHARSET latin1, n BIGINT(8) ZEROFILL)
        INSERT INTO b VALUES (7, 'Zoë', 42), (8, 'Zed', 43)
        [pg,ma] CREATE TABLE u (id UUID)
        [pg,ma] INSERT INTO u VALUES ('%s')
        [ma] INSERT INTO u SELECT uuid() FROM seq_1_to_63
        [pg] INSERT INTO u SELECT gen_random_uuid() FROM generate_series(1, 63)
        """
        .formatted(UUID);
  }

  private Guard hashing() throws SQLException {
    assumeFalse(on("lite"));
    return granting(
        """
        a: {mask: {word: hash, n: hash, pay: hash}}
        b: {mask: {word: hash, n: hash}}
        [pg,ma] u: {mask: {id: hash}}
        """);
  }

  private static byte[] key() throws GeneralSecurityException {
    return MessageDigest.getInstance("SHA-256").digest(Market.HASH_KEY.getBytes(UTF_8));
  }

  private static String hmac(String text) throws GeneralSecurityException {
    Mac mac = Mac.getInstance("HmacSHA256");
    mac.init(new SecretKeySpec(key(), "HmacSHA256"));
    return HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8)), 0, 16);
  }

  private static long number(String text) throws GeneralSecurityException {
    return Long.parseLong(hmac(text).substring(0, 15), 16);
  }

  @Test
  void isTheHmacOfTheValuesText() throws Exception {
    assertThat(hashing().lines("SELECT word, n, pay FROM a ORDER BY id"))
        .containsExactly(
            hmac("Zoë") + "|" + number("42") + "|NULL",
            hmac("") + "|" + number("-7") + "|NULL",
            "NULL|NULL|NULL");
  }

  @Test
  void joinsAcrossTablesAndWidths() throws SQLException {
    assertRows(
        hashing(),
        """
        SELECT a.id, b.id FROM a JOIN b ON a.word = b.word => 1|7
        SELECT a.id, b.id FROM a JOIN b USING (n) => 1|7
        SELECT count(*) FROM (SELECT word, n FROM a UNION SELECT word, n FROM b) u => 4
        SELECT count(*) FROM (SELECT word, n, count(*) AS c FROM a GROUP BY word, n) g => 3
        SELECT id FROM a WHERE n IN (SELECT n FROM b) => 1
        SELECT id FROM a WHERE word = 'Zoë' OR n = 42 =>
        """);
  }

  @Test
  void aUuidStaysAUuid() throws Exception {
    assumeFalse(on("my"));
    Guard guard = hashing();
    Rows rows = guard.rows("SELECT id FROM u");
    String hash = hmac(UUID);
    assertThat(rows.types()).isEqualTo(plain("SELECT id FROM u").types());
    assertThat(rows.lines().stream().map(id -> id.replace("-", "")))
        .contains(on("ma") ? hash.substring(0, 12) + "4" + hash.substring(13) : hash);
    assertRows(guard, "SELECT count(DISTINCT id) FROM u => 64");
  }

  @Test
  void theKeyIsInNoLogErrorOrWarning() throws Exception {
    Guard guard = hashing();
    List<String> pieces = new ArrayList<>(List.of("_rl_", "363636", "5c5c5c", "sha2"));
    for (int pad : new int[] {0x36, 0x5c}) {
      byte[] key = key();
      pieces.add(
          HexFormat.of()
              .formatHex(
                  new byte[] {
                    (byte) (key[0] ^ pad), (byte) (key[1] ^ pad), (byte) (key[2] ^ pad)
                  }));
    }
    Rewritten rewritten = guard.rewrite("SELECT word FROM a");
    assertThat(rewritten.sql()).contains(pieces.subList(4, 6));
    assertThat(rewritten.loggedSql()).doesNotContain(pieces.subList(4, 6));
    // The server cuts the expression that it quotes, so the padding moves the cut along it.
    for (int padding = 0; padding < 200; padding += 13) {
      assertEach(
          """
          SELECT (length('%1$s') + n) * 9223372036854775807 FROM a
          SELECT exp(length(concat('%1$s', word)) * 1000) FROM a
          SELECT exp(length('%1$s') + 999 + (SELECT max(n) FROM a))
          SELECT count(*) FROM a WHERE cot(0 * length(concat('%1$s', word))) / 0 > ~0 + n
          [pg,my] SELECT concat('%1$s', word), count(*) FROM a
          SELECT 1 FROM (SELECT '%1$s' AS x) t JOIN a ON nonsense.n
          """
              .formatted("x".repeat(padding)),
          sql ->
              assertThat(failure(guard, sql))
                  .doesNotContainIgnoringCase(pieces.toArray(String[]::new)));
    }
    Outcome warned = guard.outcome("SELECT CAST(word AS DECIMAL), CAST(n AS DATE) FROM a");
    assertThat(warned.toString()).doesNotContainIgnoringCase(pieces.toArray(String[]::new));
  }

  @Test
  void anEngineThatCannotHashSaysSoAtLoad() {
    if (on("lite")) {
      assertThatThrownBy(() -> granting("a: {mask: {word: hash}}"))
          .hasMessageContainingAll("[rowlatch:policy]", "main.a.word", "hash");
    }
  }
}
