package io.rowlatch.policy.yaml;

import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import io.rowlatch.policy.Source;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.Event;

/**
 * Jackson's parser, showing the event behind each token: only that has a scalar's anchor and style.
 */
final class EventParser extends YAMLParser {
  private EventParser(IOContext context, LoaderOptions options, Reader reader) {
    super(context, 0, 0, options, null, reader);
  }

  static EventParser of(String text) throws IOException {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Source.MAX_BYTES);
    YAMLFactory factory =
        new YAMLFactory() {
          @Override
          protected YAMLParser _createParser(Reader reader, IOContext context) {
            return new EventParser(context, options, reader);
          }
        };
    return (EventParser) factory.createParser(new StringReader(text));
  }

  Event event() {
    return _lastEvent;
  }

  /** The line of the last token. */
  int line() {
    return _lastEvent == null ? 1 : _lastEvent.getStartMark().getLine() + 1;
  }
}
