package io.rowlatch.tools.pack;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/**
 * A pack as JSON. Nulls, falsehoods and empty lists are left out, since models pay for each word.
 */
final class PackJson {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .defaultPropertyInclusion(inclusion(JsonInclude.Include.NON_DEFAULT))
          // An estimate of no rows, or an empty text, is still something said.
          .withConfigOverride(
              Long.class,
              type -> type.setIncludeAsProperty(inclusion(JsonInclude.Include.NON_NULL)))
          .withConfigOverride(
              String.class,
              type -> type.setIncludeAsProperty(inclusion(JsonInclude.Include.NON_NULL)))
          .withConfigOverride(List.class, type -> type.setSetterInfo(emptyIfMissing()))
          .withConfigOverride(Map.class, type -> type.setSetterInfo(emptyIfMissing()))
          .build();

  private static final ObjectWriter INDENTING =
      MAPPER.writer(
          new DefaultPrettyPrinter(
                  Separators.createDefaultInstance()
                      .withObjectFieldValueSpacing(Separators.Spacing.AFTER))
              .withObjectIndenter(new DefaultIndenter("  ", "\n")));

  private PackJson() {}

  static String write(KnowledgePack pack) {
    return write(INDENTING, pack) + "\n";
  }

  private static String write(ObjectWriter writer, Object value) {
    try {
      return writer.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String writeCompactly(Object value) {
    return write(MAPPER.writer(), value);
  }

  static KnowledgePack read(String json) {
    try {
      return MAPPER.readValue(json, KnowledgePack.class);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(
          "It is not a knowledge pack: " + e.getOriginalMessage().lines().findFirst().orElse(""),
          e);
    }
  }

  private static JsonInclude.Value inclusion(JsonInclude.Include values) {
    return JsonInclude.Value.construct(values, JsonInclude.Include.ALWAYS);
  }

  private static JsonSetter.Value emptyIfMissing() {
    return JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL);
  }
}
