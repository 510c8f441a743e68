package io.headcount.watch.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Setting;
import io.headcount.rules.measure.Fte;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.settings.Level;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.feed.Feed;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The settings that give the state its meaning, by option. Savepoints hold this, so a later release
 * must word the same settings the same way, and leave a new one out while it is unset.
 */
public final class StateSettings {
  /** These only decide whether a row can be read, or are covered by the departments' checksum. */
  private static final Set<Setting> FREE_TO_CHANGE =
      Set.of(
          Setting.ENCODING,
          Setting.QUOTES_ARE_MEANT,
          Setting.ALLOW_EMPTY_SNAPSHOTS,
          Setting.DEPARTMENTS,
          Setting.LOOK_UP_IN,
          Setting.GROUP_BY);

  private static final Set<Setting> ORDER_MATTERS =
      Set.of(Setting.PER, Setting.ID_COLUMN, Setting.RETIRED_ID_COLUMN);

  private StateSettings() {}

  public static Map<String, String> of(
      WatchSettings settings, Map<Role, Feed> feeds, @Nullable Map<String, String> departments) {
    Map<Setting, String> values = new EnumMap<>(Setting.class);
    for (Setting setting : Setting.values()) {
      if ((setting.topic() == Setting.Topic.READING || setting.topic() == Setting.Topic.GROUPS)
          && settings.reading().settings().has(setting)
          && !FREE_TO_CHANGE.contains(setting)) {
        values.put(setting, worded(setting, settings.reading()));
      }
    }
    feeds.forEach((role, feed) -> values.put(role.paths, feed.kind() + " " + feed.name()));
    values.put(Setting.END_DATE, settings.rules().endDate().toString());
    values.put(Setting.TRANSFORM, String.join(" ", settings.transforms()));
    if (departments != null) {
      UUID checksum = UUID.nameUUIDFromBytes(new TreeMap<>(departments).toString().getBytes(UTF_8));
      values.put(Setting.DEPARTMENTS, "a table with the checksum " + checksum);
    }
    return values.entrySet().stream()
        .filter(setting -> !setting.getValue().isEmpty())
        .collect(Collectors.toMap(setting -> setting.getKey().toString(), Map.Entry::getValue));
  }

  private static String worded(Setting setting, ReadOptions reading) {
    Stream<String> values = reading.settings().all(setting).stream().distinct();
    if (setting == Setting.NO_DATE) {
      return reading.dates().noDate().stream().sorted().collect(joining(" "));
    }
    BigDecimal fullTime = Fte.fullTimeIn(reading.settings()).orElse(null);
    if (setting == Setting.FULL_TIME && fullTime != null) {
      return fullTime.stripTrailingZeros().toPlainString();
    }
    if (setting == Setting.LEVEL) {
      // State that was saved with no level went by the parent.
      return Level.in(reading.settings())
          .filter(level -> !level.isParent())
          .map(Level::toString)
          .orElse("");
    }
    return switch (setting.form().kind()) {
      case SWITCH -> "on";
      case CONDITION ->
          values.flatMap(StateSettings::worded).sorted().distinct().collect(joining(" "));
      default ->
          setting == Setting.SNAPSHOTS
              ? ReadOptions.BY_NAMES
              : (ORDER_MATTERS.contains(setting) ? values : values.sorted())
                  .collect(joining(" and "));
    };
  }

  private static Stream<String> worded(String conditionText) {
    Condition condition = Condition.parse(conditionText);
    String values = String.join(",", condition.values());
    return condition.operator() == Condition.Operator.IS
        ? condition.each().stream()
        : Stream.of(condition.column() + " " + condition.operator() + " " + values);
  }
}
