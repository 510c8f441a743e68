package io.headcount.watch.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.settings.Settings;
import io.headcount.watch.TestSettings;
import io.headcount.watch.WatchSettings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StateSettingsTest {
  private static Map<String, String> meaning(Option... given) {
    ReadOptions reading =
        new ReadOptions(new Settings(List.of(given)), TestSettings.TODAY, Breakdown.NONE, true);
    return StateSettings.of(
        WatchSettings.of(reading, List.of(), TestSettings.SEOUL, false),
        Map.of(),
        Map.of("a", "B", "b", "C"));
  }

  @Test
  void theParentLevelIsWhatStateWithNoLevelMeans() {
    assertThat(meaning(Setting.LEVEL.to("parent"))).isEqualTo(meaning());
  }

  @Test
  void aFullTimeIsWordedAsANumberOrAsItsColumn() {
    assertThat(meaning(Setting.FULL_TIME.to("40.0"))).containsEntry("--full-time", "40");
    assertThat(meaning(Setting.FULL_TIME.to("Week"))).containsEntry("--full-time", "Week");
  }
}
