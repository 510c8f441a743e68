package io.headcount.read.parquet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What pandas adds to a footer.
 *
 * @param values by their JSON pointer, without the nulls
 */
record PandasNotes(Map<String, String> values) {

  static final String KEY = "pandas";

  /** Notes that cannot be decoded say nothing. */
  static PandasNotes of(String stored) {
    Map<String, String> values = new HashMap<>();
    try (JsonParser parser = new JsonFactory().createParser(stored)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
          values.put(
              parser.getParsingContext().pathAsPointer().toString(), Text.trim(parser.getText()));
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

  /** An index with no name only numbers the rows. */
  Optional<RangeIndex> namedRange() {
    String name = index("name");
    return index("kind").equals("range") && !name.isEmpty()
        ? Optional.of(
            new RangeIndex(
                name,
                Long.parseLong(index("start")),
                Long.parseLong(index("stop")),
                Long.parseLong(index("step"))))
        : Optional.empty();
  }

  private String index(String key) {
    return values.getOrDefault("/index_columns/0/" + key, "");
  }
}
