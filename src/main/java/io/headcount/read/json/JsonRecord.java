package io.headcount.read.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Reads one JSON object as cells. A nested key goes by its path, such as {@code dept.name}. */
public final class JsonRecord {

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(32).build())
          .build();

  /** What a bad row's message says. The parser's own words could quote personal data. */
  public static final String FAULT = "this is not one JSON object with each key once";

  private JsonRecord() {}

  /** The trimmed values by key, in the record's order; empty if the text is no such object. */
  public static Optional<Map<String, String>> parse(String text) {
    try (JsonParser parser = JSON.createParser(text)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        return Optional.empty();
      }
      Map<String, String> values = new LinkedHashMap<>();
      read(parser, text).addMembers("", values);
      return parser.nextToken() == null ? Optional.of(values) : Optional.empty();
    } catch (IOException notJson) {
      return Optional.empty();
    }
  }

  private static JsonValue read(JsonParser parser, String text) throws IOException {
    if (parser.hasToken(JsonToken.START_OBJECT)) {
      Map<String, JsonValue> members = new LinkedHashMap<>();
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        String name = Text.trim(parser.currentName());
        parser.nextToken();
        members.put(name, read(parser, text));
      }
      return new JsonValue("", true, members);
    }
    if (parser.hasToken(JsonToken.START_ARRAY)) {
      int from = (int) parser.currentTokenLocation().getCharOffset();
      parser.skipChildren();
      return JsonValue.of(
          text.substring(from, (int) parser.currentTokenLocation().getCharOffset() + 1));
    }
    return JsonValue.of(parser.hasToken(JsonToken.VALUE_NULL) ? "" : Text.trim(parser.getText()));
  }
}
