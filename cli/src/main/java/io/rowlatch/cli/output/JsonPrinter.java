package io.rowlatch.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import io.rowlatch.tools.Cell;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One object. Rows are arrays, because two columns may have the same label. */
final class JsonPrinter implements ResultPrinter {
  private final JsonGenerator json;

  JsonPrinter(PrintWriter out) throws IOException {
    json = new JsonFactory().createGenerator(out).setCharacterEscapes(new TerminalEscapes());
  }

  @Override
  public void labels(List<String> labels) throws IOException {
    json.writeStartObject();
    json.writeFieldName("columns");
    json.writeArray(labels.toArray(String[]::new), 0, labels.size());
    json.writeArrayFieldStart("rows");
  }

  @Override
  public void row(List<Cell> cells) throws IOException {
    json.writeStartArray();
    for (Cell cell : cells) {
      switch (cell.kind()) {
        case NULL -> json.writeNull();
        case NUMBER, BOOLEAN -> json.writeRawValue(cell.text());
        case TEXT -> json.writeString(cell.text());
      }
    }
    json.writeEndArray();
  }

  @Override
  public void end(boolean complete) throws IOException {
    json.writeEndArray();
    json.writeBooleanField("complete", complete);
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  /** JSON itself escapes only the first 32 control characters. */
  private static final class TerminalEscapes extends CharacterEscapes {
    private static final int DELETE = 0x7f;

    @Override
    public int[] getEscapeCodesForAscii() {
      int[] codes = standardAsciiEscapesForJSON();
      codes[DELETE] = ESCAPE_STANDARD;
      return codes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int c) {
      return Terminal.obeys(c) ? new SerializedString(Terminal.escape(c)) : null;
    }
  }
}
