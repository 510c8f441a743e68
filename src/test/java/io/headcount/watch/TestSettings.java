package io.headcount.watch;

import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.settings.Settings;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;

/** The settings of a watch with no options, in Seoul on one day. */
public final class TestSettings {

  public static final ZoneId SEOUL = ZoneId.of("Asia/Seoul");
  public static final LocalDate TODAY = LocalDate.of(2024, 6, 1);

  private TestSettings() {}

  public static WatchSettings of(Duplicates duplicates) {
    Settings given =
        duplicates == null ? Settings.NONE : Settings.NONE.with(Setting.DUPLICATES.to(duplicates));
    return WatchSettings.of(
        new ReadOptions(given, TODAY, Breakdown.NONE, true), List.of(), SEOUL, false);
  }
}
