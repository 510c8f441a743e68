package io.headcount.watch.kafka;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.headcount.rules.Refusal;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Reads what only Kafka Connect's schema explains: decimals, times around 1970, and the defaults
 * that may stand for NULL.
 */
final class SchemaTypes {

  private static final String DECIMAL = "org.apache.kafka.connect.data.Decimal";
  private static final String OF_ANY_SCALE = "io.debezium.data.VariableScaleDecimal";

  private static final Map<String, TimeUnit> TIMES =
      Map.of(
          "org.apache.kafka.connect.data.Timestamp", TimeUnit.MILLISECONDS,
          "io.debezium.time.Timestamp", TimeUnit.MILLISECONDS,
          "io.debezium.time.MicroTimestamp", TimeUnit.MICROSECONDS,
          "io.debezium.time.NanoTimestamp", TimeUnit.NANOSECONDS);

  private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d{1,18}");
  private static final Pattern NUMBER = Pattern.compile("-?\\d[-+.\\dE]*");

  /** Only times this near 1970 need the schema; {@link EpochDates} finds the unit of others. */
  private static final int NEAR_DAYS = 3000;

  /** Stands for the scale of a decimal whose every value comes with a scale of its own. */
  private static final int OWN_SCALE = Integer.MIN_VALUE;

  private static final int MOST_PLACES = 1000;

  private final ObjectMapper json = new ObjectMapper();

  /** The schema that was seen last, from which the scales, units and defaults are taken. */
  private String schema = "";

  private final Map<String, Integer> scales = new HashMap<>();
  private final Map<String, TimeUnit> units = new HashMap<>();
  private final Set<String> withDefault = new HashSet<>();

  /**
   * Rewrites the encoded decimals and times among the values, and returns the same map.
   *
   * @param fields the schema's list of fields, as JSON
   * @param record the record's whole text
   */
  Map<String, String> decode(Map<String, String> values, String fields, String record) {
    learn(fields);
    try {
      scales.forEach(
          (key, scale) -> {
            String bytes = scale == OWN_SCALE ? values.remove(key + ".value") : values.get(key);
            if (bytes == null || bytes.isEmpty()) {
              return;
            }
            if (scale == OWN_SCALE) {
              values.put(key, number(bytes, Integer.parseInt(values.remove(key + ".scale"))));
            } else if (isBase64(key, bytes, record)) {
              values.put(key, number(bytes, scale));
            }
          });
    } catch (IllegalArgumentException e) {
      throw new Refusal("a decimal does not fit the record's schema", e);
    }
    units.forEach((key, unit) -> values.computeIfPresent(key, (same, cell) -> date(cell, unit)));
    return values;
  }

  /** Whether the last schema lets this field be NULL, and gives it a default that is not empty. */
  boolean hasDefaultForNull(String key) {
    return withDefault.contains(key);
  }

  /** With decimal.format=numeric a decimal is plain, and only the lack of quotes shows that. */
  private static boolean isBase64(String key, String value, String record) {
    if (!NUMBER.matcher(value).matches()) {
      return true;
    }
    String name = Pattern.quote(key.substring(key.lastIndexOf('.') + 1) + '"');
    String quoted = Pattern.quote('"' + value + '"');
    return Pattern.compile(name + "\\s*:\\s*" + quoted).matcher(record).find();
  }

  private static String number(String base64, int scale) {
    BigDecimal number = new BigDecimal(new BigInteger(Base64.getDecoder().decode(base64)), scale);
    return Math.abs(scale) > MOST_PLACES ? number.toString() : number.toPlainString();
  }

  private static String date(String cell, TimeUnit unit) {
    if (!WHOLE_NUMBER.matcher(cell).matches()) {
      return cell;
    }
    long day = Math.floorDiv(Long.parseLong(cell), unit.convert(1, TimeUnit.DAYS));
    return Math.abs(day) < NEAR_DAYS ? LocalDate.ofEpochDay(day).toString() : cell;
  }

  private void learn(String fields) {
    if (fields.equals(schema)) {
      return;
    }
    try {
      JsonNode tree = json.readTree(fields);
      scales.clear();
      units.clear();
      withDefault.clear();
      collect(tree, "");
      schema = fields;
    } catch (JsonProcessingException e) {
      throw new Refusal("its schema is not one of Kafka Connect", e);
    }
  }

  private void collect(JsonNode fields, String parent) {
    for (JsonNode field : fields) {
      String key = parent + field.path("field").asText();
      String type = field.path("name").asText();
      if (field.path("optional").asBoolean() && !field.path("default").asText("").isEmpty()) {
        withDefault.add(key);
      }
      if (type.equals(DECIMAL)) {
        scales.put(key, field.path("parameters").path("scale").asInt());
      } else if (type.equals(OF_ANY_SCALE)) {
        scales.put(key, OWN_SCALE);
      } else if (TIMES.containsKey(type)) {
        units.put(key, TIMES.get(type));
      } else {
        collect(field.path("fields"), key + ".");
      }
    }
  }
}
