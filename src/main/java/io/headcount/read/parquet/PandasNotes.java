package io.headcount.read.parquet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The JSON that pandas adds to a footer, as its non-null values by their JSON pointer. */
record PandasNotes(Map<String, String> values) {

  /** Notes that cannot be decoded say nothing. */
  static PandasNotes of(String stored) {
    Map<String, String> values = new HashMap<>();
    try (JsonParser parser = new JsonFactory().createParser(stored)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
          String pointer = parser.getParsingContext().pathAsPointer().toString();
          values.put(pointer, Text.trim(parser.getText()));
        }
      }
    } catch (IOException undecodable) {
      values.clear();
    }
    return new PandasNotes(values);
  }

  Optional<String> zoneOf(String column) {
    return values.entrySet().stream()
        .filter(entry -> entry.getValue().equals(column))
        .map(Map.Entry::getKey)
        .filter(pointer -> pointer.matches("/columns/\\d+/(?:field_)?name"))
        .map(pointer -> pointer.replaceFirst("\\w+$", "metadata/timezone"))
        .flatMap(pointer -> Optional.ofNullable(values.get(pointer)).stream())
        .findFirst();
  }

  /** Returns the range index if it has a name. One with no name only numbers the rows. */
  Optional<RangeIndex> namedRange() {
    String name = index("name");
    return index("kind").equals("range") && !name.isEmpty()
        ? Optional.of(new RangeIndex(name, number("start"), number("stop"), number("step")))
        : Optional.empty();
  }

  private long number(String key) {
    return Long.parseLong(index(key));
  }

  private String index(String key) {
    return values.getOrDefault("/index_columns/0/" + key, "");
  }
}
