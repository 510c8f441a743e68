package io.headcount.read.json;

import java.util.Map;
import java.util.Set;

/** A JSON object with its members in order, or else a text. An array is kept as its JSON text. */
record JsonValue(String text, boolean isObject, Map<String, JsonValue> members) {

  private static final JsonValue EMPTY = of("");

  /** The keys of the object in which Personio wraps a field. One with more keys is no wrapper. */
  private static final Set<String> LABELLED =
      Set.of("label", "value", "type", "universal_id", "currency");

  /** OData's links to the record itself, and to what was not fetched with it. */
  private static final Set<String> LINKS = Set.of("__metadata", "__deferred");

  private static final String ATTRIBUTES = "attributes";

  static JsonValue of(String text) {
    return new JsonValue(text, false, Map.of());
  }

  /** Adds a cell for each text within this object, whose own key is {@code path}. */
  void addMembers(String path, Map<String, String> cells) {
    boolean wrapsFields =
        member(ATTRIBUTES).members.values().stream().anyMatch(JsonValue::isLabelled);
    members.forEach(
        (name, value) -> {
          if (wrapsFields && name.equals(ATTRIBUTES)) {
            for (Map.Entry<String, JsonValue> field : value.members.entrySet()) {
              String parent = members.containsKey(field.getKey()) ? join(path, name) : path;
              field.getValue().add(join(parent, field.getKey()), cells);
            }
          } else if (!LINKS.contains(name)) {
            value.add(join(path, name), cells);
          }
        });
  }

  private void add(String path, Map<String, String> cells) {
    if (isLabelled()) {
      member("value").addAsField(path, cells);
    } else if (isObject) {
      addMembers(path, cells);
    } else {
      cells.put(path, text);
    }
  }

  /**
   * A field that refers to a thing, such as a department, reads as its name. So it is the same
   * column as where it refers to nothing, which may be written as an empty array.
   */
  private void addAsField(String path, Map<String, String> cells) {
    JsonValue attributes = member(ATTRIBUTES);
    if (attributes.isObject) {
      attributes.members.forEach(
          (name, value) -> value.add(name.equals("name") ? path : join(path, name), cells));
    } else {
      (text.matches("\\[\\s*]") ? EMPTY : this).add(path, cells);
    }
  }

  private boolean isLabelled() {
    return members.containsKey("label")
        && members.containsKey("value")
        && LABELLED.containsAll(members.keySet());
  }

  private JsonValue member(String name) {
    return members.getOrDefault(name, EMPTY);
  }

  /** Adds a name to a path, unless it is a MongoDB wrapper, as in {"$date": "2024-03-31"}. */
  private static String join(String path, String name) {
    return path.isEmpty() ? name : name.startsWith("$") ? path : path + "." + name;
  }
}
