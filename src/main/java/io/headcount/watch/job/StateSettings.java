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
  /** These decide whether a row can be read, or are part of the departments' checksum. */
  private static final Set<Setting> FREE_TO_CHANGE =
      Set.of(
          Setting.ENCODING,
          Setting.QUOTES_ARE_MEANT,
          Setting.ALLOW_EMPTY_SNAPSHOTS,
          Setting.DEPARTMENTS,
          Setting.GROUP_BY);

  private static final Set<Setting> IN_ORDER =
      Set.of(Setting.PER, Setting.ID_COLUMN, Setting.RETIRED_ID_COLUMN);

  private StateSettings() {}

  public static Map<String, String> of(
      WatchSettings settings, Map<Role, Feed> feeds, @Nullable Map<String, String> departments) {
    Map<Setting, String> meaning = new EnumMap<>(Setting.class);
    Stream.of(Setting.values())
        .filter(
            setting ->
                setting.topic() == Setting.Topic.READING || setting.topic() == Setting.Topic.GROUPS)
        .filter(
            setting ->
                settings.reading().settings().has(setting) && !FREE_TO_CHANGE.contains(setting))
        .forEach(setting -> meaning.put(setting, worded(setting, settings.reading())));
    feeds.forEach((role, feed) -> meaning.put(role.paths, feed.kind() + " " + feed.name()));
    meaning.put(Setting.END_DATE, settings.rules().endDate().toString());
    meaning.put(Setting.TRANSFORM, String.join(" ", settings.transforms()));
    if (departments != null) {
      meaning.put(
          Setting.DEPARTMENTS,
          "a table with the checksum "
              + UUID.nameUUIDFromBytes(new TreeMap<>(departments).toString().getBytes(UTF_8)));
    }
    return meaning.entrySet().stream()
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
          values
              .map(Condition::parse)
              .flatMap(StateSettings::worded)
              .sorted()
              .distinct()
              .collect(joining(" "));
      default ->
          setting == Setting.SNAPSHOTS
              ? ReadOptions.BY_NAMES
              : (IN_ORDER.contains(setting) ? values : values.sorted()).collect(joining(" and "));
    };
  }

  private static Stream<String> worded(Condition condition) {
    return condition.operator() == Condition.Operator.IS
        ? condition.each().stream()
        : Stream.of(
            condition.column()
                + " "
                + condition.operator()
                + " "
                + String.join(",", condition.values()));
  }
}
