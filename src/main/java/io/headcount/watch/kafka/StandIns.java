package io.headcount.watch.kafka;

import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Field;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.row.Ids;
import io.headcount.rules.text.Text;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.capture.UnchangedValues;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps what a connector writes in place of a value from being read as that value. */
record StandIns(WatchSettings settings) {

  private static final Pattern PADDED_BASE64 =
      Pattern.compile("(?:[A-Za-z\\d+/]{4})*[A-Za-z\\d+/]{2}[A-Za-z\\d+/=]=");

  /** Unpadded Base64 in mixed case, as most numbers from 32,768 to 8,388,607 are encoded. */
  private static final Pattern THREE_BYTES =
      Pattern.compile("(?=.*[A-Z])(?=.*[a-z])[A-Za-f][A-Za-z\\d+/]{3}");

  /** Throws a {@link Refusal} if the id seems to be Base64, where ignoring case merges people. */
  void checkId(String id, boolean isCaptured) {
    if (id.contains(Ids.BETWEEN_PARTS)) {
      Stream.of(id.split(Ids.BETWEEN_PARTS)).forEach(part -> checkId(part, isCaptured));
    } else if (!settings.rules().exactIds()
        && (id.endsWith("=")
            ? PADDED_BASE64.matcher(id).matches()
            : isCaptured && id.length() == 4 && THREE_BYTES.matcher(id).matches())) {
      throw new Refusal(
          "the id %s seems to be Base64. For a decimal, give the connector decimal.handling.mode=string. If the id is as it should be, give %s"
              .formatted(Text.quote(id), Setting.EXACT_IDS));
    }
  }

  /**
   * Whether the row's group lacks a value, which the earlier row with its key can give.
   *
   * @param mayFollowItsKey whether the record replaces the earlier row with its key
   * @throws Refusal if a value that the count needs is left out, and cannot be had
   */
  boolean lacksGroup(Map<String, String> values, Layout layout, boolean mayFollowItsKey) {
    if (!values.containsValue(UnchangedValues.VALUE)) {
      return false;
    }
    List<Integer> used = layout.used().boxed().toList();
    // A lookup or a transform rewrites the stored group, which then cannot supply the value.
    List<Integer> kept =
        mayFollowItsKey
                && settings.transforms().isEmpty()
                && !settings.reading().settings().has(Setting.DEPARTMENTS)
            ? Stream.of(Field.DEPT, Field.PER).map(layout::all).flatMap(List::stream).toList()
            : List.of();
    boolean lacks = false;
    for (int column : used) {
      String name = layout.header().name(column);
      if (UnchangedValues.VALUE.equals(values.get(name))) {
        if (Collections.frequency(used, column) > Collections.frequency(kept, column)) {
          throw new Refusal(UnchangedValues.fault(Text.quote(name)));
        }
        lacks = true;
      }
    }
    return lacks;
  }
}
