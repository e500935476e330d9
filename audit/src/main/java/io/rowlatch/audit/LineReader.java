package io.rowlatch.audit;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Reads a stream's lines as bytes, into one buffer that is reused. */
final class LineReader {
  private final InputStream in;
  private final byte[] block = new byte[1 << 16];
  private int position;
  private int limit;
  private byte[] line = new byte[1 << 12];
  private int length;
  private long number;
  private boolean ended;
  private boolean tooLong;

  LineReader(InputStream in) {
    this.in = in;
  }

  /** False at the end of the stream. */
  boolean next() throws IOException {
    length = 0;
    ended = false;
    tooLong = false;
    while (!ended && fill()) {
      int end = position;
      while (end < limit && block[end] != '\n') {
        end++;
      }
      keep(end - position);
      ended = end < limit;
      position = ended ? end + 1 : end;
    }
    // A copy made through Windows gains carriage returns, which change no record.
    if (length > 0 && line[length - 1] == '\r') {
      length--;
    }
    number++;
    return ended || length > 0;
  }

  private boolean fill() throws IOException {
    if (position == limit) {
      position = 0;
      limit = Math.max(0, in.read(block));
    }
    return position < limit;
  }

  private void keep(int count) {
    tooLong |= length + count > Link.MAX_LINE_BYTES;
    if (tooLong) {
      return;
    }
    if (length + count > line.length) {
      line = Arrays.copyOf(line, Math.min(Link.MAX_LINE_BYTES, 2 * (length + count)));
    }
    System.arraycopy(block, position, line, length, count);
    length += count;
  }

  byte[] bytes() {
    return line;
  }

  int length() {
    return length;
  }

  long number() {
    return number;
  }

  /** Whether a newline followed. */
  boolean ended() {
    return ended;
  }

  /** Whether the line is longer than any record, in which case only its start is kept. */
  boolean tooLong() {
    return tooLong;
  }
}
