package io.headcount.watch;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Breakdown;
import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.Settings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MeaningTest {
  private static Map<String, String> meaning(Option... given) {
    ReadOptions reading =
        new ReadOptions(new Settings(List.of(given)), TestSettings.TODAY, Breakdown.NONE, true);
    return Meaning.of(
        WatchSettings.of(reading, List.of(), TestSettings.SEOUL, false),
        Map.of(),
        Map.of("a", "B", "b", "C"));
  }

  @Test
  void theParentLevelIsWhatStateWithNoLevelMeans() {
    assertThat(meaning(Setting.LEVEL.to("parent"))).isEqualTo(meaning());
  }
}
