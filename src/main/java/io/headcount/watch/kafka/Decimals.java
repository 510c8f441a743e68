package io.headcount.watch.kafka;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.headcount.read.format.Memo;
import io.headcount.rules.Refusal;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/** Kafka Connect writes a decimal as Base64, and its scale in the schema. */
final class Decimals {

  private static final String DECIMAL = "org.apache.kafka.connect.data.Decimal";
  private static final String OF_ANY_SCALE = "io.debezium.data.VariableScaleDecimal";

  /** Stands for a scale that each value has beside it. */
  private static final int OWN_SCALE = Integer.MIN_VALUE;

  private static final int MOST_PLACES = 1000;

  private final ObjectMapper json = new ObjectMapper();
  private final Memo<Map<String, Integer>> scales = new Memo<>(this::scales);

  /**
   * Puts numbers in place of the decimals, and returns the values.
   *
   * @param fields the schema's list of them, as JSON
   */
  Map<String, String> decode(Map<String, String> values, String fields) {
    try {
      scales
          .of(fields)
          .forEach(
              (key, scale) -> {
                String bytes = scale == OWN_SCALE ? values.remove(key + ".value") : values.get(key);
                // With decimal.format=numeric it is a number already.
                if (bytes != null && !bytes.matches("[-\\d.E]*")) {
                  values.put(
                      key,
                      number(
                          bytes,
                          scale == OWN_SCALE
                              ? Integer.parseInt(values.remove(key + ".scale"))
                              : scale));
                }
              });
      return values;
    } catch (IllegalArgumentException e) {
      throw new Refusal("a decimal does not fit the record's schema", e);
    }
  }

  private static String number(String base64, int scale) {
    BigDecimal number = new BigDecimal(new BigInteger(Base64.getDecoder().decode(base64)), scale);
    return Math.abs(scale) > MOST_PLACES ? number.toString() : number.toPlainString();
  }

  private Map<String, Integer> scales(String fields) {
    try {
      Map<String, Integer> found = new HashMap<>();
      collect(json.readTree(fields), "", found);
      return found;
    } catch (JsonProcessingException e) {
      throw new Refusal("its schema is not one of Kafka Connect", e);
    }
  }

  private static void collect(JsonNode fields, String parent, Map<String, Integer> found) {
    for (JsonNode field : fields) {
      String key = parent + field.path("field").asText();
      switch (field.path("name").asText()) {
        case DECIMAL -> found.put(key, field.path("parameters").path("scale").asInt());
        case OF_ANY_SCALE -> found.put(key, OWN_SCALE);
        default -> collect(field.path("fields"), key + ".", found);
      }
    }
  }
}
