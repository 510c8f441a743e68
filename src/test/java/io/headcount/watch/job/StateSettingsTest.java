package io.headcount.watch.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.group.Totals;
import io.headcount.rules.settings.Settings;
import io.headcount.watch.TestSettings;
import io.headcount.watch.WatchSettings;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StateSettingsTest {
  private static Map<String, String> meaning(Breakdown breakdown, Option... given) {
    ReadOptions reading =
        new ReadOptions(new Settings(List.of(given)), TestSettings.TODAY, breakdown, true);
    return StateSettings.of(
        WatchSettings.of(reading, List.of(), TestSettings.SEOUL, false),
        Map.of(),
        Map.of("a", "B", "b", "C"));
  }

  @Test
  void theParentLevelIsWhatStateWithNoLevelMeans() {
    assertThat(meaning(Breakdown.NONE, Setting.LEVEL.to("parent")))
        .isEqualTo(meaning(Breakdown.NONE));
  }

  @Test
  void aFullTimeIsWordedAsANumberOrAsItsColumn() {
    Breakdown forty =
        new Breakdown(
            List.of(),
            List.of(),
            "h",
            new BigDecimal("40.0"),
            null,
            Totals.NONE,
            JoinedColumns.NONE,
            null);
    assertThat(meaning(forty, Setting.FULL_TIME.to("40.0"))).containsEntry("--full-time", "40");
    Breakdown own =
        new Breakdown(
            List.of(), List.of(), "h", null, "Week", Totals.NONE, JoinedColumns.NONE, null);
    assertThat(meaning(own, Setting.FULL_TIME.to("Week"))).containsEntry("--full-time", "Week");
  }
}
