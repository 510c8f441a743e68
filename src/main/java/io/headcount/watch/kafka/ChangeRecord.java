package io.headcount.watch.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.read.format.Limits;
import io.headcount.read.json.JsonRecord;
import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import io.headcount.watch.Mark;
import io.headcount.watch.capture.UnchangedValues;
import io.headcount.watch.feed.ArrivalReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A record's value with any wrapping taken off: Kafka Connect's schema, Debezium's envelope, or the
 * fields that Debezium adds when it flattens one.
 *
 * @param before the row that the record ends; empty if it names none
 * @param after the row that stands; empty for a deletion
 * @param isEnvelope whether it is a Debezium envelope, in which after replaces before
 * @param isCaptured whether it comes from a database, whose dates are numbers
 * @param hasSchema whether it came with Kafka Connect's schema
 * @param origin set if Debezium says what kind of change it is
 */
record ChangeRecord(
    Map<String, String> before,
    Optional<Map<String, String>> after,
    boolean isEnvelope,
    boolean isCaptured,
    boolean isInsert,
    boolean hasSchema,
    @Nullable CaptureSource origin) {

  private static final ChangeRecord TOMBSTONE =
      new ChangeRecord(Map.of(), Optional.empty(), false, false, false, false, null);

  private static final Pattern OPERATION_KEY =
      Pattern.compile("(?i).*(?:op|operation|type|action)");

  /** MongoDB's date in milliseconds, which is an instant, while a table's is a local time. */
  private static final Pattern MONGO_DATE =
      Pattern.compile(
          "(\"\\$date\"\\s*:\\s*(?:\\{\\s*\"\\$numberLong\"\\s*:\\s*)?)(\"?)(-?\\d{1,18})\\2(?=\\s*})");

  private static final Set<String> ROW_OPS = Set.of("c", "r", "u", "d");
  private static final Set<String> INSERTS = Set.of("c", "r");

  /** Schema Registry starts a value with a zero byte and the four bytes of a schema's id. */
  private static final int FRAME_BYTES = 5;

  /** Reads a value. Throws a {@link Refusal} if it is neither a row nor a change of one. */
  static ChangeRecord of(byte @Nullable [] value, SchemaTypes types) {
    if (value == null) {
      return TOMBSTONE;
    }
    String text = text(value);
    Map<String, String> all = parse(text);
    boolean hasSchema = has(all, "schema") && has(all, "payload");
    Map<String, String> values =
        hasSchema
            ? types.decode(under(all, "payload"), all.getOrDefault("schema.fields", "[]"), text)
            : all;
    if (hasSchema && values.isEmpty()) {
      return TOMBSTONE;
    }
    String op = values.getOrDefault("op", "");
    if (op.equals("t")
        ? has(values, "source")
        : (ROW_OPS.contains(op) && (has(values, "after") || has(values, "before")))) {
      return ofEnvelope(op, values, hasSchema);
    }
    boolean isDeleted = ArrivalReader.saysDeleted(values) || "d".equals(values.get("__op"));
    if (!isDeleted && values.entrySet().stream().anyMatch(ChangeRecord::speaksOfDeleting)) {
      throw new Refusal(
          "it seems to be a deletion, in a form that is not Debezium's, so its row still counts. Send a tombstone, or \"__deleted\": \"true\"");
    }
    String flatOp = values.get("__op");
    boolean isFlattened =
        values.keySet().removeIf(key -> key.matches("__(?:deleted|op|table|lsn|.*ts_.s)"));
    return new ChangeRecord(
        isDeleted ? values : Map.of(),
        isDeleted ? Optional.empty() : Optional.of(values),
        false,
        hasSchema || isFlattened,
        false,
        hasSchema,
        flatOp == null ? null : CaptureSource.ofFlattened(flatOp));
  }

  boolean isTruncation() {
    return origin != null && origin.kind() == Mark.Kind.TRUNCATED;
  }

  private static ChangeRecord ofEnvelope(String op, Map<String, String> values, boolean hasSchema) {
    Map<String, String> before = under(values, "before");
    Map<String, String> after = under(values, "after");
    if (op.equals("u") && after.isEmpty()) {
      throw new Refusal(
          "an update has no document, so the earlier one still counts. For MongoDB, give the connector capture.mode=change_streams_update_full");
    }
    if ("sqlserver".equals(values.get("source.connector"))) {
      // SQL Server's row after an update is whole, so only an unchanged NULL gets the placeholder.
      after.replaceAll((key, value) -> value.equals(UnchangedValues.VALUE) ? "" : value);
      before.replaceAll(
          (key, value) ->
              value.equals(UnchangedValues.VALUE) ? after.getOrDefault(key, "") : value);
    }
    // The row before can supply unchanged values only if the replica identity is full.
    after.replaceAll(
        (key, value) ->
            value.equals(UnchangedValues.VALUE) && !before.getOrDefault(key, "").isEmpty()
                ? before.get(key)
                : value);
    Optional<Map<String, String>> row = op.equals("d") ? Optional.empty() : Optional.of(after);
    CaptureSource origin = CaptureSource.ofEnvelope(values);
    return new ChangeRecord(before, row, true, true, INSERTS.contains(op), hasSchema, origin);
  }

  private static boolean speaksOfDeleting(Map.Entry<String, String> field) {
    String value = field.getValue();
    return (value.equalsIgnoreCase("delete") && OPERATION_KEY.matcher(field.getKey()).matches())
        || (value.equalsIgnoreCase("d") && field.getKey().matches("(?i)_*op(?:_type)?"));
  }

  private static boolean has(Map<String, String> values, String name) {
    for (String key : values.keySet()) {
      if (key.equals(name) || isUnder(key, name)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isUnder(String key, String parent) {
    return key.startsWith(parent) && key.startsWith(".", parent.length());
  }

  /** The values nested in a field. For MongoDB, Debezium writes them as one JSON text. */
  private static Map<String, String> under(Map<String, String> values, String parent) {
    String whole = values.getOrDefault(parent, "");
    Map<String, String> inner = whole.isEmpty() ? new LinkedHashMap<>() : parse(whole);
    values.forEach(
        (key, value) -> {
          if (isUnder(key, parent)) {
            inner.put(key.substring(parent.length() + 1), value);
          }
        });
    return inner;
  }

  private static Map<String, String> parse(String text) {
    return JsonRecord.parse(text.contains("$date") ? withInstants(text) : text)
        .orElseThrow(() -> new Refusal(JsonRecord.FAULT));
  }

  private static String withInstants(String text) {
    return MONGO_DATE
        .matcher(text)
        .replaceAll(date -> "$1\"" + Instant.ofEpochMilli(Long.parseLong(date.group(3))) + "\"");
  }

  private static String text(byte[] value) {
    if (value.length >= FRAME_BYTES && value[0] == 0) {
      throw new Refusal(
          "it is in Schema Registry's framing, as for Avro, Protobuf or JSON Schema. Write plain JSON, as value.converter=org.apache.kafka.connect.json.JsonConverter does");
    }
    if (value.length > Limits.ROW_CHARS) {
      throw new Refusal("it is past the limit of " + Text.number(Limits.ROW_CHARS) + " bytes");
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(value)).toString();
    } catch (CharacterCodingException e) {
      throw new Refusal("it is not UTF-8 text", e);
    }
  }
}
