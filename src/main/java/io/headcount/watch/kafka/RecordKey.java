package io.headcount.watch.kafka;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A Kafka key, known by its values: the names and the schema around them change with the
 * converter's settings, and when a column is renamed.
 *
 * @param text the key as savepoints hold it
 * @param former other spellings under which an earlier release may have stored the key
 */
record RecordKey(String text, List<String> former) {

  private static final JsonFactory JSON = new JsonFactory();

  /** Kafka Connect's StringConverter writes a key as Struct{co=A,no=7}. */
  private static final Pattern STRUCT = Pattern.compile("Struct\\{[^=,]+=(.*)}", Pattern.DOTALL);

  static RecordKey of(byte[] key) {
    String text = new String(key, ISO_8859_1);
    Matcher struct = STRUCT.matcher(text);
    if (struct.matches()) {
      return new RecordKey(List.of(struct.group(1).split(",\\w+=", -1)).toString(), List.of(text));
    }
    if (key[0] != '{' && key[0] != '"') {
      return new RecordKey(text, List.of());
    }
    try {
      String payload = text.contains("\"payload\"") ? payloadOf(text) : null;
      return ofJson(payload == null ? text : payload);
    } catch (IOException notJson) {
      return new RecordKey(text, List.of());
    }
  }

  private static RecordKey ofJson(String json) throws IOException {
    List<String> values = new ArrayList<>();
    try (JsonParser parser = JSON.createParser(json)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.START_ARRAY) {
          values.add(textOfValue(parser, json));
        } else if (token.isScalarValue()) {
          values.add(token == JsonToken.VALUE_NULL ? "" : parser.getText());
        }
      }
    }
    String text = joined(values, json);
    if (text.equals(json)) {
      return new RecordKey(text, List.of());
    }
    values.replaceAll(Text::trim);
    String trimmed = joined(values, json);
    return new RecordKey(text, trimmed.equals(text) ? List.of(json) : List.of(json, trimmed));
  }

  private static String joined(List<String> values, String json) {
    return json.startsWith("{") || values.size() != 1 ? values.toString() : values.get(0);
  }

  /** The key without the schema that is wrapped around it, or null if there is no schema. */
  private static @Nullable String payloadOf(String json) throws IOException {
    String payload = null;
    boolean hasSchema = false;
    try (JsonParser parser = JSON.createParser(json)) {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        String name = parser.currentName();
        parser.nextToken();
        String value = textOfValue(parser, json);
        hasSchema |= name.equals("schema");
        payload = name.equals("payload") ? value : payload;
      }
    }
    return hasSchema ? payload : null;
  }

  private static String textOfValue(JsonParser parser, String json) throws IOException {
    int from = (int) parser.currentTokenLocation().getCharOffset();
    parser.skipChildren().finishToken();
    return json.substring(from, (int) parser.currentLocation().getCharOffset());
  }
}
