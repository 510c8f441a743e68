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
final class StandIns {

  private static final Pattern PADDED_BASE64 =
      Pattern.compile("(?:[A-Za-z\\d+/]{4})*[A-Za-z\\d+/]{2}[A-Za-z\\d+/=]=");

  /**
   * Of the numbers from 32,768 to 8,388,607, most of those that ids in another case would merge.
   */
  private static final Pattern THREE_BYTES =
      Pattern.compile("(?=.*[A-Z])(?=.*[a-z])[A-Za-f][A-Za-z\\d+/]{3}");

  private final WatchSettings settings;

  StandIns(WatchSettings settings) {
    this.settings = settings;
  }

  /**
   * Looks at an id that has been read.
   *
   * @throws Refusal if it seems to be Base64, in which the case matters
   */
  void checkId(String id, boolean isCaptured) {
    if (id.contains(Ids.BETWEEN_PARTS)) {
      Stream.of(id.split(Ids.BETWEEN_PARTS)).forEach(part -> checkId(part, isCaptured));
    } else if (!settings.rules().exactIds()
        && (id.endsWith("=")
            ? PADDED_BASE64.matcher(id).matches()
            : isCaptured && id.length() == 4 && THREE_BYTES.matcher(id).matches())) {
      throw new Refusal(
          "the id "
              + Text.quote(id)
              + " seems to be Base64. For a decimal, give the connector decimal.handling.mode=string. If the id is as it should be, give "
              + Setting.EXACT_IDS);
    }
  }

  /**
   * Whether the row's group lacks a value, which the earlier row with its key can give.
   *
   * @param mayFollowItsKey whether it replaces that row
   * @throws Refusal if a value that the count needs is left out, and cannot be had
   */
  boolean lacksGroup(Map<String, String> values, Layout layout, boolean mayFollowItsKey) {
    if (!values.containsValue(UnchangedValues.VALUE)) {
      return false;
    }
    List<Integer> used = layout.used().boxed().toList();
    // The stored group is the one that a lookup or a transform has made.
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
