package io.rowlatch.audit;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The fields that end each line and chain it to the one before. They come last so that a record can
 * be serialized before its turn, and checked without parsing it: the hash covers the line's bytes
 * up to {@code ,"hash":}.
 *
 * @param chain names the run of records that {@code seq} counts
 */
record Link(String chain, long seq, String previous, String hash) {
  static final int MAX_LINE_BYTES = 64 << 20;
  static final int MAX_BYTES = 256;

  private static final String NO_HASH = "0".repeat(64);
  private static final String CHAIN_FIELD = ",\"chain\":\"";
  private static final int UNHASHED_BYTES = hashField(NO_HASH).length();
  private static final Pattern FIELDS =
      Pattern.compile(
          CHAIN_FIELD
              + "([0-9a-f]{16})\",\"seq\":([1-9][0-9]{0,17}),\"alg\":\"sha256\",\"prev\":\"([0-9a-f]{64})\",\"hash\":\"([0-9a-f]{64})\"}");

  /** What stands before a chain's first record. */
  static Link start(String chain) {
    return new Link(chain, 0, NO_HASH, NO_HASH);
  }

  /** The link of the record that follows this one. */
  Link next(byte[] body, MessageDigest digest) {
    digest.update(body);
    digest.update(ascii(hashedFields(chain, seq + 1, hash)));
    return new Link(chain, seq + 1, hash, HexFormat.of().formatHex(digest.digest()));
  }

  boolean follows(Link last) {
    return chain.equals(last.chain) && seq == last.seq + 1 && previous.equals(last.hash);
  }

  /** The whole line, from a JSON object that has been left open. */
  byte[] line(byte[] body) {
    byte[] fields = ascii(hashedFields(chain, seq, previous) + hashField(hash) + "\n");
    byte[] line = Arrays.copyOf(body, body.length + fields.length);
    System.arraycopy(fields, 0, line, body.length, fields.length);
    return line;
  }

  /** The link that ends a line, if one does. */
  static Optional<Link> read(byte[] line, int length) {
    int from = Math.max(0, length - MAX_BYTES);
    String end = new String(line, from, length - from, StandardCharsets.ISO_8859_1);
    Matcher fields =
        FIELDS.matcher(end).region(Math.max(0, end.lastIndexOf(CHAIN_FIELD)), end.length());
    return fields.matches()
        ? Optional.of(
            new Link(
                fields.group(1), Long.parseLong(fields.group(2)), fields.group(3), fields.group(4)))
        : Optional.empty();
  }

  /**
   * Whether a link stands anywhere in a line. Inside a JSON string, its quotes would be escaped.
   */
  static boolean occursIn(byte[] line, int length) {
    return FIELDS.matcher(new String(line, 0, length, StandardCharsets.ISO_8859_1)).find();
  }

  /** Whether the line that this link was read from still has the bytes that were hashed. */
  boolean matches(byte[] line, int length, MessageDigest digest) {
    digest.update(line, 0, length - UNHASHED_BYTES);
    return HexFormat.of().formatHex(digest.digest()).equals(hash);
  }

  static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }

  private static String hashedFields(String chain, long seq, String previous) {
    return CHAIN_FIELD
        + chain
        + "\",\"seq\":"
        + seq
        + ",\"alg\":\"sha256\",\"prev\":\""
        + previous
        + "\"";
  }

  private static String hashField(String hash) {
    return ",\"hash\":\"" + hash + "\"}";
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }
}
